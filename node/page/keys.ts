// What a key's place means on a US keyboard.

/** The legacy keyCode, then the key's value plain and with Shift where that is not its code. */
type Meaning = [keyCode: number, plain?: string, shifted?: string];

// prettier-ignore
const MEANINGS: Partial<Record<string, Meaning>> = {
  Backspace: [8], Tab: [9], Enter: [13], Shift: [16], Control: [17], Alt: [18], Pause: [19], CapsLock: [20],
  Escape: [27], Space: [32, ' '], PageUp: [33], PageDown: [34], End: [35], Home: [36], ArrowLeft: [37], ArrowUp: [38],
  ArrowRight: [39], ArrowDown: [40], Insert: [45], Delete: [46], Meta: [91], NumpadEnter: [13, 'Enter'],
  NumpadMultiply: [106, '*'], NumpadAdd: [107, '+'], NumpadSubtract: [109, '-'], NumpadDecimal: [110, '.'],
  NumpadDivide: [111, '/'], Semicolon: [186, ';', ':'], Equal: [187, '=', '+'], Comma: [188, ',', '<'],
  Minus: [189, '-', '_'], Period: [190, '.', '>'], Slash: [191, '/', '?'], Backquote: [192, '`', '~'],
  BracketLeft: [219, '[', '{'], Backslash: [220, '\\', '|'], BracketRight: [221, ']', '}'], Quote: [222, "'", '"'],
};

function meaningOf(name: string): Meaning {
  const [, kind, mark] = /^(Key|Digit|Numpad|F)([A-Z]|\d+)$/.exec(name) ?? [];
  if (kind === 'Key') return [mark.charCodeAt(0), mark.toLowerCase(), mark];
  if (kind === 'Digit') return [48 + Number(mark), mark, ')!@#$%^&*('[Number(mark)]];
  if (kind === 'Numpad') return [96 + Number(mark), mark];
  return kind === 'F' ? [111 + Number(mark)] : (MEANINGS[name] ?? [0]);
}

export function describeKey(code: string, isShifted: boolean): { key: string; keyCode: number } {
  const name = code.replace(/^(Shift|Control|Alt|Meta).*/, '$1');
  const [keyCode, plain = name, shifted = plain] = meaningOf(name);
  return { key: isShifted ? shifted : plain, keyCode };
}
