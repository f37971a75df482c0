// Works the page as somebody with no pointer does.
import assert from 'node:assert/strict';

/** The name of what has the focus. A control that has it must show a ring, and be in the window. */
export async function focused(page) {
  const { name, isSeen } = await page.evaluate(async () => {
    const look = () => {
      const element = document.activeElement;
      const { top, bottom } = element.getBoundingClientRect();
      const hasRing = getComputedStyle(element).outlineStyle === 'solid';
      return {
        name: element.ariaLabel ?? element.textContent,
        isSeen: !element.matches('[data-kind]:not([tabindex="-1"])') || (hasRing && bottom > 0 && top < innerHeight),
      };
    };
    // A skip link comes into view in the frame after it gets the focus.
    if (!look().isSeen) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return look();
  });
  assert.ok(isSeen, `The focus cannot be seen on ${name}`);
  return name;
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses `key` until the focus is on something whose name starts so. */
export async function tabTo(page, name, key = 'Tab') {
  for (let presses = 0; !(await focused(page)).startsWith(name); presses++) {
    assert.ok(presses < 80, `${key} never reaches ${name}`);
    await page.keyboard.press(key);
  }
}

export async function activate(page, name, key = 'Tab') {
  await tabTo(page, name, key);
  await page.keyboard.press('Enter');
}
