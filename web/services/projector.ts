import { layOutFor } from '../page/magnification.ts';
import type { Service } from './service.ts';

/** A browser may refuse, as it does inside some course sites. The show then stays in the window. */
const fullScreen: Service = () => document.documentElement.requestFullscreen();

/** Magnifies the page and fills the screen while the call lasts. Replies when the browser's Escape ends that. */
const projector: Service = async (request) => {
  const { reply, signal } = request;
  const changed = (): void => {
    if (!document.fullscreenElement) reply({ left: true });
  };
  layOutFor('projector');
  document.addEventListener('fullscreenchange', changed, { signal });
  signal.addEventListener('abort', () => {
    layOutFor('usual');
    if (document.fullscreenElement) void document.exitFullscreen();
  });
  await fullScreen(request);
};

export const projectorServices = { projector, fullScreen };
