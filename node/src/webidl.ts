// How the web's interfaces convert their arguments, and complain of them.

export function tooFew(method: string, needed: number, given: number): TypeError {
  return new TypeError(`${method}: it needs ${needed} argument${needed === 1 ? '' : 's'}, but has ${given}`);
}

/** Unlike String(), this refuses a symbol. */
export function toText(value: unknown): string {
  return typeof value === 'string' ? value : `${value as string}`;
}

export function toFinite(method: string, value: number): number {
  const number = +value;
  if (!Number.isFinite(number)) throw new TypeError(`${method}: ${number} is not a finite number`);
  return number;
}

/** An [EnforceRange] long. */
export function toLong(method: string, value: number): number {
  const whole = Math.trunc(toFinite(method, value));
  if ((whole | 0) !== whole) throw new TypeError(`${method}: ${whole} does not fit in 32 bits`);
  return whole | 0;
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return isObject(value) && Symbol.iterator in value;
}

export function toDictionary<T extends object>(what: string, value: T | null | undefined): Partial<T> {
  if (value === undefined || value === null) return {};
  if (!isObject(value)) throw new TypeError(`${what} must be an object`);
  return value;
}

/** Only this package has it, to construct what users get from a method. */
export const permit = Symbol('permit');

export function checkPermit(given: unknown): void {
  if (given !== permit) throw new TypeError('Illegal constructor');
}

/** Libraries tell these classes apart by what Object.prototype.toString says. */
export function nameInterface(type: { name: string; prototype: object }): void {
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: type.name, configurable: true });
}
