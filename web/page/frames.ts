import type { Page } from './bindings.ts';
import { showFailure } from './failure.ts';

const millisecondsToRestore = 3000;
const millisecondsOfLongUpdate = 16;

/** Runs the interface when something has happened or it asks to be woken, and never otherwise. */
export class Frames {
  readonly #page: Page;
  readonly #showChanges: (json: string) => void;
  #requested = false;
  #timer: number | undefined;
  #updating = false;
  #contextLost = false;
  #drawingIsOwed = false;

  constructor(page: Page, canvas: HTMLCanvasElement, showChanges: (json: string) => void) {
    this.#page = page;
    this.#showChanges = showChanges;
    let patience: number | undefined;
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();
      this.#contextLost = true;
      page.forgetContext();
      patience = window.setTimeout(showFailure, millisecondsToRestore, 'no-graphics');
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.#contextLost = false;
      clearTimeout(patience);
      showFailure(null);
      this.request();
    });
  }

  /** For input that can wait for the next frame, such as a moving pointer. */
  request(): void {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      const began = performance.now();
      this.#update();
      // A million new points take as long to upload as to lay out, so the two get a frame each.
      const wasLong = !this.#updating && performance.now() - began > millisecondsOfLongUpdate;
      this.#drawingIsOwed = !this.#drawingIsOwed && wasLong && this.#page.renderIsLong();
      if (this.#drawingIsOwed) this.request();
      else if (!this.#contextLost && !this.#updating) this.#page.render();
    });
  }

  /** For a press or a key. Handling it within its event keeps input in order, and lets it open files or play sound. */
  updateNow(): void {
    this.#update();
    this.request();
  }

  #update(): void {
    if (this.#updating) return;
    this.#updating = true;
    try {
      const wake = this.#page.update();
      this.#showChanges(this.#page.mirrorChanges());
      clearTimeout(this.#timer);
      if (wake >= 0.02) this.#timer = window.setTimeout(this.request.bind(this), wake * 1000);
      else if (wake >= 0) this.request();
    } catch (cause) {
      // The module was stopped part of the way through a frame, so it is not entered again.
      showFailure('stopped', cause);
      throw cause;
    }
    this.#updating = false;
  }
}
