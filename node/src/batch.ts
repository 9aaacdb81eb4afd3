// Calls to C wait here as numbers in an array, so that thousands of them cost one crossing. A thread has one batch
// for all its canvases and paths, which keeps their calls in order. addon/commands.h gives the layout.
//
// Converting an argument can run any code of the user's, so callers convert all of theirs before they come here.
import { type Handle, native } from './native.js';

const CAPACITY = 1 << 12; // doubles; small enough to stay in the cache
const MOST_HANDLES = 256; // as in addon/batch.c
const SELECT = 0;
const SHORT_TEXT = 64; // up to this length, a loop copies text faster than Buffer does

const names = native.commands();

/** The code of one of the addon's commands. */
export function code(name: string): number {
  const index = names.indexOf(name);
  if (index < 0) throw new Error(`Kineo's addon has no command "${name}": it is from another version`);
  return index;
}

/** Those of several, by name. */
export function codes<Name extends string>(...wanted: Name[]): Readonly<Record<Name, number>> {
  return Object.freeze(Object.fromEntries(wanted.map((name) => [name, code(name)]))) as Record<Name, number>;
}

/** Something of the C library's that a batch can name. */
export class Resource {
  /** Its place among the batch's handles, if that place still holds it. */
  slot = 0;
  constructor(readonly handle: Handle) {}
}

const usual = new Float64Array(CAPACITY);
let numbers = usual; // a larger one while it holds a long tail
let bytes = Buffer.from(numbers.buffer);
let end = 0;
let handles: Handle[] = []; // which keeps them alive until their commands have run
let selected: Resource | null = null;

function use(array: typeof numbers): void {
  numbers = array;
  bytes = Buffer.from(array.buffer);
}

/** Carries out all that is waiting, and returns the answer if the last command was a question. */
export function drain(): unknown {
  if (end === 0) return undefined;
  const fullHandles = handles;
  const fullNumbers = numbers;
  const length = end;
  handles = [];
  selected = null;
  end = 0;
  if (numbers !== usual) use(usual);
  return native.run(fullHandles, fullNumbers, length);
}

function slotOf(resource: Resource): number {
  if (resource.slot >= handles.length || handles[resource.slot] !== resource.handle) {
    resource.slot = handles.push(resource.handle) - 1;
    if (handles.length >= MOST_HANDLES - 2) selected = null; // sends the next command through prepare
  }
  return resource.slot;
}

function prepare(target: Resource, size: number): void {
  const needed = 2 + size;
  if (end + needed > CAPACITY || handles.length >= MOST_HANDLES - 2) drain();
  if (needed > CAPACITY) use(new Float64Array(needed));
  selected = target;
  numbers[end] = SELECT;
  numbers[end + 1] = slotOf(target);
  end += 2;
}

/** Writes a command's code, and returns where its `size` numbers go. */
function begin(target: Resource, command: number, size: number): number {
  if (target !== selected || end + size >= CAPACITY) prepare(target, 1 + size);
  const at = end + 1;
  numbers[at - 1] = command;
  end = at + size;
  return at;
}

// The commonest sizes have a function each, which the compiler turns into a few stores.

export function call0(target: Resource, command: number): void {
  begin(target, command, 0);
}

export function call1(target: Resource, command: number, a: number): void {
  const at = begin(target, command, 1);
  numbers[at] = a;
}

export function call2(target: Resource, command: number, a: number, b: number): void {
  const at = begin(target, command, 2);
  numbers[at] = a;
  numbers[at + 1] = b;
}

export function call4(target: Resource, command: number, a: number, b: number, c: number, d: number): void {
  const at = begin(target, command, 4);
  numbers[at] = a;
  numbers[at + 1] = b;
  numbers[at + 2] = c;
  numbers[at + 3] = d;
}

// prettier-ignore
export function call6(
  target: Resource, command: number, a: number, b: number, c: number, d: number, e: number, f: number,
): void {
  const at = begin(target, command, 6);
  numbers[at] = a;
  numbers[at + 1] = b;
  numbers[at + 2] = c;
  numbers[at + 3] = d;
  numbers[at + 4] = e;
  numbers[at + 5] = f;
}

function put(at: number, values: readonly number[]): number {
  for (let i = 0; i < values.length; i++) numbers[at + i] = values[i];
  return at + values.length;
}

export function call(target: Resource, command: number, values: readonly number[]): void {
  put(begin(target, command, values.length), values);
}

export function callWith(target: Resource, command: number, operand: Resource, values: readonly number[]): void {
  const at = begin(target, command, 1 + values.length);
  numbers[at] = slotOf(operand);
  put(at + 1, values);
}

export function callList(target: Resource, command: number, values: readonly number[], list: readonly number[]): void {
  const at = put(begin(target, command, values.length + 1 + list.length), values);
  numbers[at] = list.length;
  put(at + 1, list);
}

/** False, having written some of it, unless the text is all ASCII with no NUL. */
function putPlainText(start: number, text: string): boolean {
  const to = bytes;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit === 0 || unit > 0x7f) return false;
    to[start + i] = unit;
  }
  return true;
}

/** C would end the text at a NUL. Like NUL in a browser, this stand-in shows as nothing and is no part of any keyword. */
export function withoutNul(text: string): string {
  return text.replaceAll('\0', '\u200b');
}

export function callText(target: Resource, command: number, values: readonly number[], text: string): void {
  const mostBytes = 3 * text.length;
  const at = put(begin(target, command, values.length + 2 + (mostBytes >>> 3)), values);
  const start = 8 * (at + 1);
  const isPlain = text.length <= SHORT_TEXT && putPlainText(start, text);
  const byteCount = isPlain ? text.length : bytes.write(withoutNul(text), start);
  const size = (byteCount >>> 3) + 1;
  bytes[start + byteCount] = 0;
  bytes[start + 8 * size - 1] = 0;
  numbers[at] = size;
  end = at + 1 + size;
}

/** For a command with a tail and no numbers. */
export const NONE: readonly number[] = [];
