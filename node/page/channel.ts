// Messages to and from the command. src/host/page/channel.h describes them.
import { readSync, writeSync } from 'node:fs';

const SOCKET = 3;
export const FRAME_MEMORY = 4;

// prettier-ignore
export enum Message { Advance, File, Refusal, Ready, Frame, Read, Progress, Problem, Failure }

export function send(kind: Message, words: ArrayLike<number> = [], text = ''): void {
  const head = new Int32Array(2 + words.length);
  head.set([kind, 4 * words.length + Buffer.byteLength(text)]);
  head.set(words, 2);
  const bytes = Buffer.concat([new Uint8Array(head.buffer), Buffer.from(text)]);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(SOCKET, bytes, sent);
}

function fill(bytes: NodeJS.ArrayBufferView): void {
  for (let filled = 0; filled < bytes.byteLength;) {
    const count = readSync(SOCKET, bytes, filled, bytes.byteLength - filled, null);
    if (count === 0) process.exit(); // the command has gone
    filled += count;
  }
}

export function receive(): { kind: Message; bytes: Buffer } {
  const head = new Uint32Array(2);
  fill(head);
  const bytes = Buffer.allocUnsafe(head[1]);
  fill(bytes);
  return { kind: head[0], bytes };
}

/** Has the command read a file. What this throws gives the reason alone. */
export function readFile(path: string): Buffer {
  send(Message.Read, [], path);
  const { kind, bytes } = receive();
  if (kind === Message.Refusal) throw new Error(bytes.toString());
  return bytes;
}

export function fail(message: string): never {
  send(Message.Failure, [], message);
  for (;;) receive(); // until the command ends this process
}
