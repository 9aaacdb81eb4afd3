import { drain, withoutNul } from './batch.js';
import { blame, bytesOfSync, type FileSource } from './files.js';
import { native } from './native.js';
import { toDictionary, toText } from './webidl.js';

/** What a font answers to. Whatever is left out is read from the font. */
export interface FontFace {
  family?: string;
  /** From 1 to 1000, 'normal' or 'bold'. */
  weight?: number | string;
  /** 'normal', 'italic' or 'oblique'. */
  style?: string;
}

function readWeight(weight: number | string | undefined): number {
  if (weight === undefined) return 0;
  const text = toText(weight).trim().toLowerCase();
  const number = text === 'normal' ? 400 : text === 'bold' ? 700 : Number(text);
  if (!(number >= 1 && number <= 1000)) throw new RangeError(`'${text}' is not a font weight`);
  return number;
}

/** Adds a TrueType, OpenType or WOFF font for every canvas of the process, old or new, on any thread. */
export function registerFont(source: FileSource, face?: FontFace): void {
  const { family = '', weight, style = '' } = toDictionary('a font face', face);
  const description = [withoutNul(toText(family)), readWeight(weight), withoutNul(toText(style))] as const;
  const bytes = bytesOfSync(source);
  drain(); // text that was drawn before keeps the font that it had
  try {
    native.addFont(bytes, ...description);
  } catch (error) {
    throw blame(source, error);
  }
}

function register(source: FileSource, family?: string, face?: Omit<FontFace, 'family'>): true {
  registerFont(source, { ...face, family });
  return true;
}

/** registerFont, by the names that it has in @napi-rs/canvas. */
export const GlobalFonts = { register, registerFromPath: register };
