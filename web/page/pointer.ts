import type { Page } from './bindings.ts';
import type { Frames } from './frames.ts';
import { magnification } from './magnification.ts';

interface Touch {
  x: number;
  y: number;
}

function spreadOf([first, second]: Touch[]): Touch & { distance: number } {
  if (!first || !second) return { x: 0, y: 0, distance: 1 };
  const distance = Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, distance };
}

const placeOf = (event: MouseEvent): Touch => ({
  x: event.clientX / magnification(),
  y: event.clientY / magnification(),
});

const targetMatches = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.matches(selector);

/** Passes the mouse, pen, fingers and wheel to the page. */
export function forwardPointer(root: HTMLElement, page: Page, frames: Frames): void {
  const down = new Map<number, Touch>();
  let pinched = false;
  const moveTo = ({ x, y }: Touch): void => {
    page.movePointer(x, y);
  };

  root.addEventListener('pointerdown', (event) => {
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, placeOf(event));
    if (targetMatches(event, '[data-kind=canvas]')) (event.target as Element).setPointerCapture(event.pointerId);
    pinched = down.size > 1;
    // A pointer that is lost before it is released has not clicked.
    if (pinched) page.losePointer();
    else moveTo(placeOf(event));
    page.pressPointer(!pinched, event.button !== 0 || event.shiftKey);
    frames.updateNow();
  });

  root.addEventListener('pointermove', (event) => {
    const before = spreadOf([...down.values()]);
    if (down.has(event.pointerId)) down.set(event.pointerId, placeOf(event));
    if (down.size === 2) {
      const after = spreadOf([...down.values()]);
      moveTo(after);
      page.zoomPointer(after.distance / before.distance, after.x - before.x, after.y - before.y);
    } else if (!pinched) {
      moveTo(placeOf(event));
    }
    frames.request();
  });

  const release = (event: PointerEvent): void => {
    down.delete(event.pointerId);
    if (event.type === 'pointercancel') page.losePointer();
    page.pressPointer(false, false);
    frames.updateNow();
    if (event.pointerType === 'touch') page.losePointer();
    if (down.size === 0) pinched = false;
  };
  window.addEventListener('pointerup', release);
  window.addEventListener('pointercancel', release);

  root.addEventListener('pointerleave', () => {
    if (down.size === 0) page.losePointer();
    frames.request();
  });
  root.addEventListener('contextmenu', (event) => {
    if (targetMatches(event, '[data-zoomable]')) event.preventDefault();
  });

  const wheel = (event: WheelEvent): void => {
    // Inside another site, the wheel scrolls that site until the learner has clicked here.
    if (!targetMatches(event, '[data-zoomable]') || (window !== top && !document.hasFocus())) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    // A trackpad's pinch arrives as small wheel turns with Ctrl held.
    const rate = event.ctrlKey ? 0.01 : 0.002;
    const turn = Math.max(-0.4, Math.min(0.4, event.deltaY * pixels * rate));
    moveTo(placeOf(event));
    page.zoomPointer(Math.exp(-turn), -event.deltaX * pixels, 0);
    frames.request();
  };
  root.addEventListener('wheel', wheel, { passive: false });
}
