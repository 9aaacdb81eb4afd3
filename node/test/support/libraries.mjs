// Pictures that Chart.js and Konva draw. These refer to nothing outside themselves, so they run in a browser too.

/** Returns the chart, for the caller to destroy. `kind` is mixed, doughnut or radar. */
export function drawChart(Chart, canvas, kind, shift = 0) {
  const context = canvas.getContext('2d');
  const labels = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
  const wave = (phase) => labels.map((_, i) => Math.round(55 + 35 * Math.sin(0.7 * i + phase + shift)));
  const glow = context.createLinearGradient(0, 0, 0, canvas.height);
  glow.addColorStop(0, 'rgba(30, 136, 229, 0.6)');
  glow.addColorStop(1, 'rgba(30, 136, 229, 0)');
  const area = { label: 'Visits', data: wave(0), borderColor: '#1e88e5', backgroundColor: glow, fill: true };
  const dashed = { label: 'Target', data: wave(4), borderColor: '#e53935', borderDash: [6, 4], pointStyle: 'star' };
  const bars = { type: 'bar', label: 'Orders', data: wave(2), backgroundColor: '#43a047b0', borderRadius: 6 };
  const slices = { data: wave(1), backgroundColor: labels.map((_, i) => `hsl(${30 * i} 70% 55%)`), borderRadius: 5 };
  const datasets = { mixed: [{ ...area, tension: 0.4 }, dashed, bars], doughnut: [slices], radar: [area, dashed] }[
    kind
  ];
  const paper = {
    id: 'paper',
    beforeDraw() {
      context.fillStyle = 'white';
      context.fillRect(0, 0, canvas.width, canvas.height);
    },
  };
  Chart.defaults.font.family = 'DejaVu Sans';
  return new Chart(canvas, {
    type: kind === 'mixed' ? 'line' : kind,
    data: { labels, datasets },
    options: { responsive: false, animation: false, plugins: { title: { display: true, text: 'A year of trade' } } },
    plugins: [paper],
  });
}

/** Returns a canvas of 640x400. `container` is an element in a browser. */
export function drawStage(Konva, container) {
  const stage = new Konva.Stage({ container, width: 640, height: 400 });
  const layer = new Konva.Layer();
  const tile = new Konva.Star({ x: 10, y: 10, numPoints: 4, innerRadius: 4, outerRadius: 10, fill: 'teal' });
  const tileImage = tile.toCanvas({ x: 0, y: 0, width: 20, height: 20, pixelRatio: 1 });
  const font = { fontFamily: 'DejaVu Sans', fill: '#223' };
  const blurred = new Konva.Circle({ x: 550, y: 90, radius: 45, fill: 'crimson', blurRadius: 8 });
  const clipped = new Konva.Group({ x: 40, y: 200, clipFunc: (context) => context.arc(70, 70, 70, 0, 2 * Math.PI) });
  const fan = {
    fillLinearGradientEndPoint: { x: 160, y: 100 },
    fillLinearGradientColorStops: [0, 'gold', 1, 'tomato'],
  };
  const shadow = { shadowColor: 'black', shadowBlur: 12, shadowOffset: { x: 5, y: 5 }, shadowOpacity: 0.5 };
  layer.add(
    new Konva.Rect({ width: 640, height: 400, fill: '#f4f1ea' }),
    new Konva.Rect({ x: 30, y: 40, width: 160, height: 100, cornerRadius: [4, 30, 4, 30], ...fan, ...shadow }),
    new Konva.Star({ x: 280, y: 90, numPoints: 6, innerRadius: 28, outerRadius: 60, fill: 'orchid', stroke: 'indigo' }),
    new Konva.Ring({
      x: 410,
      y: 90,
      innerRadius: 25,
      outerRadius: 50,
      fill: 'seagreen',
      stroke: 'black',
      opacity: 0.6,
    }),
    blurred,
    clipped.add(new Konva.Rect({ width: 140, height: 140, fillPatternImage: tileImage, rotation: 5 })),
    new Konva.Arrow({ points: [210, 330, 260, 220, 320, 320, 380, 210], tension: 0.5, stroke: 'navy', dash: [12, 6] }),
    new Konva.Path({ x: 400, y: 200, data: 'M0 30C0-10 45-10 45 25C45-10 90-10 90 30L45 85Z', fill: 'hotpink' }),
    new Konva.Text({ x: 510, y: 200, width: 115, text: 'Text that wraps within its box', fontSize: 18, ...font }),
    new Konva.TextPath({
      x: 200,
      y: 380,
      data: 'M0 0Q200-60 400 0',
      text: 'Letters along a curve',
      fontSize: 24,
      ...font,
    }),
  );
  stage.add(layer);
  blurred.filters([Konva.Filters.Blur]).cache({ offset: 12 });
  return stage.toCanvas({ pixelRatio: 1 });
}
