import type { Page, PageModule } from './bindings.ts';
import { focusIsByKeyboard } from './focus.ts';
import type { Frames } from './frames.ts';

const travelKeys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End'];
/** Left to the browser, these would change a field that does not have the focus. */
const historyKeys = ['Ctrl+z', 'Ctrl+Shift+z', 'Ctrl+y'];

/** GLFW would cancel Tab and Backspace for the whole page. */
export function releaseKeysFromGlfw(glfw: PageModule['GLFW']): void {
  window.removeEventListener('keydown', glfw.onKeydown, true);
  window.removeEventListener('keypress', glfw.onKeyPress, true);
  window.removeEventListener('keyup', glfw.onKeyup, true);
}

function controlWants(event: KeyboardEvent, focusedByKeyboard: boolean): boolean {
  const control = event.target;
  if (!(control instanceof Element)) return false;
  if (event.key === 'Enter' && control.matches('input, [role=switch]')) return false;
  if (control.matches('[type=text], textarea, option')) return !['Escape', 'F5'].includes(event.key);
  if (event.ctrlKey || event.metaKey) return false;
  if (control.matches('[type=range]:not([aria-label=Step])')) return travelKeys.includes(event.key);
  // After a click on a control, the arrows and Space still drive the run, as a presenter expects.
  if (!focusedByKeyboard) return false;
  if (control.matches('select')) return true;
  if (control.matches('input')) return travelKeys.includes(event.key) || event.key === ' ';
  return control.matches('button') && [' ', 'Enter'].includes(event.key);
}

/** Offers the page each key that the focused control has no use for. Keys it does not take stay the browser's. */
export function forwardKeys(page: Page, frames: Frames): void {
  window.addEventListener('keydown', (event) => {
    if (event.defaultPrevented && event.key !== 'Enter') return;
    // AltGr, which many keyboards need for [ and ], is reported as Ctrl and Alt.
    const altGr = event.getModifierState('AltGraph');
    if ((event.altKey && !altGr) || event.isComposing || controlWants(event, focusIsByKeyboard())) return;
    const isLetter = /^\p{L}$/u.test(event.key);
    const control = (event.ctrlKey && !altGr) || event.metaKey ? 'Ctrl+' : '';
    const shift = event.shiftKey && (isLetter || event.key.length > 1) ? 'Shift+' : '';
    const key = control + shift + (isLetter ? event.key.toLowerCase() : event.key);
    page.pressKey(key);
    frames.updateNow();
    if (page.keyWasTaken() || historyKeys.includes(key)) event.preventDefault();
  });
}
