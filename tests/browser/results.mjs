// Students' result codes, read and written from docs/formats.md alone.
import { gunzipSync, gzipSync } from 'node:zlib';

const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const bitsOf = (numbers, width) => numbers.map((number) => number.toString(2).padStart(width, '0')).join('');

export function resultIn(text) {
  const [, letters] = /SHOAL-CODE-1(.*?)SHOAL-END/s.exec(text);
  const digits = [...letters.replace(/\s/g, '')].map((letter) => alphabet.indexOf(letter));
  const bytes = bitsOf(digits, 5)
    .match(/.{8}/g)
    .map((bits) => parseInt(bits, 2));
  return JSON.parse(gunzipSync(Buffer.from(bytes)).toString().replace('shoal-result\n', ''));
}

export function codeFor(result) {
  const groups = bitsOf([...gzipSync(`shoal-result\n${JSON.stringify(result)}\n`)], 8).match(/.{1,5}/g);
  return `SHOAL-CODE-1\n${groups.map((bits) => alphabet[parseInt(bits.padEnd(5, '0'), 2)]).join('')}\nSHOAL-END\n`;
}

/** Drops files on the page. `files` has the content of each under its name. */
export function drop({ page }, files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
  return page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, base64] of entries) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}
