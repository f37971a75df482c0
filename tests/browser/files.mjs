// Files into the page and out of it.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

export async function openFile(shoal, name, content) {
  if ((await shoal.role('dialog').count()) === 0) await shoal.press('Open or paste a table…');
  const [chooser] = await Promise.all([shoal.page.waitForEvent('filechooser'), shoal.press('Choose a file…')]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export const alerts = (shoal, pattern) => shoal.role('alert').filter({ hasText: pattern }).first().waitFor();

/** Presses a button, and returns the name and bytes of the file that it saves. */
export async function saved(shoal, button) {
  const [download] = await Promise.all([shoal.page.waitForEvent('download'), shoal.press(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const savedText = async (shoal, button) => new TextDecoder().decode((await saved(shoal, button)).bytes);

/** A project file, written from docs/formats.md alone. */
export function project({ screen = 'kmeans', settings = {}, builtIn, points, distances, names, version = 1 }) {
  const lines = (texts) => Buffer.from(texts.map((text) => `${text}\n`).join(''));
  const numbers = (rows) => Buffer.from(Float64Array.from(rows.flat()).buffer);
  const blocks = Object.entries({
    ...(points && { columns: lines(points[0].map((_, column) => `c${column}`)), points: numbers(points) }),
    ...(distances && { distances: numbers(distances) }),
    ...(names && { rowNames: lines(names) }),
  });
  const data = builtIn
    ? { builtIn }
    : {
        title: 'Trial',
        kind: points ? 'points' : 'distances',
        rows: (points ?? distances).length,
        blocks: blocks.map(([name, bytes]) => [name, bytes.length]),
      };
  const head = lines([
    `shoal-project ${version}`,
    JSON.stringify({ screen, settings, panes: [], steps: {} }),
    JSON.stringify(data),
  ]);
  return gzipSync(Buffer.concat([head, ...blocks.map(([, bytes]) => bytes)]));
}

export const unpacked = (bytes) => gunzipSync(bytes).toString('latin1');
