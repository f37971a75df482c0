// Projects as files, links and copies of the page. docs/formats.md describes them.
import { encode } from 'uqr';
import type { Bytes } from '../bytes.ts';
import { download } from './files.ts';
import { damaged, pack, unpack } from './gzip.ts';
import { sceneOpened, wasOpenedHere } from './saving.ts';
import { messageOf, type Service } from './service.ts';

const mostLinkMegabytes = 16;
const mostProjectMegabytes = 512;
/** Past this, the squares of a code are too small to scan from a screen. */
const longestCode = 1500;

function toBase64Url(bytes: Bytes): string {
  let letters = '';
  for (let at = 0; at < bytes.length; at += 8192) letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(letters).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Bytes {
  if (text === '' || text.length % 4 === 1 || /[^\w-]/.test(text)) throw new Error(damaged);
  const letters = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
}

/** As a link holds it: gzip, which has a checksum, in base64url. */
export const packText = async (bytes: Bytes): Promise<string> => toBase64Url(await pack(bytes));
export const unpackText = async (text: string, mostMegabytes: number, signal: AbortSignal): Promise<Bytes> =>
  unpack(fromBase64Url(text), mostMegabytes, signal);

const fragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const bareAddress = (): string => location.href.replace(/#.*/s, '');

/** How the page was opened. */
const address: Service = ({ reply }) => {
  reply({ compact: fragment().get('view') === 'compact', hidden: fragment().get('hide')?.split(',') ?? [] });
};

/** Replies with the project in the address or inside the page, and again whenever the address gets another. */
const links: Service = async ({ reply, signal }) => {
  const offer = async (scene: string, mostMegabytes: number): Promise<void> => {
    try {
      const project = await unpackText(scene, mostMegabytes, signal);
      // Once the scene is saved as work of its own, a reload should bring back that work.
      const forget = (): void => {
        if (fragment().get('scene') === scene) history.replaceState(null, '', bareAddress());
      };
      // An assignment stays in the address, to be opened again.
      if (new TextDecoder().decode(project.subarray(0, 13)) === 'shoal-project') sceneOpened(scene, forget);
      reply({}, project);
    } catch (failure) {
      reply({ error: messageOf(failure) });
    }
  };
  const followAddress = async (): Promise<void> => {
    const scene = fragment().get('scene');
    if (scene !== null) await offer(scene, mostLinkMegabytes);
  };
  addEventListener('hashchange', () => void followAddress(), { signal });
  const inside = document.querySelector('#scene')?.textContent;
  if (fragment().has('scene')) await followAddress();
  else if (inside && !wasOpenedHere(inside)) await offer(inside, mostProjectMegabytes);
};

/** Replies with the two ends of a link, and with a byte for each square of its QR code if it has one. */
const makeLink: Service = async ({ bytes, reply }) => {
  const page = /^https?:$/.test(location.protocol) ? bareAddress() : '';
  const scene = page && bytes.length > 0 ? await packText(bytes) : '';
  const link = `${page}#scene=${scene}`;
  const squares = scene && link.length <= longestCode ? encode(link, { ecc: 'L', border: 0 }).data : [];
  reply({ page, scene, side: squares.length }, Uint8Array.from(squares.flat(), Number));
};

const saveProject: Service<{ name: string }> = async ({ data, bytes, reply }) => {
  download(data.name, [await pack(bytes)]);
  reply({});
};

const unpackProject: Service = async ({ bytes, reply, signal }) => {
  const isCompressed = bytes[0] === 0x1f;
  reply({}, isCompressed ? await unpack(bytes, mostProjectMegabytes, signal) : bytes);
};

/** The page as it was before it started, with a project or an assignment inside. */
export async function pageWith(bytes: Bytes): Promise<string> {
  const scene = Object.assign(document.createElement('script'), { id: 'scene', type: 'text/plain' });
  scene.textContent = await packText(bytes);
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  copy.removeAttribute('style');
  copy.querySelector('#mirror')?.replaceChildren();
  copy.querySelector('#scene')?.remove();
  copy.querySelector('#notices')?.before(scene);
  return `<!doctype html>\n${copy.outerHTML}`;
}

const savePage: Service<{ name: string }> = async ({ data, bytes, reply }) => {
  download(data.name, [await pageWith(bytes)]);
  reply({});
};

export const sharingServices = { address, links, makeLink, saveProject, unpackProject, savePage };
