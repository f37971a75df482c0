// A result as text that survives e-mail, word processors and course sites. docs/formats.md describes it.
import type { Bytes } from '../bytes.ts';
import { pack } from './gzip.ts';

/** Crockford's base 32. It has no O or L, so the word SHOAL cannot occur inside a code. */
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Cuts a stream of `from`-bit numbers into `to`-bit numbers, and drops any bits left over. */
function regroup(numbers: Iterable<number>, from: number, to: number): number[] {
  const groups: number[] = [];
  let held = 0;
  let bits = 0;
  for (const number of numbers) {
    held = ((held << from) | number) & 0xffff;
    for (bits += from; bits >= to; bits -= to) groups.push((held >> (bits - to)) & ((1 << to) - 1));
  }
  return groups;
}

export async function codeOf(result: Bytes): Promise<string> {
  const packed = await pack(result);
  const digits = regroup([...packed, 0], 8, 5).slice(0, Math.ceil((packed.length * 8) / 5));
  const letters = digits.map((digit) => alphabet.charAt(digit)).join('');
  return `SHOAL-CODE-1\n${letters.replace(/.{1,60}/g, '$&\n')}SHOAL-END\n`;
}

/** Only the letters and digits that a reader would see, in capitals. */
function bare(text: string): string {
  const unstyled = text.startsWith('{\\rtf') ? text.replace(/\\(?:'\w\w|[a-z]+-?\d*)/g, '') : text;
  return unstyled.replace(/<[a-z/!?][^<>]*>|&#?\w{1,8};|[^a-z\d]/gi, '').toUpperCase();
}

/** The gzip of each code in a text, or the reason why that code cannot be read. */
export function codesIn(text: string): (Bytes | string)[] {
  const [before = '', ...pieces] = bare(text).split(/SHOALCODE(?=\d)/);
  const headless = (rest: string[]): string[] => rest.map(() => 'The start of a code is missing.');
  const codes = pieces.flatMap((piece) => {
    const [code = '', ...after] = piece.split('SHOALEND');
    const digits = Array.from(code.slice(1), (letter) => alphabet.indexOf(letter));
    let read: Bytes | string = Uint8Array.from(regroup(digits, 5, 8));
    if (digits.includes(-1)) read = 'Its code is damaged: other text has got into it.';
    if (after.length === 0) read = 'Its code is cut short: the end is missing.';
    if (!code.startsWith('1')) read = 'Its code was made by a newer release of Shoal.';
    return [read, ...headless(after.slice(1))];
  });
  return [...headless(before.split('SHOALEND').slice(1)), ...codes];
}
