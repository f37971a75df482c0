import type { Request, Service } from './service.ts';

async function hand(file: File, { data, reply }: Request<{ mostBytes: number }>): Promise<void> {
  const about = { name: file.name, size: file.size };
  if (file.size > data.mostBytes) reply({ ...about, tooLarge: true });
  else reply(about, new Uint8Array(await file.arrayBuffer()));
}

/** Replies once for each file chosen, and not at all if the learner cancels. */
const pickFiles: Service<{ accept: string; mostBytes: number; multiple?: boolean }> = async (request) => {
  const { accept, multiple = false } = request.data;
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.click();
  });
  for (const file of input.files ?? []) await hand(file, request);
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
    hand(file ?? new File([text], 'Pasted table'), request).catch(() => {
      request.reply({ name: file?.name, error: 'The browser cannot read it. If it is a folder, drop a file from it.' });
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

const saveFile: Service<{ name: string }> = ({ data, bytes, reply }) => {
  download(data.name, [bytes]);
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
