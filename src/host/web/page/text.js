// Text as glyphs. A browser shows no glyphs of its own, so ours are pieces of text that it paints one by one. Where
// letters keep their shape whatever stands beside them, each is a glyph, and a changing label needs no new picture.

/**
 * @typedef {object} Glyph
 * @property {number} id
 * @property {Font} font
 * @property {string} text
 * @property {[number, number]} spacing of letters and words within it, in ems
 * @property {number} advance in ems
 * @property {number} letters
 * @property {number} spaces
 * @property {Map<Glyph, number>} kerning before each glyph that has followed it
 */

// Pixels to the em of a glyph's picture. Above 256, browsers paint the plain outline, with no hinting or added contrast.
const PAINTED_EM = 288;
const EMOJI_EM = 136; // the size of Noto's bitmaps
const LONGEST_SIDE = 8192; // of a picture, in pixels
const MARGIN = 3; // pixels, for the ink that lies outside a measured box

// Glyphs and pairs that are kept before all are dropped.
const MOST_KEPT = 1 << 16;

// A character that is neither of a script whose letters stand alone, nor neutral; or that sets a direction.
const NEEDS_CONTEXT =
  /[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Zyyy}\p{sc=Zinh}]|\p{Bidi_C}/u;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}]/u;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const FIRST_MARK = 0x300; // each character below it is a whole letter
const LETTER_F = 0x66;
const LIGATURE = /^f(f?[il]|f)$/;

const segmenter = new Intl.Segmenter();
const easel = createSheet(1, 1);

/** @type {Map<number, Glyph>} */
const glyphsById = new Map();
let keptCount = 0;
let lastId = 0; // an id is never used again, as canvases keep pictures under it

/**
 * @param {Font} font
 * @param {string | number} piece text, or one character
 * @param {[number, number]} [spacing] for a run of text that is one glyph; the canvas spaces any other
 */
function glyphOf(font, piece, spacing) {
  const key = spacing ? `${spacing}\n${piece}` : piece;
  let glyph = font.glyphs.get(key);
  if (glyph) return glyph;
  const text = typeof piece === 'number' ? String.fromCodePoint(piece) : piece;
  glyph = {
    id: ++lastId,
    font,
    text,
    spacing: spacing ?? [0, 0],
    advance: useFont(ruler, font, ...(spacing ?? [])).measureText(text).width / MEASURED_EM,
    letters: spacing ? 0 : 1,
    spaces: !spacing && /^[ \xa0]$/.test(text) ? 1 : 0,
    kerning: new Map(),
  };
  font.glyphs.set(key, glyph);
  glyphsById.set(glyph.id, glyph);
  keptCount++;
  return glyph;
}

/**
 * @param {Glyph} first
 * @param {Glyph} second
 */
function kerningOf(first, second) {
  let kerning = first.kerning.get(second);
  if (kerning === undefined) {
    const width = useFont(ruler, first.font).measureText(first.text + second.text).width / MEASURED_EM;
    first.kerning.set(second, (kerning = width - first.advance - second.advance));
    keptCount++;
  }
  return kerning;
}

/**
 * Joins each piece to the one before it where `belong` says so.
 * @param {string[]} pieces
 * @param {(before: string, piece: string) => boolean} belong
 */
function joinPieces(pieces, belong) {
  /** @type {string[]} */
  const joined = [];
  for (const piece of pieces) {
    joined.push(joined.length && belong(joined[joined.length - 1], piece) ? joined.pop() + piece : piece);
  }
  return joined;
}

/**
 * The glyphs of a text, from left to right.
 * @param {Font} font
 * @param {Uint32Array} characters
 * @param {[number, number]} spacing
 */
