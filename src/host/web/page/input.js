// Keys, pointer, fingers, wheel and focus, passed on to the module.

// The bit of PointerEvent.buttons for each PointerEvent.button.
const BUTTON_BITS = [1, 4, 2, 8, 16];

// A notch of the wheel in each WheelEvent.deltaMode: pixels, lines and pages.
const NOTCHES = [100, 3, 1];

/**
 * Whether the browser should act on a key too: a shortcut, or the way off the sketch.
 * @param {KeyboardEvent} event
 */
function isForBrowser(event) {
  return event.ctrlKey || event.metaKey || event.altKey || /^(Tab|F\d+)$/.test(event.code);
}

/**
 * @param {() => {width: number, height: number}} size of the canvas, in units of drawing
 * @param {AbortSignal} signal ends the listening
 */
function listenForInput(size, signal) {
  const listening = { signal, passive: false };
  let heldButtons = 0;

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  function positionOf({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [((clientX - left) * size().width) / width, ((clientY - top) * size().height) / height];
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!isForBrowser(event)) event.preventDefault();
    const code = copyIn(event.code);
    wasm._kn_web_key(code, event.type === 'keydown', event.repeat);
    wasm._free(code);
  }

  /**
   * A second button comes as a move, so the buttons are compared with those that were held.
   * @param {PointerEvent} event
   */
  function onPointer(event) {
    // A drag goes on beyond the canvas. Pointer capture would end with the first of two buttons.
    if (event.target !== canvas && !(heldButtons && event.isPrimary)) return;
    const position = positionOf(event);
    if (event.pointerType === 'touch') {
      wasm._kn_web_touch(...position, event.pointerId, event.type === 'pointermove', event.type === 'pointerdown');
    }
    if (!event.isPrimary) return;
    const buttons = event.type === 'pointercancel' ? 0 : event.buttons;
    if (event.type === 'pointermove' && event.button < 0) wasm._kn_web_move(...position);
    BUTTON_BITS.forEach((bit, button) => {
      const isDown = (buttons & bit) !== 0;
      // One that was pressed off the canvas is not the sketch's.
      if (isDown === ((heldButtons & bit) !== 0) || (isDown && event.button !== button)) return;
      heldButtons ^= bit;
      wasm._kn_web_button(...position, button, isDown);
    });
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    if (event.ctrlKey) return; // which zooms the page
    event.preventDefault();
    const notch = NOTCHES[event.deltaMode];
    wasm._kn_web_wheel(...positionOf(event), event.deltaX / notch, event.deltaY / notch);
  }

  stage.focus();
  stage.addEventListener('keydown', onKey, listening);
  stage.addEventListener('keyup', onKey, listening);
  stage.addEventListener('focus', () => wasm._kn_web_focus(true), listening);
  stage.addEventListener('blur', () => wasm._kn_web_focus(false), listening);
  for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
    addEventListener(type, onPointer, listening);
  }
  canvas.addEventListener('wheel', onWheel, listening);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), listening);
}
