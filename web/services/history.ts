// The browser's Back and Forward buttons move between screens. The address stays as it is, since links use it.
import type { Service } from './service.ts';

const screenOfEntry = (): string | undefined => (history.state as { screen?: string } | null)?.screen;

/** `from` is the screen that the learner has just left, if it was the learner's doing. */
const visit: Service<{ screen: string; title: string; from: string }> = ({ data: { screen, title, from } }) => {
  // Inside another site, Back belongs to that site.
  if (from && window === top) {
    history.replaceState({ screen: from }, '');
    history.pushState({ screen }, '');
  }
  document.title = title;
};

const followHistory: Service = ({ reply, signal }) => {
  const travelled = (): void => {
    const screen = screenOfEntry();
    if (screen) reply({ screen });
  };
  // An earlier entry may still hold a link that has been opened and edited since, and must not be opened again.
  const keepAddress = (event: HashChangeEvent): void => {
    if (!screenOfEntry()) return;
    event.stopImmediatePropagation();
    history.replaceState(history.state, '', event.oldURL);
  };
  addEventListener('popstate', travelled, { signal });
  addEventListener('hashchange', keepAddress, { signal, capture: true });
};

export const historyServices = { visit, followHistory };
