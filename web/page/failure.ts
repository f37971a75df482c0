// The messages that take the place of the page. Their words are in index.html.
import { messageOf } from '../services/service.ts';

type Failure = 'unsupported' | 'stopped' | 'no-graphics';

/** Null takes the message away again. */
export function showFailure(failure: Failure | null, cause?: unknown): void {
  document.querySelector('#mirror')?.toggleAttribute('hidden', failure !== null);
  for (const message of document.querySelectorAll<HTMLElement>('[data-failure]')) {
    message.hidden = message.dataset.failure !== failure;
    message.querySelector('q')?.replaceChildren(cause === undefined ? '' : messageOf(cause));
    const reload = message.querySelector('button');
    if (reload) reload.onclick = location.reload.bind(location);
  }
}
