// The types of what web/page/page.cpp binds.
import type { Lettering } from './lettering.ts';

export const actionKinds = { press: 0, input: 1, change: 2 } as const;

export interface Page {
  setEnvironment(
    width: number,
    height: number,
    pixelRatio: number,
    dark: boolean,
    reducedMotion: boolean,
    coarsePointer: boolean,
  ): void;
  /** A slice of the bytes of the next reply. */
  receive(slice: Uint8Array, total: number): void;
  reply(id: number, json: string): void;
  /** Returns the seconds until the next update is wanted, or a negative number if none is. */
  update(): number;
  mirrorChanges(): string;
  renderIsLong(): boolean;
  render(): void;
  forgetContext(): void;
  movePointer(x: number, y: number): void;
  losePointer(): void;
  pressPointer(down: boolean, secondary: boolean): void;
  zoomPointer(factor: number, panX: number, panY: number): void;
  pressKey(key: string): void;
  noteFocus(id: string): void;
  keyWasTaken(): boolean;
  act(id: string, kind: number, value: string): void;
}

/** See app/model/parcel.hpp. Whoever is given one deletes it. */
export interface Parcel {
  size(): number;
  copy(array: Uint8Array, begin: number, end: number): void;
  delete(): void;
}

export interface HostServices {
  request(id: number, topic: string, json: string, parcel: Parcel): void;
  cancel(id: number): void;
}

export interface PageModule {
  Page: new (services: HostServices, lettering: Lettering) => Page;
  GLFW: Record<'onKeydown' | 'onKeyPress' | 'onKeyup', EventListener>;
  fontFile(): Uint8Array<ArrayBuffer>;
  runJob(work: number, request: Uint8Array, onProgress: (share: number) => void): Uint8Array<ArrayBuffer> | string;
}
