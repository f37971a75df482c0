// Moving megabytes takes long enough to be felt, so it is done a slice to a task.
import type { Bytes } from '../bytes.ts';

const sliceBytes = 2 ** 22;

export const isBulky = (size: number): boolean => size > sliceBytes;

/** A timer would wait a second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(port1.close.bind(port1));
}

/** What is not bulky takes no task of its own. */
export async function inSlices(size: number, move: (begin: number, end: number) => void): Promise<void> {
  for (let begin = 0; begin < size; begin += sliceBytes) {
    if (isBulky(size)) await nextTask();
    move(begin, Math.min(size, begin + sliceBytes));
  }
  if (isBulky(size)) await nextTask();
}

export async function blobOf(bytes: Bytes): Promise<Blob> {
  const parts: Blob[] = [];
  await inSlices(bytes.length, (begin, end) => parts.push(new Blob([bytes.subarray(begin, end)])));
  return new Blob(parts);
}

/** Does work at once unless earlier work is unfinished, so that something small does not overtake something bulky. */
export class Lane {
  #last: Promise<unknown> | undefined;

  add(work: () => Promise<void>): Promise<void> {
    const done = this.#last?.then(work) ?? work();
    const free = (): void => {
      if (this.#last === last) this.#last = undefined;
    };
    const last: Promise<void> = (this.#last = done.then(free, free));
    return done;
  }
}
