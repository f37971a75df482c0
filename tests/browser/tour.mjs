// Goes through every screen, each of its parts, and the header's dialogs.
import { teachTour } from './teach-tour.mjs';

/** The groups of radio buttons that choose a part of a screen, as its own tabs do. */
const partChoosers = 'main [role=tablist] [role=tab], main [role=radiogroup][aria-label=Explore] input';

const nameOf = (element) => element.ariaLabel ?? element.textContent;

/** Calls `visit` with a name for each place, while that place is on show. */
export async function tour(shoal, visit) {
  const { page } = shoal;
  const inMenu = (await shoal.role('button', 'Menu').count()) > 0;
  if (inMenu) await shoal.press('Menu');
  const screens = await shoal.role('tablist', 'Screens').getByRole('tab').allTextContents();
  if (inMenu) {
    await visit('Menu');
    await page.keyboard.press('Escape');
  }
  // A phone's tabs end with the settings.
  const visitTabs = async (place) => {
    const tabs = await shoal
      .role('radiogroup', 'Show')
      .getByRole('radio')
      .evaluateAll((all) => all.map((tab) => tab.ariaLabel));
    if (tabs.length === 0) await visit(place);
    for (const tab of tabs) {
      await shoal.pick(tab);
      await visit(`${place}, ${tab}`);
    }
  };
  for (const screen of screens) {
    await shoal.show(screen);
    await shoal.showSettings();
    const parts = page.locator(partChoosers);
    const count = await parts.count();
    if (count === 0) await visitTabs(screen);
    for (let index = 0; index < count; index++) {
      const part = await parts.nth(index).evaluate(nameOf);
      await parts.nth(index).evaluate((element) => element.click());
      await visitTabs(`${screen}, ${part}`);
    }
  }
  await shoal.show('Lessons');
  await shoal.press('2. k-means, step by step');
  await visit('A lesson');
  await shoal.press('All lessons');
  await teachTour(shoal, (place) => visit(`Teach, ${place}`));
  await shoal.show(screens[0]);
  for (const opener of ['Export', 'Share', 'More', 'Open or paste a table…', 'Help', 'Present']) {
    if (inMenu && ['Help', 'Present'].includes(opener)) await shoal.press('Menu');
    await shoal.press(opener);
    await visit(opener);
    await page.keyboard.press('Escape');
  }
}
