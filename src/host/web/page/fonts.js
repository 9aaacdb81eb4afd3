// Fonts: the files that a sketch adds, and a text style as the settings of a browser's canvas.

/**
 * @typedef {object} Font
 * @property {Partial<CanvasRenderingContext2D> & {lang: string}} settings
 * @property {boolean} hasLigatures
 * @property {number[]} metrics the fields of a kn_font_metrics
 * @property {Map<string | number, Glyph>} glyphs by their text, or their one character
 */

// The size that text is measured at, in pixels: large enough for a browser's rounding not to count.
const MEASURED_EM = 2048;

// The enums of text.h and text_source.h. Stretches start at -4.
const STYLES = ['normal', 'italic', 'oblique'];
/** @type {CanvasFontStretch[]} */
const STRETCHES = [
  'ultra-condensed',
  'extra-condensed',
  'condensed',
  'semi-condensed',
  'normal',
  'semi-expanded',
  'expanded',
  'extra-expanded',
  'ultra-expanded',
];
/** @type {CanvasFontVariantCaps[]} */
const CAPS = ['normal', 'small-caps', 'all-small-caps', 'petite-caps', 'all-petite-caps', 'unicase', 'titling-caps'];

const ruler = createSheet(1, 1);

/** @type {Font[]} by their numbers, less one */
const fonts = [];

/**
 * Each added face has a family name of ours, so that it can stand for a generic family and belong to one source.
 * @type {{source: number, family: string, alias: string, face: FontFace}[]}
 */
let addedFaces = [];
let aliasCount = 0;

/** @type {{name: string, isGeneric: boolean}[]} */
const wantedFamilies = [];

/**
 * What a TrueType or OpenType file says of itself. It throws on any other, or leaves the family empty.
 * @param {ArrayBuffer} bytes
 */
function readFace(bytes) {
  const file = new DataView(bytes);
  const textOf = (encoding = '', start = 0, size = 0) =>
    new TextDecoder(encoding).decode(bytes.slice(start, start + size));
  const directory = textOf('ascii', 0, 4) === 'ttcf' ? file.getUint32(12) : 0;
  const tables = new Map();
  for (let i = 0, at = directory + 12; i < file.getUint16(directory + 4); i++, at += 16) {
    tables.set(textOf('ascii', at, 4), file.getUint32(at + 8));
  }

  const [UNICODE, WINDOWS, FAMILY, TYPOGRAPHIC_FAMILY] = [0, 3, 1, 16];
  const [table, os2] = [tables.get('name'), tables.get('OS/2')];
  const names = new Map();
  for (let i = 0, at = table + 6; table && i < file.getUint16(table + 2); i++, at += 12) {
    const [platform, id, size, offset] = [0, 6, 8, 10].map((field) => file.getUint16(at + field));
    if ((platform === UNICODE || platform === WINDOWS) && !names.has(id)) {
      names.set(id, textOf('utf-16be', table + file.getUint16(table + 4) + offset, size));
    }
  }
  return {
    family: String(names.get(TYPOGRAPHIC_FAMILY) ?? names.get(FAMILY) ?? ''),
    weight: tables.has('fvar') ? '1 1000' : String(os2 ? file.getUint16(os2 + 4) : 400),
    style: os2 && file.getUint16(os2 + 62) & 1 ? 'italic' : 'normal',
  };
}

/**
 * @param {number} source
 * @param {boolean} hasSystemFonts
 */
function takeFamilies(source, hasSystemFonts) {
  const added = addedFaces.filter((face) => face.source === source);
  const named = wantedFamilies.splice(0).flatMap(({ name, isGeneric }) => {
    const alias = added.find(({ family }) => family === name.toLowerCase())?.alias;
    return alias ?? (!hasSystemFonts ? [] : isGeneric ? name : `"${CSS.escape(name)}"`);
  });
  return [...new Set([...named, ...added.map(({ alias }) => alias), 'sans-serif'])].join();
}

/**
 * Gives a sheet a font's settings, with spacings in ems.
 * @param {CanvasRenderingContext2D} sheet
 * @param {Font} font
 */
function useFont(sheet, font, letterSpacing = 0, wordSpacing = 0) {
  sheet.letterSpacing = `${letterSpacing * MEASURED_EM}px`;
  sheet.wordSpacing = `${wordSpacing * MEASURED_EM}px`;
  return Object.assign(sheet, font.settings);
}

/** @param {Font} font */
function measureFont(font) {
  const plain = useFont(ruler, font).measureText('x');
  // Not every browser tells where the baselines are, but each moves the ink with them.
  const heights = /** @type {const} */ (['top', 'hanging', 'ideographic']).map((textBaseline) => {
    const moved = Object.assign(ruler, { textBaseline }).measureText('x');
    return plain.actualBoundingBoxAscent - moved.actualBoundingBoxAscent;
  });
  return [plain.fontBoundingBoxAscent, plain.fontBoundingBoxDescent, ...heights].map((length) => length / MEASURED_EM);
}

/** @type {Record<string, (...numbers: number[]) => number | boolean | void>} */
const fontCalls = {
  add_font(source, address, size, givenFamily, weight, style) {
    const bytes = bytesAt(address, size).slice().buffer;
    let own = { family: '', weight: '400', style: 'normal' };
    try {
      own = readFace(bytes);
    } catch {
      // It may be a WOFF, which the browser reads.
    }
    const family = (textAt(givenFamily) || own.family).toLowerCase();
    const sibling = addedFaces.find((face) => face.source === source && face.family === family);
    const alias = sibling?.alias ?? `kineo-${aliasCount++}`;
    const face = new FontFace(alias, bytes, {
      weight: String(weight || own.weight),
      style: textAt(style) || own.style,
    });
    face.loaded.catch(() => {}); // the sketch hears of it
    if (!family || face.status === 'error') return false;
    document.fonts.add(face);
    addedFaces.push({ source, family, alias, face });
    return true;
  },

  forget_fonts(source) {
    for (const added of addedFaces) if (added.source === source) document.fonts.delete(added.face);
    addedFaces = addedFaces.filter((added) => added.source !== source);
  },

  want_family(name, isGeneric) {
    wantedFamilies.push({ name: textAt(name), isGeneric: Boolean(isGeneric) });
  },

  make_font(source, hasSystemFonts, weight, style, stretch, caps, hasKerning, hasLigatures, isRightToLeft, lang) {
    /** @type {Font['settings']} */
    const settings = {
      font: `${STYLES[style]} ${weight} ${MEASURED_EM}px ${takeFamilies(source, Boolean(hasSystemFonts))}`,
      fontStretch: STRETCHES[stretch + 4],
      fontVariantCaps: CAPS[caps],
      fontKerning: hasKerning ? 'normal' : 'none',
      textRendering: hasLigatures ? 'geometricPrecision' : 'optimizeSpeed',
      direction: isRightToLeft ? 'rtl' : 'ltr',
      lang: textAt(lang) || 'en',
      textAlign: 'left',
      textBaseline: 'alphabetic',
    };
    const font = { settings, hasLigatures: Boolean(hasLigatures), metrics: [0], glyphs: new Map() };
    font.metrics = measureFont(font);
    return fonts.push(font);
  },
};
