// The canvas on the page, and the loop of frames.

const stage = /** @type {HTMLElement} */ (document.querySelector('main'));
const canvas = /** @type {HTMLCanvasElement} */ (stage.querySelector('canvas'));
const display = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

const LONGEST_TIMEOUT = 2 ** 31 - 1; // milliseconds

// Asks for a frame, unless one is on its way or the sketch has ended.
let wake = () => {};

/** @param {unknown} cause */
function report(cause) {
  const notice = /** @type {HTMLElement} */ (stage.querySelector('[role=alert]'));
  notice.textContent = `The sketch has stopped: ${cause instanceof Error ? cause.message : String(cause)}`;
  console.error(cause);
}

/**
 * Gives the canvas its size on the page, and returns that in units of drawing. A canvas that is too large for the
 * stage keeps its units and gets fewer pixels.
 * @param {{width: number, height: number}} wanted
 */
function layOut({ width, height }) {
  let scale = options.scale || 1;
  const { clientWidth, clientHeight } = stage;
  if (options.fullscreen) {
    width = Math.max(Math.round(clientWidth / scale), 1);
    height = Math.max(Math.round(clientHeight / scale), 1);
  } else if (clientWidth && clientHeight) {
    scale = Math.min(scale, clientWidth / width, clientHeight / height);
  }
  // A whole number of the screen's pixels, so that the browser does not resample.
  const density = scale * devicePixelRatio;
  canvas.style.width = `${Math.round(width * density) / devicePixelRatio}px`;
  canvas.style.height = `${Math.round(height * density) / devicePixelRatio}px`;
  return { width, height, density };
}

/** @param {Parameters<typeof layOut>[0]} wanted */
function play(wanted) {
  const listening = new AbortController();
  const { signal } = listening;
  let view = layOut(wanted);
  let isFrameDue = false;
  let alarm = 0;

  /** @param {number} milliseconds */
  function frame(milliseconds) {
    isFrameDue = false;
    let sleep = -1;
    try {
      sleep = wasm._kn_web_frame(milliseconds / 1000, view.width, view.height, view.density);
    } catch (error) {
      report(error);
    }
    if (sleep < 0) listening.abort();
    else if (sleep === 0) wake();
    else alarm = setTimeout(wake, Math.min(sleep * 1000, LONGEST_TIMEOUT));
  }

  wake = () => {
    if (isFrameDue || signal.aborted) return;
    clearTimeout(alarm);
    isFrameDue = true;
    requestAnimationFrame(frame);
  };

  function refit() {
    view = layOut(wanted);
    wake();
  }

  function followDensity() {
    refit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followDensity, { once: true });
  }

  followDensity();
  new ResizeObserver(refit).observe(stage);
  listenForInput(() => view, signal);
  addEventListener('pagehide', (event) => event.persisted || wasm._kn_web_close(), { signal });
}

/** @type {Record<string, (...numbers: number[]) => void>} */
const playerCalls = {
  play(title, width, height) {
    document.title = canvas.ariaLabel = textAt(title);
    canvas.style.background = options.background;
    play({ width: options.width || width, height: options.height || height });
  },

  wake: () => wake(),

  show(rgba, width, height, x, y, rectWidth, rectHeight) {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    display.putImageData(imageAt(rgba, width, height), 0, 0, x, y, rectWidth, rectHeight);
  },

  report: (message) => report(textAt(message)),
};
