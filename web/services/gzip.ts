import { type Bytes, joined } from '../bytes.ts';
import { blobOf } from './slices.ts';

const signature = 'shoal-';
export const damaged = 'It is cut short or damaged.';
/** gzip ends with the size that it unpacks to. A file that is cut short ends with anything, and soon runs out. */
const bytesBeforeBelieving = 16 * 2 ** 20;

/** A slice unpacks to at most a thousand times its size, so a bomb is stopped long before it fills the memory. */
function streamOf(blob: Blob, size: number): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      if (at >= blob.size) controller.close();
      else controller.enqueue(await blob.slice(at, (at += size)).arrayBuffer());
    },
  });
}

export async function pack(bytes: Bytes): Promise<Bytes> {
  const packed = streamOf(await blobOf(bytes), 2 ** 18).pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Unpacks a project, assignment or result. Rejects with a sentence if it is something else, is damaged, or exceeds `mostMegabytes`. */
export async function unpack(bytes: Bytes, mostMegabytes: number, signal: AbortSignal): Promise<Bytes> {
  const reader = streamOf(await blobOf(bytes), 2 ** 15)
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const claimed = bytes.slice(-4).reduceRight((sum, byte) => 256 * sum + byte, 0);
  const parts: Bytes[] = [];
  let size = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new Error(damaged);
    });
    signal.throwIfAborted();
    if (!value) break;
    if (size === 0 && !signature.startsWith(String.fromCharCode(...value.subarray(0, signature.length)))) {
      throw new Error('It is compressed, but is not a Shoal project. If it holds a table, unpack it first.');
    }
    size += value.length;
    if (size > claimed) throw new Error(damaged);
    if (size > bytesBeforeBelieving && claimed > mostMegabytes * 2 ** 20) {
      throw new Error(`It unpacks to more than the limit of ${String(mostMegabytes)} MB, or else is cut short.`);
    }
    parts.push(value);
  }
  return joined(parts);
}
