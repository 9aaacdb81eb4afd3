// What Emscripten's script defines, with the functions that the C files mark KN_FOR_PAGE.

type InstantiateWasm = (
  imports: WebAssembly.Imports,
  done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
) => object;

/** The command's options, as cli/web_page.c writes them. Zero stands for one that was not given. */
interface Options {
  width: number;
  height: number;
  scale: number;
  fps: number;
  fullscreen: boolean;
  fullRepaint: boolean;
  hasSeed: boolean;
  background: string;
  seed: [number, number];
}

interface KineoModule {
  /** Only in a page that has assets. */
  FS: {
    createPath(parent: string, path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
    chdir(path: string): void;
  };
  _malloc(size: number): number;
  _free(address: number): void;
  _kn_web_open(fps: number, fullRepaint: boolean, hasSeed: boolean, seedHigh: number, seedLow: number): void;
  _kn_web_close(): void;
  _kn_web_frame(timestamp: number, width: number, height: number, density: number): number;
  _kn_web_key(code: number, isDown: boolean, repeat: boolean): void;
  _kn_web_button(x: number, y: number, button: number, isDown: boolean): void;
  _kn_web_move(x: number, y: number): void;
  _kn_web_touch(x: number, y: number, finger: number, hasMoved: boolean, hasLanded: boolean): void;
  _kn_web_wheel(x: number, y: number, across: number, down: number): void;
  _kn_web_focus(isGained: boolean): void;
  _kn_web_add_glyph(run: number, id: number, advance: number, letters: number, spaces: number): void;
  _kn_web_take_glyph(
    picture: number,
    rgba: number,
    width: number,
    height: number,
    x: number,
    y: number,
    perEm: number,
    isColored: boolean,
  ): number;
}

declare function createKineoModule(settings: {
  browser: object;
  instantiateWasm: InstantiateWasm;
}): Promise<KineoModule>;
