const controls = 'button, input:not(:disabled), select, textarea, [data-kind=canvas]';

// An attribute, so that the style sheet can hide the focus ring too.
export const focusIsByKeyboard = (): boolean => !document.documentElement.hasAttribute('data-clicked');

/** Tells which element the keyboard has come to. After a click there is none. */
export function followFocus(pageMovesIt: () => boolean, tell: (element: Element | null) => void): void {
  const report = (): void => {
    tell(focusIsByKeyboard() ? document.activeElement : null);
  };
  // A click or a tap moves the focus between these two events.
  let pressing = false;
  window.addEventListener('mousedown', () => (pressing = true));
  window.addEventListener('mouseup', () => (pressing = false));
  window.addEventListener('focusin', ({ relatedTarget }) => {
    // A screen reader or voice control has moved it.
    const byHelper = relatedTarget && !pageMovesIt() && !pressing;
    if (byHelper) document.documentElement.removeAttribute('data-clicked');
    report();
  });
  window.addEventListener('focusout', report);
  window.addEventListener(
    'pointerdown',
    () => {
      document.documentElement.toggleAttribute('data-clicked', true);
      report();
    },
    true,
  );
  window.addEventListener('keydown', ({ key }) => {
    if (key === 'Tab') document.documentElement.removeAttribute('data-clicked');
  });
}

/** Text and regions can be given the focus too, though Tab does not stop at them. */
export function moveFocusTo(element: HTMLElement, preventScroll = false): void {
  if (!element.matches(`${controls}, [tabindex]`)) element.tabIndex = -1;
  element.focus({ preventScroll });
}

/**
 * Call it before the elements change, and what it returns afterwards. If the focused control has gone, the focus goes
 * to the control that took its place, or else to the part of the page that held it.
 */
export function markFocus(root: HTMLElement): () => void {
  const focused = document.activeElement;
  const trail: { parent: HTMLElement; before: Element[] }[] = [];
  for (
    let child = focused;
    child?.parentElement && child !== root && root.contains(child);
    child = child.parentElement
  ) {
    const siblings = [...child.parentElement.children];
    trail.push({ parent: child.parentElement, before: siblings.slice(0, siblings.indexOf(child)) });
  }
  return () => {
    const lost = document.activeElement === document.body || document.activeElement?.matches(':disabled');
    const place = lost && trail.find(({ parent }) => parent.isConnected);
    if (!place) return;
    // Moving an element among its siblings takes the focus from it.
    if (focused instanceof HTMLElement && focused.isConnected && !focused.matches(':disabled')) {
      focused.focus({ preventScroll: true });
      return;
    }
    const staying = new Set(place.before);
    const heir = [...place.parent.children]
      .filter((child) => !staying.has(child))
      .map((child) => (child.matches(controls) ? child : child.querySelector(controls)))
      .find((control) => control !== null);
    // A field that took the focus unasked would bring up the on-screen keyboard.
    const holder = place.parent === root ? (root.querySelector('main') ?? root) : place.parent;
    moveFocusTo(focusIsByKeyboard() && heir instanceof HTMLElement ? heir : holder, !focusIsByKeyboard());
  };
}
