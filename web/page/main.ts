// The one script of the page. It is also the script of the page's workers.
import { serveTasks } from '../services/worker.ts';
import { showFailure } from './failure.ts';
import { startPage } from './start.ts';

if (typeof document === 'undefined') {
  serveTasks();
} else {
  const root = document.querySelector<HTMLElement>('#mirror');
  const canvas = document.querySelector('canvas');
  if (root && canvas) {
    startPage(root, canvas, document.currentScript?.textContent ?? '').catch((cause: unknown) => {
      showFailure('unsupported', cause);
    });
  }
}
