// The attributes of a context that are only passed on to C, which judges their values.
import { call0, call1, callText, code, drain, NONE, type Resource } from './batch.js';
import { toText } from './webidl.js';

type BlendMode =
  | 'multiply' | 'screen' | 'overlay' | 'darken' | 'lighten' | 'color-dodge' | 'color-burn' | 'hard-light'
  | 'soft-light' | 'difference' | 'exclusion' | 'hue' | 'saturation' | 'color' | 'luminosity'; // prettier-ignore

type PorterDuff =
  `${'source' | 'destination'}-${'over' | 'in' | 'out' | 'atop'}` | 'clear' | 'copy' | 'xor' | 'lighter';

export interface CanvasAttributes {
  globalAlpha: number;
  globalCompositeOperation: PorterDuff | BlendMode;
  filter: string;
  imageSmoothingEnabled: boolean;
  imageSmoothingQuality: 'low' | 'medium' | 'high';
  lineWidth: number;
  lineCap: 'butt' | 'round' | 'square';
  lineJoin: 'miter' | 'round' | 'bevel';
  miterLimit: number;
  lineDashOffset: number;
  shadowColor: string;
  shadowBlur: number;
  shadowOffsetX: number;
  shadowOffsetY: number;
  font: string;
  fontKerning: 'auto' | 'normal' | 'none';
  fontStretch: 'normal' | `${'' | 'semi-' | 'extra-' | 'ultra-'}${'condensed' | 'expanded'}`;
  fontVariantCaps: 'normal' | 'unicase' | 'titling-caps' | `${'' | 'all-'}${'small' | 'petite'}-caps`;
  textAlign: 'start' | 'end' | 'left' | 'right' | 'center';
  textBaseline: 'alphabetic' | 'top' | 'hanging' | 'middle' | 'ideographic' | 'bottom';
  textRendering: 'auto' | 'optimizeSpeed' | 'optimizeLegibility' | 'geometricPrecision';
  direction: 'inherit' | 'ltr' | 'rtl';
  letterSpacing: string;
  wordSpacing: string;
  lang: string;
}

type Setter = (target: Resource, command: number, value: unknown) => void;

const number: Setter = (target, command, value) => call1(target, command, +(value as number));
const boolean: Setter = (target, command, value) => call1(target, command, value ? 1 : 0);
const text: Setter = (target, command, value) => callText(target, command, NONE, toText(value));

const SETTERS: Record<keyof CanvasAttributes, Setter> = {
  globalAlpha: number,
  globalCompositeOperation: text,
  filter: text,
  imageSmoothingEnabled: boolean,
  imageSmoothingQuality: text,
  lineWidth: number,
  lineCap: text,
  lineJoin: text,
  miterLimit: number,
  lineDashOffset: number,
  shadowColor: text,
  shadowBlur: number,
  shadowOffsetX: number,
  shadowOffsetY: number,
  font: text,
  fontKerning: text,
  fontStretch: text,
  fontVariantCaps: text,
  textAlign: text,
  textBaseline: text,
  textRendering: text,
  direction: text,
  letterSpacing: text,
  wordSpacing: text,
  lang: text,
};

/** @internal */
export function defineAttributes<Context>(prototype: Context, targetOf: (context: Context) => Resource): void {
  for (const [name, send] of Object.entries(SETTERS)) {
    const [getter, setter] = [code(`get ${name}`), code(`set ${name}`)];
    Object.defineProperty(prototype, name, {
      get(this: Context) {
        call0(targetOf(this), getter);
        return drain();
      },
      set(this: Context, value: unknown) {
        send(targetOf(this), setter, value);
      },
      enumerable: true,
      configurable: true,
    });
  }
}
