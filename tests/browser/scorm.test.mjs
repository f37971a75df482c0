// The package in a course site of the test's own, whose run-time is scorm-again.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { alerts, saved } from './files.mjs';
import { browserTests, Shoal } from './page.mjs';
import { openForExport } from './paper.mjs';

const test = browserTests();
const runtime = readFileSync(new URL('../../node_modules/scorm-again/dist/scorm12.min.js', import.meta.url), 'utf8');

/** Runs in the course site: starts the run-time on a student's record, and notes each call that it refuses. */
function startRuntime(cmi) {
  const api = new window.Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi });
  Object.assign(window, { API: {}, refused: [], committed: {}, finished: false });
  for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish']) {
    window.API[name] = (...args) => {
      const result = api[name](...args);
      if (api.LMSGetLastError() !== '0') window.refused.push([name, ...args]);
      if (name === 'LMSCommit' || name === 'LMSFinish') window.committed = JSON.parse(JSON.stringify(api.cmi));
      window.finished ||= name === 'LMSFinish';
      return result;
    };
  }
}

/** A visit from a computer that has stored nothing. No request leaves the browser. */
async function visit(browser, files, cmi) {
  const context = await browser.newContext({ viewport: { width: 900, height: 600 }, reducedMotion: 'reduce' });
  await context.route('**', (route) => {
    const body = files[new URL(route.request().url()).pathname.replace('/package/', '')] ?? '<!doctype html>';
    return route.fulfill({ contentType: 'text/html', body: Buffer.from(body) });
  });
  const site = await context.newPage();
  await site.goto('http://localhost/course');
  await site.addScriptTag({ content: runtime });
  await site.evaluate(startRuntime, cmi);
  const recorded = async (isReady) => {
    await site.waitForFunction(isReady, null, { polling: 50 });
    assert.deepEqual(await site.evaluate(() => window.refused), []);
    return site.evaluate(() => window.committed);
  };
  return { site, recorded };
}

/** Runs in a page. */
function readManifest(xml) {
  const manifest = new DOMParser().parseFromString(xml, 'application/xml');
  const item = manifest.querySelector('organization > item');
  const resource = manifest.querySelector(`resource[identifier="${item.getAttribute('identifierref')}"]`);
  return {
    version: manifest.querySelector('metadata > schemaversion').textContent,
    title: item.querySelector('title').textContent,
    type: resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
    href: resource.getAttribute('href'),
  };
}

test('a SCORM package reports its score, and goes on from another computer', async (teacher) => {
  const title = 'Sums <b> & "more"';
  const sum = (points, answer) => ({ points, pool: [{ type: 'number', prompt: `Type ${answer}.`, answer }] });
  await openForExport(teacher, {
    title,
    items: [sum(1, 7), sum(2, 8), { type: 'cloze', prompt: 'Say ___.', accept: ['so'] }],
  });
  await teacher.pick('SCORM');
  const files = unzipSync((await saved(teacher, 'Save SCORM package')).bytes);
  const manifest = await teacher.page.evaluate(readManifest, strFromU8(files['imsmanifest.xml']));
  assert.deepEqual(manifest, { version: '1.2', title, type: 'sco', href: 'index.html' });
  const browser = teacher.page.context().browser();
  const launch = `/package/${manifest.href}`;
  const core = { student_id: 's001', student_name: 'S001, Test', credit: 'credit' };

  // First in a frame.
  const first = await visit(browser, files, { core: { ...core, entry: 'ab-initio' } });
  await first.site.setContent(`<iframe src="${launch}" width="880" height="580"></iframe>`);
  const field = first.site.frameLocator('iframe').getByRole('textbox', { name: 'Answer' });
  await field.fill('7');
  await field.press('Enter');
  await first.recorded(() => Number(window.committed.core?.score.raw) > 0);
  await first.site.evaluate(() => (document.querySelector('iframe').src = '/elsewhere'));
  const suspended = await first.recorded(() => window.finished);
  assert.deepEqual(suspended.core.score, { raw: '25.00', min: '0', max: '100' });
  assert.equal(suspended.core.lesson_status, 'incomplete');
  assert.equal(suspended.core.exit, 'suspend');
  assert.match(suspended.core.session_time, /^00:0\d:\d\d$/);
  await first.site.context().close();

  // Then in a window of its own.
  const { score, lesson_status } = suspended.core;
  const second = await visit(browser, files, {
    core: { ...core, entry: 'resume', score, lesson_status },
    suspend_data: suspended.suspend_data,
  });
  const [popup] = await Promise.all([
    second.site.waitForEvent('popup'),
    second.site.evaluate((address) => void window.open(address), launch),
  ]);
  const student = new Shoal(popup);
  const answer = async (name, text) => {
    await student.role('textbox', name).fill(text);
    await student.role('textbox', name).press('Enter');
  };
  await popup.getByText('Type 8.').waitFor();
  await answer('Answer', '8');
  await second.recorded(() => window.committed.core?.score.raw === '75.00');

  await student.press('Next question');
  await answer('Your answer', createHash('shake256', { outputLength: 4000 }).digest('base64'));
  await alerts(student, /no longer fit/);
  await student.press('Hand in…');
  await student.press('Hand in now');
  const done = await second.recorded(() => window.committed.core.lesson_status === 'completed');
  assert.equal(done.core.score.raw, '75.00');
  assert.equal(done.core.exit, '');
  assert.ok(done.suspend_data.length > 0 && done.suspend_data.length <= 4096);
  await second.site.context().close();
});
