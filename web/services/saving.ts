// Saves work as it changes: see app/model/files/keeper.hpp. A tab writes only to pieces that it began itself.
import type { Service } from './service.ts';
import { type Data, type Piece, Shelf } from './shelf.ts';
import { blobOf, isBulky, Lane } from './slices.ts';

/** What a tab remembers through a reload. */
interface Tab {
  piece?: string;
  /** A duplicated tab inherits this while it is true, and so knows that the piece is another tab's. */
  inUse?: boolean;
  /** The end of the last shared scene that became a piece here. It holds that scene's checksum. */
  scene?: string;
}

interface Change {
  piece: Piece;
  data: Data;
  dataIsNew: boolean;
}

const millisecondsBetweenSaves = 250;
const advice = 'To keep your work, press Share and save a project file.';
const blocked = `Shoal is not saving, because this browser does not let it store anything. ${advice}`;
const full = `Shoal is not saving, because this browser's storage is full. ${advice}`;

let shelf: Shelf | undefined;
let tab: Tab = {};
/** The id of each piece that C++ has numbered. */
const ids = new Map<number, string>();
let latest: Change | undefined;
let waiting = false;
let pause: number | undefined;
let problem = '';
let onProblem: ((problem: string) => void) | undefined;
let onNextSave: (() => void) | undefined;

function report(now: string): void {
  if (now !== problem) onProblem?.((problem = now));
}

function remember(change: Tab): void {
  sessionStorage.setItem('shoal.tab', JSON.stringify((tab = { ...tab, ...change })));
}

async function write(open: Shelf, change: Change): Promise<void> {
  const { piece, data, dataIsNew } = change;
  const onSaved = onNextSave;
  change.dataIsNew = false;
  try {
    const written = open.put(piece, dataIsNew ? data : undefined);
    remember({ piece: piece.id });
    await written;
    // Another tab may have cleared the piece away since its data was written.
    if (!dataIsNew && !(await open.hasData(piece.id))) await open.put(piece, data);
    onSaved?.();
    report('');
    if (dataIsNew) await open.prune();
  } catch (failure) {
    if (latest) latest.dataIsNew = true;
    report(failure instanceof Error && failure.name === 'QuotaExceededError' ? full : blocked);
  }
}

function flush(): void {
  clearTimeout(pause);
  pause = undefined;
  if (!shelf || !latest || !waiting) return;
  waiting = false;
  pause = window.setTimeout(flush, millisecondsBetweenSaves);
  void write(shelf, latest);
}

const changes = new Lane();

const saveWork: Service<{ piece: number; sceneBytes: number; own: boolean; title: string }> = ({ data, bytes }) =>
  changes.add(async () => {
    const sent = bytes.subarray(data.sceneBytes);
    const kept = sent.length === 0 ? latest : undefined;
    const present = kept?.data ?? (isBulky(sent.length) ? await blobOf(sent) : sent);
    const id = ids.get(data.piece) ?? crypto.getRandomValues(new BigUint64Array(1)).join();
    ids.set(data.piece, id);
    if (latest?.piece.id !== id) flush();
    const { title, own } = data;
    const dataBytes = kept?.piece.dataBytes ?? sent.length;
    latest = {
      piece: { id, title, own, savedAt: Date.now(), dataBytes, scene: bytes.slice(0, data.sceneBytes) },
      data: present,
      dataIsNew: kept?.dataIsNew ?? true,
    };
    waiting = true;
    if (pause === undefined) flush();
  });

/** Replies whenever saving stops or starts working. */
const watchSaving: Service = ({ reply }) => {
  onProblem = (now): void => {
    reply({ problem: now });
  };
};

/** Replies with this tab's work, or in a new tab with the latest work of any, or else with nothing. */
const restoreWork: Service = async ({ reply }) => {
  try {
    tab = JSON.parse(sessionStorage.getItem('shoal.tab') ?? '{}') as Tab;
    if (tab.piece !== undefined && !tab.inUse) ids.set(0, tab.piece);
    remember({ inUse: true });
    addEventListener('pageshow', () => {
      remember({ inUse: true });
    });
    addEventListener('pagehide', () => {
      flush();
      remember({ inUse: ![...ids.values()].includes(tab.piece ?? '') });
    });
    document.addEventListener('visibilitychange', flush);
    shelf = await Shelf.open();
    const pieces = await shelf.pieces();
    const piece = pieces.find(({ id }) => id === tab.piece) ?? pieces[0];
    reply({}, piece && (await shelf.project(piece)));
  } catch {
    report(blocked);
    reply({});
  }
};

/** Replies with every piece but the one on screen. */
const listWork: Service<{ except: number }> = async ({ data, reply }) => {
  const others = ((await shelf?.pieces()) ?? []).filter(({ id }) => id !== ids.get(data.except));
  const format = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  reply({ pieces: others.map(({ id, title, savedAt }) => ({ id, title, when: format.format(savedAt) })) });
};

const loadWork: Service<{ id: string }> = async ({ data, reply }) => {
  const piece = (await shelf?.pieces())?.find(({ id }) => id === data.id);
  if (!piece) throw new Error('It has been deleted in another tab.');
  reply({}, await shelf?.project(piece));
};

const forgetWork: Service<{ id: string }> = ({ data }) => shelf?.remove(data.id);

const markOf = (scene: string): string => scene.slice(-24);

/** `onSaved` is called once the scene that is about to be opened has been saved. */
export function sceneOpened(scene: string, onSaved: () => void): void {
  const piecesBefore = ids.size;
  onNextSave = (): void => {
    if (ids.size === piecesBefore) return;
    onNextSave = undefined;
    remember({ scene: markOf(scene) });
    onSaved();
  };
}

export function wasOpenedHere(scene: string): boolean {
  return tab.scene === markOf(scene);
}

export const savingServices = { saveWork, watchSaving, restoreWork, listWork, loadWork, forgetWork };
