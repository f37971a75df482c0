import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';

import { alerts, fixture, saved, savedText } from './files.mjs';
import { browserTests, Shoal } from './page.mjs';
import { codeFor, drop, resultIn } from './results.mjs';
import { withSite } from './site.mjs';

const test = browserTests();

const fill = (shoal, name, text) => shoal.role('textbox', name).last().fill(text);
const shows = (shoal, text) => shoal.page.getByText(text).first().waitFor();

async function enter(shoal, name, secret, button = 'Start') {
  await fill(shoal, 'Your name or id', name);
  await fill(shoal, 'Secret word', secret);
  await shoal.press(button);
  await shoal.role('button', 'Save and leave').waitFor();
}

/** Answers the distance exercise from the coordinates on the page, by any formula. */
async function measure(shoal, formula) {
  const [names, xs, ys] = await shoal.cells('Points');
  const [, [, x0, y0], ...others] = names.map((name, column) => [name, xs[column], ys[column]]);
  for (const [name, x, y] of others) await fill(shoal, `To ${name}`, formula(x - x0, y - y0).toFixed(2));
  await shoal.role('button', 'Check').click();
  await shoal.role('button', 'Next question').click();
}

async function chooseAndHandIn(shoal, option) {
  // A question's card takes a frame or two to find its size, which these wait for.
  await shoal.role('radio', option).check();
  await shoal.role('button', 'Check').click();
  await shoal.role('button', 'Go on to hand in').click();
  await shoal.press('Hand in now');
  const file = await savedText(shoal, 'Save the result file');
  await shoal.press('Leave');
  return file;
}

async function setAssignment(teacher) {
  await teacher.show('Teach');
  await teacher.press('New assignment');
  await fill(teacher, 'Title', 'Week <1>');
  await teacher.choose('Tries at each step', '1');
  await teacher.press('Add questions…');
  await teacher.choose('Subject', 'Clustering basics');
  await teacher
    .role('button', /^Add: /)
    .first()
    .click();
  await teacher.pick('Your own');
  await fill(teacher, 'Question', 'A centre moves to the…');
  await fill(teacher, 'Right answer', 'mean');
  await fill(teacher, 'Wrong answer 1', 'median');
  await teacher.press('Add the question');
  await teacher.press('Done');
  await teacher.type('Points for question 1', '4');
  await teacher.press('Hand out…');
  const { bytes } = await saved(teacher, 'Save as one HTML file');
  await teacher.press('Close');
  return bytes;
}

/** Three students, one after another at one computer. The first closes the page halfway, and comes back last. */
async function doAssignment(teacher, handout) {
  const folder = mkdtempSync(join(tmpdir(), 'shoal-'));
  const student = await Shoal.open(teacher.page.context().browser(), { paints: false });
  try {
    student.faults = teacher.faults;
    writeFileSync(join(folder, 'week.html'), handout);
    await student.page.goto(pathToFileURL(join(folder, 'week.html')).href);
    await enter(student, 'é001', 'heron');
    await measure(student, Math.hypot);
    await student.page.reload();

    await enter(student, 's002', 'otter');
    await measure(student, (x, y) => x * x + y * y);
    const second = await chooseAndHandIn(student, 'median');
    await enter(student, '=s003', 'trout');
    await measure(student, Math.hypot);
    const third = await chooseAndHandIn(student, 'median');
    await enter(student, ' E\u0301001', 'Heron', 'Go on with saved work');
    return [await chooseAndHandIn(student, 'mean'), second, third];
  } finally {
    await student.page.context().close();
    rmSync(folder, { recursive: true });
  }
}

