import type { Request, Service } from './service.ts';
import { blobOf } from './slices.ts';

export const pastedName = 'Pasted table';
/** Every file of the latest drop, paste or choice. Only the Teach screen wants more than the first. */
export let arrived: File[] = [];

async function hand(file: File, { data, reply }: Request<{ mostBytes: number }>): Promise<void> {
  const about = { name: file.name, size: file.size, count: arrived.length };
  if (file.size > data.mostBytes) reply({ ...about, tooLarge: true });
  else reply(about, new Uint8Array(await file.arrayBuffer()));
}

/** It never settles if the learner cancels. */
export async function chooseFiles(options: {
  accept?: string;
  multiple: boolean;
  webkitdirectory?: boolean;
}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, options);
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.click();
  });
  return (arrived = [...(input.files ?? [])]);
}

/** Replies once for each file chosen. */
const pickFiles: Service<{ accept: string; mostBytes: number; multiple?: boolean }> = async (request) => {
  const { accept, multiple = false } = request.data;
  for (const file of await chooseFiles({ accept, multiple })) await hand(file, request);
};

/** A line of text pasted into a field is for that field. Rows or cells never are. */
function isForField({ target }: Event, text: string): boolean {
  if (target instanceof HTMLTextAreaElement) return text.length < 100_000;
  return target instanceof HTMLInputElement && target.type === 'text' && !/[\t\n]/.test(text.trim());
}

/** Replies for each file or text that is dropped or pasted anywhere on the page. */
const arrivals: Service<{ mostBytes: number }> = (request) => {
  const take = (event: Event, transfer: DataTransfer | null): void => {
    // A spreadsheet copies its cells as a picture as well as text, while a dragged file may bring its path as text.
    const text = transfer?.getData('text/plain') ?? '';
    const file = event.type === 'paste' && /[\t\n]/.test(text) ? undefined : transfer?.files[0];
    if (!file && (text.trim() === '' || isForField(event, text))) return;
    event.preventDefault();
    const first = file ?? new File([text], pastedName);
    arrived = file ? [...(transfer?.files ?? [])] : [first];
    hand(first, request).catch(() => {
      const error = 'The browser cannot read it. If it is a folder, drop a file from it.';
      request.reply({ name: first.name, count: arrived.length, error });
    });
  };
  const options = { signal: request.signal };
  addEventListener(
    'paste',
    (event) => {
      take(event, event.clipboardData);
    },
    options,
  );
  addEventListener(
    'drop',
    (event) => {
      take(event, event.dataTransfer);
    },
    options,
  );
  addEventListener(
    'dragover',
    (event) => {
      event.preventDefault();
    },
    options,
  );
};

export function download(name: string, content: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(content, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

const saveFile: Service<{ name: string }> = async ({ data, bytes, reply }) => {
  download(data.name, [await blobOf(bytes)]);
  reply({});
};

/** Saves SVG as PNG, at twice its size so that it is sharp in print. */
const savePicture: Service<{ name: string }> = async ({ data, bytes, reply }) => {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes], { type: 'image/svg+xml' }));
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  download(data.name, [await canvas.convertToBlob()]);
  reply({});
};

const copyText: Service<{ text: string }> = async ({ data, reply }) => {
  await navigator.clipboard.writeText(data.text);
  reply({});
};

export const fileServices = { pickFiles, arrivals, saveFile, savePicture, copyText };
