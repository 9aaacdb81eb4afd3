// What the command asks for. src/host/page/child.c writes these arguments.
import { parseArgs } from 'node:util';

export interface Settings {
  /** Absolute paths: the HTML file or script, and the folder that it may read. */
  page: string;
  root: string;
  /** The window, in CSS pixels. */
  width: number;
  height: number;
  scale: number;
  /** Animation frames a second. */
  tick: number;
  seed: bigint;
  threads: number | undefined;
  /** What lies beneath the canvas: nothing, the page's backgrounds, or those on white. */
  backdrop: 'none' | 'css' | 'paper';
  /** It plays in a window, where an error is no reason to stop. */
  isLive: boolean;
  /** Its frames' times come from a real clock. */
  isJittery: boolean;
  home: string | undefined;
  canvas: string | undefined;
  fonts: string[];
  scripts: string[];
  maps: string[];
}

export function readSettings(): Settings {
  const one = { type: 'string' } as const;
  const many = { type: 'string', multiple: true } as const;
  const flag = { type: 'boolean' } as const;
  // prettier-ignore
  const { values } = parseArgs({
    options: {
      page: one, root: one, width: one, height: one, scale: one, tick: one, seed: one, threads: one, backdrop: one,
      live: flag, jittery: flag, home: one, canvas: one, font: many, script: many, map: many,
    },
  });
  return {
    page: values.page!,
    root: values.root!,
    width: Number(values.width),
    height: Number(values.height),
    scale: Number(values.scale),
    tick: Number(values.tick),
    seed: BigInt(values.seed!),
    threads: Number(values.threads) || undefined,
    backdrop: values.backdrop as Settings['backdrop'],
    isLive: values.live ?? false,
    isJittery: values.jittery ?? false,
    home: values.home,
    canvas: values.canvas,
    fonts: values.font ?? [],
    scripts: values.script ?? [],
    maps: values.map ?? [],
  };
}
