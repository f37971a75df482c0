import type { Bytes } from './service.ts';

const signature = 'shoal-project ';

/** A slice unpacks to at most a thousand times its size, so a bomb is stopped long before it fills the memory. */
function inSlices(blob: Blob, size: number): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      if (at >= blob.size) controller.close();
      else controller.enqueue(await blob.slice(at, (at += size)).arrayBuffer());
    },
  });
}

export async function pack(bytes: Bytes): Promise<Bytes> {
  const packed = inSlices(new Blob([bytes]), 2 ** 18).pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Unpacks a project. Rejects with a sentence if it is something else, is damaged, or exceeds `mostMegabytes`. */
export async function unpack(bytes: Bytes, mostMegabytes: number, signal: AbortSignal): Promise<Bytes> {
  const reader = inSlices(new Blob([bytes]), 2 ** 15)
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const parts: Bytes[] = [];
  let size = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new Error('It is cut short or damaged.');
    });
    signal.throwIfAborted();
    if (!value) break;
    if (size === 0 && !signature.startsWith(String.fromCharCode(...value.subarray(0, signature.length)))) {
      throw new Error('It is compressed, but is not a Shoal project. If it holds a table, unpack it first.');
    }
    size += value.length;
    if (size > mostMegabytes * 2 ** 20)
      throw new Error(`It unpacks to more than the limit of ${String(mostMegabytes)} MB.`);
    parts.push(value);
  }
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
