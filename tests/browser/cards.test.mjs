import assert from 'node:assert/strict';
import Papa from 'papaparse';
import { alerts, fixture, saved, savedText } from './files.mjs';
import { browserTests, pageUrl, Shoal } from './page.mjs';

const test = browserTests();

async function practise(shoal, section) {
  await shoal.show('Practice');
  await shoal.show(section);
}

/** Comes back to the page at a time in Auckland, where the date is a day ahead of UTC's until the afternoon. */
async function comeBack(shoal, localTime) {
  await shoal.page.clock.setFixedTime(new Date(`${localTime}+13:00`));
  await shoal.page.reload();
  await practise(shoal, 'Cards');
}

async function writeCard(shoal, front, back) {
  await shoal.press(/^Write/);
  await shoal.role('textbox', 'Front').fill(front);
  await shoal.role('textbox', 'Back').fill(back);
  await shoal.press('Add the card');
  await shoal.press('Back to the cards');
}

/** Turns the card and rates it, by keyboard. Returns the four ratings on offer. */
async function turnAndRate(shoal, key) {
  await shoal.role('button', 'Turn over').waitFor();
  await shoal.page.keyboard.press(' ');
  const ratings = shoal.role('button', /^(Again|Hard|Good|Easy), /);
  await ratings.first().waitFor();
  const names = await ratings.evaluateAll((buttons) => buttons.map((each) => each.ariaLabel ?? each.textContent));
  await shoal.page.keyboard.press(key);
  return names;
}

async function importFile(shoal, buffer) {
  const [chooser] = await Promise.all([shoal.page.waitForEvent('filechooser'), shoal.press('Import progress…')]);
  await chooser.setFiles({ name: 'progress.json', mimeType: 'application/json', buffer });
}

test(
  'FSRS spaces reviews over the days, across reloads',
  async (shoal) => {
    await comeBack(shoal, '2027-02-01T21:00');
    await writeCard(shoal, 'Front', 'Back');
    await shoal.press('Study mine');
    // FSRS-6 gives a new card a stability of 2.3 days for Good, and 8.3 for Easy.
    assert.deepEqual(await turnAndRate(shoal, '3'), ['Again, 5 min', 'Hard, 8 min', 'Good, 2 days', 'Easy, 8 days']);
    await shoal.says(/You knew 1 of 1 card.*up to date/);

    await comeBack(shoal, '2027-02-03T03:30');
    await shoal.page.getByText('The next comes back tomorrow.').waitFor();

    await comeBack(shoal, '2027-02-03T07:00');
    await shoal.press('Review 1 card');
    const [, , good] = await turnAndRate(shoal, '1');
    assert.equal(good, 'Good, 11 days');
    const afterLapse = await turnAndRate(shoal, '3');
    assert.equal(afterLapse[2], 'Good, 1 day');
    await shoal.says(/You knew 0 of 1 card/);

    await shoal.page.clock.setFixedTime(new Date('2027-02-04T07:00+13:00'));
    await shoal.page.mouse.move(5, 300);
    await shoal.says(/1 card is due today/);
  },
  { timezoneId: 'Pacific/Auckland' },
);

test('progress is shared by two tabs, and can be exported, erased and imported', async (shoal) => {
  await practise(shoal, 'Progress');
  await importFile(shoal, fixture('progress-1/progress.json'));
  await shoal.role('switch', 'Centres and medoids: Needs work').waitFor();

  const other = new Shoal(await shoal.page.context().newPage());
  await other.page.goto(pageUrl);
  await practise(other, 'Cards');
  const awkward = '<img src="x"> & {{c1::"a"}}';
  await writeCard(other, awkward, 'one\ntwo');
  const notes = Papa.parse(await savedText(other, 'Export for Anki'), {
    delimiter: '\t',
    comments: '#',
    skipEmptyLines: true,
  });
  assert.deepEqual(notes.errors, []);
  assert.ok(notes.data.length > 120 && notes.data.every((fields) => fields.length === 6));
  const asText = (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent;
  assert.equal(await other.page.evaluate(asText, notes.data.at(-1)[3]), awkward);
  await other.page.close();

  const { bytes } = await saved(shoal, 'Export progress');
  assert.equal(Object.keys(JSON.parse(bytes).records.own).length, 2);
  await shoal.press('Erase progress…');
  await shoal.press('Erase');
  await shoal.page.reload();
  await practise(shoal, 'Progress');
  await shoal.role('switch', 'Centres and medoids: Not started').waitFor();

  await importFile(shoal, bytes.subarray(0, 200));
  await alerts(shoal, /cut short or damaged\. Nothing was changed/);
  await importFile(shoal, bytes);
  await alerts(shoal, /Brought in 2 cards' reviews, 2 cards of your own/);
  assert.deepEqual((await saved(shoal, 'Export progress')).bytes, bytes);
});