test('an assignment is set, done by three students, and marked', async (teacher) => {
  const [first, second, third] = await doAssignment(teacher, await setAssignment(teacher));
  const claimed = { ...resultIn(second), score: 5, points: 5 };
  for (const [step] of claimed.work) step.credit = 1;
  const wrapped = third.replace(/\n/g, '').replace(/.{1,37}/g, '<p>&gt;&nbsp;$&</p>\r\n');
  const zip = zipSync({
    'a_101_assignsubmission_file_/result.txt': strToU8(first),
    'b_102_assignsubmission_file_/work.zip': zipSync({ 'work/result.txt': strToU8(codeFor(claimed)) }),
    'c_103_assignsubmission_onlinetext_/onlinetext.html': strToU8(`<html><body>${wrapped}</body></html>`),
    'd_104_assignsubmission_file_/notes.txt': strToU8('Sorry, late.'),
    '__MACOSX/a_101_assignsubmission_file_/._result.txt': new Uint8Array(8),
  });
  const flipped = first.replace(/(SHOAL-CODE-1\n.{40})(.)/, (_, start, letter) => start + (letter === 'A' ? 'B' : 'A'));
  await teacher.press('Mark results');
  await drop(teacher, {
    'course.zip': zip,
    'again.txt': Buffer.from(`\ufeff${third.replaceAll('\n', '\r\n')}`, 'utf16le'),
    'cut.txt': first.slice(0, -40),
    'flipped.txt': flipped,
    'half.zip': zip.slice(0, 300),
  });
  await teacher.says(/^Marked 3 results\. The mean is 3 of 5 points\. 5 are not marked\.$/);
  assert.deepEqual(await teacher.cells('Gradebook'), [
    ['Student', 'Total /5', '%', 'Q1 /4', 'Q2 /1'],
    ['=s003', '4', '80', '4', '0'],
    ['s002', '0', '0', '0', '0'],
    ['É001', '5', '100', '4', '1'],
  ]);

  const csv = await savedText(teacher, 'Export CSV');
  assert.match(csv, /^'=s003,,4,5,4,0,Q2: Answered “median”,course.zip\/c_103/m);
  assert.match(csv, /^s002,,0,5,0,0,Q1: No square root \| Q2: Answered “median”,course.zip\/b_102.*work.zip/m);
  const unmarked = ['notes.txt.*no Shoal result', 'again.txt.*duplicate', 'cut.txt.*cut short', 'flipped.txt.*damaged'];
  for (const line of [...unmarked, 'half.zip.*damaged']) assert.match(csv, new RegExp(line));

  await teacher.pick('Mistakes');
  await shows(teacher, '2 students: =s003 (Q2) and s002 (Q2)');
  await teacher.press('Replay: No square root');
  await teacher.says(/squared distance/);
});

test('frozen result codes get their marks on a computer that has only the teacher’s file', async (teacher) => {
  const frozen = (name) => fixture(`teaching-1/${name}`);
  await drop(teacher, { 'codes.txt': frozen('codes.txt') });
  await shows(teacher, 'which this browser does not have');
  await drop(teacher, { 'mine.shoal': frozen('assignment.shoal') });
  await alerts(teacher, 'is now among your assignments');
  await teacher.says(/^Marked 3 results/);
  const csv = await savedText(teacher, 'Export CSV');
  for (const marks of frozen('marks.csv').toString().trim().split('\n')) assert.ok(csv.includes(`\n${marks},`), csv);
});

test('each ready assignment fits in a QR code, and its link opens it for a student', (teacher) =>
  withSite(async ([site]) => {
    await teacher.page.goto(site);
    assert.deepEqual(teacher.faults.splice(0), [site]);
    await teacher.role('status').first().waitFor();
    await teacher.show('Teach');
    let link;
    for (const name of await teacher.role('button', /^Start from/).allTextContents()) {
      await teacher.press(name);
      await teacher.press('Hand out…');
      link = await teacher.role('textbox', 'Link').inputValue();
      assert.equal(await teacher.role('img', 'QR code of the link').count(), 1, `${name}: ${link.length} characters`);
      await teacher.press('Close');
      await teacher.press('Back to Teach');
    }
    await teacher.page.goto(link);
    await enter(teacher, 's001', 'heron');
    await shows(teacher, 'Mixed revision · s001');
    assert.equal(teacher.page.url(), link);
  }));
