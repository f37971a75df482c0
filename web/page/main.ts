// The one script of the page. It is also the script of the page's workers.
import { serveTasks } from '../services/worker.ts';
import { startPage } from './start.ts';

function showFailure(cause: unknown): void {
  const detail = document.querySelector('#failure-cause');
  if (detail) detail.textContent = cause instanceof Error ? cause.message : String(cause);
  document.querySelector('#failure')?.removeAttribute('hidden');
}

if (typeof document === 'undefined') {
  serveTasks();
} else {
  const root = document.querySelector<HTMLElement>('#mirror');
  const canvas = document.querySelector('canvas');
  if (root && canvas) startPage(root, canvas, document.currentScript?.textContent ?? '').catch(showFailure);
}
