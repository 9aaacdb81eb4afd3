// prettier-ignore
export const FEATURES = [
  'paths', 'strokes', 'dashes', 'transforms', 'gradients', 'patterns', 'images', 'pixels', 'clips', 'compositing',
  'shadows', 'filters', 'text',
];

/** A random picture that uses those features. It refers to nothing outside itself, so it runs in a browser too. */
export function drawRandomly({ createCanvas, Path2D, DOMMatrix }, { between, below, pick, chance }, features) {
  const SIZE = 192;
  const canvas = createCanvas(SIZE, SIZE);
  const context = canvas.getContext('2d');
  const uses = (feature, share = 1) => features.includes(feature) && chance(features.length > 1 ? share / 2 : share);
  const place = () => between(0, SIZE);
  const places = (count) => Array.from({ length: count }, place);
  const box = () => [between(-10, 140), between(-10, 140), between(20, 100), between(20, 100)];
  const angle = () => between(-7, 7);
  const color = () =>
    pick([
      `rgb(${below(256)} ${below(256)} ${below(256)})`,
      `rgba(${below(256)}, ${below(256)}, ${below(256)}, ${between(0.3, 1)})`,
      `hsl(${below(360)}deg 80% 50% / 70%)`,
      pick(['tomato', 'teal', '#fc08', '#1e88e5']),
    ]);

  const sprite = createCanvas(24, 20);
  for (let i = 0; i < 8; i++) {
    sprite.getContext('2d').fillStyle = color();
    sprite.getContext('2d').fillRect(below(18), below(14), 4 + below(12), 4 + below(12));
  }

  function gradient() {
    const [x, y] = places(2);
    const made = pick([
      () => context.createLinearGradient(x, y, ...places(2)),
      () => context.createRadialGradient(x, y, between(0, 20), x + between(-40, 40), y, between(50, 120)),
      () => context.createConicGradient(angle(), x, y),
    ])();
    for (let stops = 2 + below(3); stops > 0; stops--) made.addColorStop(between(0, 1), color());
    return made;
  }

  function pattern() {
    const made = context.createPattern(sprite, pick(['repeat', 'repeat', 'repeat-x', 'repeat-y', 'no-repeat']));
    made.setTransform(new DOMMatrix().translate(place(), place()).rotate(between(0, 90)).scale(between(1, 3)));
    return made;
  }

  function trace(path) {
    const segments = [
      () => path.lineTo(...places(2)),
      () => path.quadraticCurveTo(...places(4)),
      () => path.bezierCurveTo(...places(6)),
      () => path.arc(...places(2), between(15, 60), angle(), angle(), chance(0.5)),
      () => path.ellipse(...places(2), between(25, 60), between(25, 60), angle(), angle(), angle(), chance(0.5)),
      () => path.arcTo(...places(4), between(10, 30)),
    ];
    pick([
      () => path.rect(...box()),
      () => path.arc(...places(2), between(8, 60), 0, 2 * Math.PI),
      () => path.roundRect(...box(), pick([12, [10, 30], [{ x: 30, y: 15 }, 0, 12, 20]])),
      ...Array(3).fill(() => {
        path.moveTo(...places(2));
        for (let count = 2 + below(3); count > 0; count--) pick(segments)();
        if (chance(0.5)) path.closePath();
      }),
    ])();
    return path;
  }

  // The arguments that make fill, stroke or clip use a new random path.
  function newPath() {
    context.beginPath();
    if (chance(0.6)) return trace(context) && [];
    const path = new Path2D(chance(0.5) ? `M${places(2)} l40 10 q20 30 -10 50 A30 20 15 0 1 ${places(2)}z` : undefined);
    path.addPath(trace(new Path2D()), { a: between(0.7, 1.2), e: between(-20, 20) });
    return [path];
  }

  function setStyles() {
    if (uses('transforms')) {
      context.translate(SIZE / 2, SIZE / 2);
      context.rotate(angle());
      context.scale(between(0.7, 1.4) * pick([1, -1]), between(0.7, 1.4));
      context.transform(1, between(-0.3, 0.3), between(-0.3, 0.3), 1, -SIZE / 2, -SIZE / 2);
    }
    for (let i = 0; i < 2; i++) if (uses('clips', 0.6)) context.clip(...newPath(), pick(['nonzero', 'evenodd']));
    context.fillStyle = context.strokeStyle = uses('gradients') ? gradient() : uses('patterns') ? pattern() : color();
    context.globalAlpha = pick([1, between(0.4, 1)]);
    context.lineWidth = between(2, 12);
    context.lineCap = pick(['butt', 'round', 'square']);
    context.lineJoin = pick(['miter', 'round', 'bevel']);
    context.miterLimit = between(1, 6);
    if (uses('dashes')) {
      context.setLineDash(Array.from({ length: 1 + below(3) }, () => between(8, 30)));
      context.lineDashOffset = between(-30, 30);
    }
    if (uses('compositing', 0.5)) {
      const porterDuff = ['source', 'destination'].flatMap((side) =>
        ['over', 'in', 'out', 'atop'].map((how) => `${side}-${how}`),
      );
      const others = `copy xor lighter multiply screen overlay darken lighten color-dodge color-burn hard-light
        soft-light difference exclusion hue saturation color luminosity`;
      context.globalCompositeOperation = pick([...porterDuff, ...others.split(/\s+/)]);
    }
    if (uses('shadows')) {
      Object.assign(context, { shadowColor: color(), shadowBlur: pick([0, between(2, 16)]) });
      Object.assign(context, { shadowOffsetX: between(-12, 12), shadowOffsetY: between(-12, 12) });
    }
    if (uses('filters')) {
      const amount = (name) => `${name}(${between(0.2, 1.5)})`;
      const filters = [
        ...['brightness', 'contrast', 'grayscale', 'invert', 'opacity', 'saturate', 'sepia'].map(amount),
        `blur(${between(1, 5)}px)`,
        `hue-rotate(${below(360)}deg)`,
        `drop-shadow(${below(10)}px ${below(10)}px ${below(5)}px ${color()})`,
      ];
      context.globalAlpha = 1; // which Chromium applies before a filter, and the standard after
      context.filter = `${pick(filters)} ${pick(filters)}`;
    }
  }

  function drawText() {
    const face = pick(['"DejaVu Sans"', '"DejaVu Serif"', '"DejaVu Sans Mono"']);
    context.font = `${pick(['', 'bold', 'italic'])} ${14 + below(30)}px ${face}`;
    context.textAlign = pick(['start', 'end', 'left', 'right', 'center']);
    context.textBaseline = pick(['alphabetic', 'top', 'hanging', 'middle', 'ideographic', 'bottom']);
    context.direction = pick(['ltr', 'rtl']);
    context.letterSpacing = pick(['0px', '2px']);
    context.wordSpacing = pick(['0px', '0.5em']);
    context.lineWidth = 2;
    const text = pick(['AVATAR Wave', 'Привет, мир', 'fjord 1234']);
    context.setLineDash([]); // where a glyph's outline starts is not specified
    // For a maximum width the standard condenses only the font, and Chromium the pen and the paint too.
    const widths = typeof context.fillStyle === 'string' ? pick([[], [between(60, 150)]]) : [];
    if (chance(0.3)) context.strokeText(text, place(), below(SIZE));
    else context.fillText(text, place(), below(SIZE), ...widths);
  }

  function drawImage() {
    context.imageSmoothingEnabled = chance(0.7);
    pick([
      () => context.drawImage(sprite, ...places(2)),
      () => context.drawImage(sprite, ...box()),
      () => context.drawImage(sprite, below(8), below(8), 16, 12, ...box()),
      () => context.drawImage(canvas, ...places(2), SIZE * 0.7, SIZE * 0.7),
    ])();
  }

  function movePixels() {
    const pixels = context.getImageData(...box());
    for (let i = 0; i < pixels.data.length; i += 4) pixels.data[i + 3] = Math.min(pixels.data[i + 3], 200);
    context.putImageData(pixels, ...places(2), ...pick([[], [5, 5, 30, 40]]));
  }

  for (let step = 0; step < 8; step++) {
    context.save();
    setStyles();
    const isStroke = uses('strokes') || context.getLineDash().length > 0;
    if (uses('text', 0.7)) drawText();
    else if (uses('images', 0.7)) drawImage();
    else if (uses('pixels', 0.3)) movePixels();
    else if (uses('pixels', 0.2)) context.clearRect(...box());
    else if (chance(0.2)) context[isStroke ? 'strokeRect' : 'fillRect'](...box());
    else if (isStroke) context.stroke(...newPath());
    else context.fill(...newPath(), pick(['nonzero', 'evenodd']));
    context.restore();
  }
  return canvas;
}
