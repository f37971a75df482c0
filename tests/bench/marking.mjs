// Times the marking of 200 results, from the drop of one zip to the gradebook. They are the frozen results of
// tests/fixtures/teaching-1 under other names, so each holds answers to every kind of exercise.
import { strToU8, zipSync } from 'fflate';

import { fixture } from '../browser/files.mjs';
import { launch, Shoal } from '../browser/page.mjs';
import { codeFor, drop, resultIn } from '../browser/results.mjs';
import { printRow, round, verdict } from './markdown.mjs';

const students = 200;
const target = 5000;

const samples = fixture('teaching-1/codes.txt')
  .toString()
  .match(/SHOAL-CODE-1.*?SHOAL-END/gs)
  .map(resultIn);
const files = Array.from({ length: students }, (_, n) => [
  `s${n}_assignsubmission_file_/result.txt`,
  strToU8(codeFor({ ...samples[n % samples.length], student: `s${n}` })),
]);
const zip = zipSync(Object.fromEntries(files));

const browser = await launch();
// Drawing in software is no part of the marking.
const shoal = await Shoal.open(browser, { paints: false });
await shoal.show('Teach');
await drop(shoal, { 'assignment.shoal': fixture('teaching-1/assignment.shoal') });
await shoal.role('textbox', 'Title').waitFor();
await shoal.press('Mark results');
const began = performance.now();
await drop(shoal, { 'class.zip': zip });
await shoal.says(new RegExp(`^Marked ${students} results`));
const spent = performance.now() - began;
await browser.close();

const what = `Mark ${students} results of ${samples[0].work.length} questions`;
printRow([what, `${round(spent)} ms`, verdict(`${round(target)} ms`, spent <= target)]);
