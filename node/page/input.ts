// The command's events, as the DOM's.
import { define } from './internals.js';
import { describeKey } from './keys.js';
import { fire, type Services } from './services.js';
import type { Stage } from './stage.js';
import type { View } from './view.js';

const PIXELS_PER_NOTCH = 120;
const DOUBLE_CLICK_TIME = 500; // milliseconds
const BUTTON_BITS = [1, 4, 2, 8, 16];

/** From src/host/page/page.c. */
export interface InputEvent {
  type: 'keydown' | 'keyup' | 'down' | 'up' | 'move' | 'wheel' | 'focus' | 'blur' | 'resize' | `touch${string}`;
  /** Seconds before its frame. */
  age: number;
  code: string;
  repeat: boolean;
  /** In pixels of the frame. */
  x: number;
  y: number;
  button: number;
  scrollX: number;
  scrollY: number;
  touch: number;
}

export class Input {
  readonly #keys = new Set<string>();
  readonly #touches = new Map<number, object>();
  #buttons = 0;
  #position: { x: number; y: number } | undefined;
  #clickTime = -Infinity;

  constructor(
    private readonly services: Services,
    private readonly view: View,
    private readonly stage: Stage,
  ) {}

  dispatch(event: InputEvent): void {
    const { type } = event;
    if (type === 'blur') this.#keys.clear();
    if (type === 'keydown' || type === 'keyup') this.#key(event);
    else if (type === 'focus' || type === 'blur') fire(this.services, this.services.window, type);
    else if (type.startsWith('touch')) this.#touch(event);
    else if (type !== 'resize') this.#pointer(event);
  }

  get #common(): EventModifierInit {
    const isDown = (name: string): boolean => this.#keys.has(`${name}Left`) || this.#keys.has(`${name}Right`);
    const [shiftKey, ctrlKey, altKey, metaKey] = ['Shift', 'Control', 'Alt', 'Meta'].map(isDown);
    return { bubbles: true, cancelable: true, view: this.services.window, shiftKey, ctrlKey, altKey, metaKey };
  }

  #key({ type, code, repeat }: InputEvent): void {
    const { document, KeyboardEvent } = this.services.window;
    if (type === 'keydown') this.#keys.add(code);
    else this.#keys.delete(code);
    const common = this.#common;
    const { key, keyCode } = describeKey(code, common.shiftKey!);
    const send = (name: string, number: number, charCode: number): boolean =>
      (document.activeElement ?? document).dispatchEvent(
        new KeyboardEvent(name, { ...common, code, key, repeat, keyCode: number, which: number, charCode }),
      );
    const letter = key === 'Enter' ? keyCode : key.length === 1 ? key.charCodeAt(0) : 0;
    if (send(type, keyCode, 0) && type === 'keydown' && letter && !common.ctrlKey) send('keypress', letter, letter);
  }

  #pointer(event: InputEvent): void {
    const { window, clock } = this.services;
    const { target, x, y } = this.stage.locate(event.x, event.y);
    const previous = this.#position;
    this.#position = { x, y };
    if (event.type === 'down') this.#buttons |= BUTTON_BITS[event.button];
    if (event.type === 'up') this.#buttons &= ~BUTTON_BITS[event.button];

    const corner = this.view.layout.boxOf(target)?.content ?? { x: 0, y: 0 };
    const [offsetX, offsetY] = [x - corner.x, y - corner.y];
    const place = { clientX: x, clientY: y, screenX: x, screenY: y, pageX: x, pageY: y, x, y, offsetX, offsetY };
    const init = {
      ...this.#common,
      button: event.button,
      buttons: this.#buttons,
      pointerId: 1,
      pointerType: 'mouse',
      isPrimary: true,
    };
    const send = (name: string, more: object = {}): void => {
      const Kind = name.startsWith('pointer')
        ? window.PointerEvent
        : name === 'wheel'
          ? window.WheelEvent
          : window.MouseEvent;
      const sent = new Kind(name, { ...init, bubbles: !name.endsWith('enter') });
      const motion = { movementX: x - (previous?.x ?? x), movementY: y - (previous?.y ?? y) };
      define(sent, { ...place, layerX: offsetX, layerY: offsetY, which: event.button + 1, ...motion, ...more });
      target.dispatchEvent(sent);
    };
    const sendBoth = (action: string): void => ['pointer', 'mouse'].forEach((device) => send(device + action));

    if (!previous) ['over', 'enter'].forEach(sendBoth);
    // A file of input may click where the pointer has not been.
    if (event.type === 'move' || previous?.x !== x || previous.y !== y) sendBoth('move');
    if (event.type === 'wheel') {
      const [deltaX, deltaY] = [event.scrollX * PIXELS_PER_NOTCH, event.scrollY * PIXELS_PER_NOTCH];
      for (const name of ['wheel', 'mousewheel']) send(name, { deltaX, deltaY, wheelDelta: -deltaY });
    } else if (event.type === 'down') {
      sendBoth('down');
      target.focus();
      if (event.button === 2) send('contextmenu');
    } else if (event.type === 'up') {
      sendBoth('up');
      send(event.button === 0 ? 'click' : 'auxclick');
      const isDouble = event.button === 0 && clock.now - this.#clickTime < DOUBLE_CLICK_TIME;
      if (isDouble) send('dblclick');
      this.#clickTime = isDouble || event.button !== 0 ? -Infinity : clock.now;
    }
  }

  #touch(event: InputEvent): void {
    const { target, x, y } = this.stage.locate(event.x, event.y);
    const touch = {
      identifier: event.touch,
      target,
      clientX: x,
      clientY: y,
      pageX: x,
      pageY: y,
      screenX: x,
      screenY: y,
    };
    if (event.type === 'touchend') this.#touches.delete(event.touch);
    else this.#touches.set(event.touch, touch);
    const listOf = (items: object[]): object => Object.assign(items, { item: (index: number) => items[index] ?? null });
    const touches = listOf([...this.#touches.values()]);
    const sent = new this.services.window.TouchEvent(event.type, this.#common);
    define(sent, { touches, targetTouches: touches, changedTouches: listOf([touch]) });
    target.dispatchEvent(sent);
  }
}
