import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { alerts, fixture, openFile, project, saved, savedText, unpacked } from './files.mjs';
import { browserTests, pageUrl, Shoal } from './page.mjs';

const test = browserTests();

let outerPage = '';
const server = createServer((request, response) => {
  response.setHeader('Content-Type', 'text/html');
  response.end(request.url === '/' ? readFileSync(new URL(pageUrl)) : outerPage);
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const site = `http://127.0.0.1:${server.address().port}/`;
const folder = mkdtempSync(join(tmpdir(), 'shoal-'));
after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Another tab of the same browser. Only the request for the page itself is expected. */
async function tabAt(shoal, address) {
  const tab = new Shoal(await shoal.page.context().newPage());
  await tab.page.goto(address);
  await tab.role('status').first().waitFor();
  tab.faults = shoal.faults;
  return tab;
}

const shows = (shoal, caption) => shoal.page.getByText(caption).first().waitFor();

/** Waits until the latest saved piece's title and scene hold this text. */
async function hasSaved({ page }, text) {
  const latest = () =>
    new Promise((resolve) => {
      indexedDB.open('shoal').onsuccess = ({ target: { result: database } }) => {
        database.transaction('pieces').objectStore('pieces').getAll().onsuccess = ({ target: { result } }) => {
          const [piece] = result.sort((a, b) => b.savedAt - a.savedAt);
          resolve(piece ? piece.title + new TextDecoder().decode(piece.scene) : '');
        };
      };
    });
  for (let tries = 0; !(await page.evaluate(latest)).includes(text); tries++) {
    assert.ok(tries < 200, `"${text}" is never saved`);
    await page.waitForTimeout(50);
  }
}

test('work and theme come back after a reload or a crash, and tabs keep their own', async (first) => {
  await first.clickAt([0.85, 0.8]);
  await first.press('Dark theme');
  await first.press(/^Next/);
  await first.press(/^Next/);
  const said = await first.narration();
  await first.page.reload();
  await first.says(said);
  await first.role('button', 'Light theme').waitFor();

  const second = await tabAt(first, pageUrl);
  await second.says(said);
  await second.clickAt([0.85, 0.6]);
  await hasSaved(second, '14 points');
  await first.page.reload();
  await shows(first, '13 points');

  const session = await second.page.context().newCDPSession(second.page);
  await Promise.all([second.page.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);
  await shows(await tabAt(first, pageUrl), '14 points');
});

test('a project file holds everything, and opening one keeps the work that was there', async (shoal) => {
  await openFile(shoal, 'Pond.csv', 'name,x,y,secret\nAl,0.1,2,a1\nBo,3,5,b2\nCy,9,NA,c3\nDi,7,1,d4');
  await shoal.press('Load');
  await shoal.press('End');
  const said = await shoal.narration();
  await shoal.press('Share');
  await shoal.pick('File');
  const file = await saved(shoal, 'Save a project file');
  assert.equal(file.name, 'Pond.shoal');
  assert.match(unpacked(file.bytes), /c3/);
  await shoal.page.keyboard.press('Escape');
  await shoal.clickAt([0.5, 0.85]);

  await openFile(shoal, file.name, file.bytes);
  await shoal.says(said);
  await hasSaved(shoal, 'Pond · 3 points');
  await shoal.page.reload();
  await shoal.says(said);
  await shoal.press('Open or paste a table…');
  await shoal.role('group', 'Pond · 4 points').waitFor();
  await shoal.press('Open');
  await alerts(shoal, /Opened Pond · 4 points/);
  await shoal.press('Undo');
  await shoal.says(said);
});

test('a table of many megabytes is saved, restored and exported whole', async (shoal) => {
  const rows = Array.from({ length: 150_000 }, (_, n) => `${(n % 3) * 50 + Math.sin(n)},${Math.cos(n)}`);
  await openFile(shoal, 'Sea.csv', ['x,y', ...rows].join('\n'));
  await shoal.press('Load');
  await hasSaved(shoal, 'Sea · 150,000 points');
  await shoal.page.reload();
  await shows(shoal, '150,000 points');
  await shoal.press('Export');
  const exported = (await savedText(shoal, 'CSV')).trim().split('\r\n').slice(1);
  assert.equal(exported.length, rows.length);
  assert.ok(exported.every((row, n) => row.slice(0, -2) === rows[n]));
});

test('on file://, Share gives a copy of the page with the scene inside', async (shoal) => {
  await openFile(
    shoal,
    'a.shoal',
    project({ screen: 'dbscan', points: [[0], [1], [2], [9]], names: ['</script>', 'b', 'c', 'd'] }),
  );
  await shows(shoal, 'Trial · 4 points');
  await shoal.press('End');
  await shoal.press('Share');
  const { name, bytes } = await saved(shoal, 'Save a copy of the page');
  writeFileSync(join(folder, name), bytes);

  const copy = await Shoal.open(shoal.page.context().browser());
  await copy.page.goto(pathToFileURL(join(folder, name)).href);
  await copy.says(await shoal.narration());
  await copy.press('Moons');
  await hasSaved(copy, 'Moons');
  await copy.page.reload();
  await shows(copy, 'Moons · 150 points');
  assert.deepEqual(copy.faults, []);
  await copy.page.context().close();
});

test(
  'a link and an iframe show the scene, and a bad link is refused',
  async (shoal) => {
    const { page } = shoal;
    await page.goto(site);
    await openFile(
      shoal,
      'large.shoal',
      project({ points: Array.from({ length: 4000 }, (_, row) => [Math.sin(row)]) }),
    );
    await shows(shoal, 'Trial · 4000 points');
    await shoal.press('Share');
    await shows(shoal, /too large for a link.*copy of the page/);
    await page.keyboard.press('Escape');
    await shoal.press('Moons');
    await shoal.type('Seed', '7');
    await shoal.press(/^Next/);
    await shoal.press(/^Next/);
    const said = await shoal.narration();
    await shoal.press('Share');
    const link = await shoal.role('textbox', 'Link').inputValue();
    assert.equal(await shoal.role('img', 'QR code of the link').count(), 1);
    await shoal.press('Copy link');
    await shows(shoal, 'Copied.');
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
    await shoal.pick('Embed');
    await shoal.press('Settings', 'switch');
    outerPage = `<link rel="icon" href="data:,">${await shoal.role('textbox', 'Snippet').inputValue()}`;
    await page.keyboard.press('Escape');

    await shoal.press('Rings');
    const bomb = gzipSync(Buffer.alloc(2 ** 25, 'shoal-project 1\n')).toString('base64url');
    const newer = project({ builtIn: 'blobs', version: 2 }).toString('base64url');
    for (const [address, refusal] of [
      [link.slice(0, -10), /cut short/],
      [`${site}#scene=${bomb}`, /more than the limit/],
      [`${site}#scene=${newer}`, /newer Shoal/],
    ]) {
      await page.goto(address);
      await alerts(shoal, refusal);
      await shows(shoal, 'Rings · 150 points');
    }
    await page.goto('about:blank');
    await page.goto(link);
    await shoal.says(said);
    await page.waitForURL(site);
    await shoal.press('Undo');
    await shows(shoal, 'Rings · 150 points');

    await page.goto(`${site}course`);
    const frame = page.frameLocator('iframe');
    await frame.getByRole('status').filter({ hasText: said }).waitFor();
    assert.equal(await frame.getByRole('button', { name: /^Next/ }).count(), 1);
    assert.equal(
      await frame
        .getByRole('button', { name: /Share|Raise k|Blobs/ })
        .or(frame.getByRole('tab'))
        .count(),
      0,
    );
    shoal.faults = shoal.faults.filter((fault) => ![site, `${site}course`].includes(fault));
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);

test('with storage full or blocked, the page works and says that it is not saving', async (shoal) => {
  const { page } = shoal;
  await page.evaluate(() => {
    window.plainPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await shoal.clickAt([0.85, 0.8]);
  await alerts(shoal, /not saving.*full/);
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.plainPut));
  await shoal.press('End');
  await shoal.role('button', 'Not saving').waitFor({ state: 'detached' });
  await page.reload();
  await shows(shoal, '13 points');

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await alerts(shoal, /not saving.*does not let it/);
  await shoal.press('Dark theme');
  await shoal.press('End');
  await shoal.says(/stops after/);
  assert.equal(await shoal.role('button', 'Not saving').count(), 1);
});

test('the files, links and saved work of format 1 open', async (shoal) => {
  await openFile(shoal, 'project.shoal', fixture('format-1/project.shoal'));
  await shoal.says(/^Di and Εύα are closest.*1\.17/);
  await shoal.page.goto(`${pageUrl}${fixture('format-1/link.txt').toString().trim()}`);
  await shoal.says(/2 clusters: 149 core, 1 border/);

  const [signature, scene, ...data] = unpacked(fixture('format-1/project.shoal')).split('\n');
  const store = ([scene, data]) =>
    new Promise((resolve) => {
      const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
      indexedDB.open('shoal', 1).onsuccess = ({ target: { result: database } }) => {
        const change = database.transaction(['pieces', 'data'], 'readwrite');
        const piece = {
          id: 'old',
          title: 'Old',
          own: true,
          savedAt: 4e12,
          dataBytes: data.length,
          scene: bytes(scene),
        };
        change.objectStore('pieces').put(piece);
        change.objectStore('data').put(bytes(data), 'old');
        change.oncomplete = resolve;
      };
    });
  await shoal.page.evaluate(store, [`${signature}\n${scene}\n`, data.join('\n')]);
  await (await tabAt(shoal, pageUrl)).says(/^Di and Εύα are closest.*1\.17/);
});
