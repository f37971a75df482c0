import assert from 'node:assert/strict';
import { browserTests } from './page.mjs';

const test = browserTests();

test('a challenge is missed, solved, and still solved after a reload', async (shoal) => {
  const sees = (words) => shoal.page.getByText(words).first().waitFor({ state: 'attached' });
  await shoal.show('Practice');
  await shoal.press('Challenges', 'tab');
  await shoal.press('Find eps for the rings');
  await shoal.type('eps', '5');
  await shoal.press('Check');
  await sees(/1 cluster and 0 noise points/);
  await shoal.type('eps', '0.9');
  await shoal.press('Check');
  await sees(/2 clusters and 0 noise points/);

  await shoal.page.reload();
  await sees(/You have solved 1 of/);
  await shoal.show('DBSCAN');
  assert.equal(await shoal.role('textbox', 'eps').inputValue(), '1.5', 'the playground is as it was');
});
