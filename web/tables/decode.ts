import { analyse } from 'chardet';

function nextForeign(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && (bytes[at] ?? 0) < 0x80) at++;
  return at;
}

/** The first words that are not plain ASCII. Digits would drown the little that tells encodings apart. */
function foreignWords(bytes: Uint8Array): Uint8Array {
  const firstLetter = 0x40;
  const sample: number[] = [];
  for (let at = nextForeign(bytes, 0); at < bytes.length && sample.length < 4096; at = nextForeign(bytes, at + 1)) {
    while ((bytes[at - 1] ?? 0) >= firstLetter) at--;
    for (; (bytes[at] ?? 0) >= firstLetter && sample.length < 8192; at++) sample.push(bytes[at] ?? 0);
    sample.push(0x20);
  }
  return Uint8Array.from(sample);
}

function likeliestEncoding(bytes: Uint8Array): string {
  const words = foreignWords(bytes);
  // A confidence of 10 says only that the bytes are not impossible.
  return words.length === 0
    ? 'utf-8'
    : (analyse(words).find(({ confidence }) => confidence > 10)?.name ?? 'windows-1252');
}

/** `encoding` is any label that `TextDecoder` knows. */
export function decode(bytes: Uint8Array, encoding?: string): { text: string; encoding: string } {
  const label = encoding ?? likeliestEncoding(bytes);
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label);
  } catch {
    throw new Error(`Text in the encoding "${label}" cannot be read. Choose another, or save the file as UTF-8.`);
  }
  return { text: decoder.decode(bytes), encoding: decoder.encoding };
}