function cutIntoGlyphs(font, characters, spacing) {
  const isRightToLeft = font.settings.direction === 'rtl';
  /** @type {Glyph[]} */
  const glyphs = [];
  for (let i = 0; i < characters.length && !isRightToLeft && characters[i] < FIRST_MARK; i++) {
    const mayJoin = font.hasLigatures && characters[i - 1] === LETTER_F;
    if (mayJoin && LIGATURE.test(`f${String.fromCodePoint(characters[i])}`)) break;
    glyphs.push(glyphOf(font, characters[i]));
  }
  if (glyphs.length === characters.length) return glyphs;

  const text = Array.from(characters, (character) => String.fromCodePoint(character)).join('');
  const letters = Array.from(segmenter.segment(text), ({ segment }) => segment);
  if (!isRightToLeft && !NEEDS_CONTEXT.test(text)) {
    const pieces = joinPieces(letters, (before, piece) => font.hasLigatures && LIGATURE.test(before + piece));
    return pieces.map((piece) => glyphOf(font, piece));
  }
  // The browser joins and orders all but emoji, which must be glyphs of their own to keep their colours.
  const runs = joinPieces(letters, (before, piece) => !EMOJI.test(before) && !EMOJI.test(piece));
  if (isRightToLeft || STARTS_RIGHT_TO_LEFT.test(text)) runs.reverse();
  return runs.map((run) => glyphOf(font, run, spacing));
}

/**
 * Paints a glyph in black, with its origin at (x, y) of the picture. Null if it has no ink.
 * @param {Glyph} glyph
 * @param {number} em in pixels, unless the picture would be too large
 */
function paintGlyph({ font, text, spacing }, em) {
  const ink = useFont(ruler, font, ...spacing).measureText(text);
  const inkWidth = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
  const inkHeight = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
  if (!(inkWidth > 0 && inkHeight > 0)) return null;
  const scale = Math.min(em / MEASURED_EM, LONGEST_SIDE / Math.max(inkWidth, inkHeight));
  const x = Math.ceil(ink.actualBoundingBoxLeft * scale) + MARGIN;
  const y = Math.ceil(ink.actualBoundingBoxAscent * scale) + MARGIN;
  const width = (easel.canvas.width = x + Math.ceil(ink.actualBoundingBoxRight * scale) + MARGIN);
  const height = (easel.canvas.height = y + Math.ceil(ink.actualBoundingBoxDescent * scale) + MARGIN);
  easel.setTransform(scale, 0, 0, scale, x, y);
  useFont(easel, font, ...spacing).fillText(text, 0, 0);
  return { rgba: easel.getImageData(0, 0, width, height).data, width, height, x, y, em: scale * MEASURED_EM };
}

/** @type {Record<string, (...numbers: number[]) => number | void>} */
const textCalls = {
  shape(number, characters, length, letterSpacing, wordSpacing, run, metrics) {
    if (keptCount > MOST_KEPT) {
      for (const font of fonts) font.glyphs.clear();
      glyphsById.clear();
      keptCount = 0;
    }
    const [font, { buffer }] = [fonts[number - 1], memory];
    new Float64Array(buffer, metrics >>> 0, font.metrics.length).set(font.metrics);
    const glyphs = cutIntoGlyphs(font, new Uint32Array(buffer, characters >>> 0, length), [letterSpacing, wordSpacing]);
    glyphs.forEach((glyph, i) => {
      const kerning = glyph.letters && i + 1 < glyphs.length ? kerningOf(glyph, glyphs[i + 1]) : 0;
      wasm._kn_web_add_glyph(run, glyph.id, glyph.advance + kerning, glyph.letters, glyph.spaces);
    });
  },

  paint_glyph(id, picture) {
    const glyph = /** @type {Glyph} */ (glyphsById.get(id));
    const emoji = EMOJI.test(glyph.text) ? paintGlyph(glyph, EMOJI_EM) : null;
    const isColored = Boolean(emoji?.rgba.some((value, i) => value && i % 4 < 3));
    const painted = isColored ? emoji : paintGlyph(glyph, PAINTED_EM);
    if (!painted) return 0;
    const { rgba, width, height, x, y, em } = painted;
    const address = copyIn(rgba);
    const status = wasm._kn_web_take_glyph(picture, address, width, height, x, y, em, isColored);
    wasm._free(address);
    return status;
  },
};
