// Turns what a teacher has collected into the text of each result. app/learn/teach decides what they mean.
import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { Bytes } from '../bytes.ts';
import { arrived, chooseFiles, pastedName } from './files.ts';
import { unpack } from './gzip.ts';
import { codeOf, codesIn } from './result-codes.ts';
import { messageOf, type Request, type Service } from './service.ts';
import { unpackText } from './sharing.ts';

const megabyte = 2 ** 20;
const mostZipMegabytes = 512;
const mostFileMegabytes = 16;
/** For all that one drop unpacks to, and for all the results in it. */
const mostUnpackedMegabytes = 256;
const mostFoundMegabytes = 32;
const mostFiles = 10_000;
const deepestZip = 4;

const isLitter = (path: string): boolean =>
  /(^|[/\\])(__MACOSX[/\\].*|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|)$/.test(path);
const isPicture = (path: string): boolean => /\.(pdf|png|jpe?g|gif|heic|webp|mp4|mov)$/i.test(path);
const startsWith = (bytes: Bytes, first: number, second: number): boolean => bytes[0] === first && bytes[1] === second;
/** Codes are ASCII, so the encoding does not matter once the zeros of UTF-16 are gone. */
const textOf = (bytes: Bytes): string => new TextDecoder().decode(bytes).replaceAll('\0', '');

/** `text` is a result or an assignment. */
type Found = { source: string; text: string } | { source: string; error: string };

class Collection {
  readonly found: Found[] = [];
  hadZip = false;
  readonly #signal: AbortSignal;
  #unpacked = 0;
  #kept = 0;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  async addFile(file: File): Promise<void> {
    const source = file.name === pastedName ? 'Pasted text' : file.webkitRelativePath || file.name;
    if (isLitter(source)) return;
    await this.#attempt(source, async () => {
      this.#admit(source, file.size, false);
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error('The browser cannot read it. If it is a folder, use “Choose a folder”.');
      });
      await this.#add(source, new Uint8Array(bytes), 0);
    });
  }

  async #attempt(source: string, work: () => Promise<void>): Promise<void> {
    this.#signal.throwIfAborted();
    await work().catch((failure: unknown) => this.found.push({ source, error: messageOf(failure) }));
  }

  /** Refuses a file before it is read or unpacked. */
  #admit(path: string, size: number, isZipped: boolean): void {
    const limit = /\.zip$/i.test(path) ? mostZipMegabytes : mostFileMegabytes;
    if (isPicture(path)) throw new Error('Shoal cannot read a result from a PDF, a picture or a film.');
    if (size > limit * megabyte) throw new Error(`It holds more than the limit of ${String(limit)} MB.`);
    if (isZipped && (this.#unpacked += size) > mostUnpackedMegabytes * megabyte) {
      throw new Error(`It was not read, as one drop may unpack to at most ${String(mostUnpackedMegabytes)} MB.`);
    }
  }

  async #keep(source: string, unpacking: () => Promise<Bytes>): Promise<void> {
    await this.#attempt(source, async () => {
      const tooMuch = new Error(`It was not read, as one drop may hold ${String(mostFoundMegabytes)} MB of results.`);
      if (this.#kept > mostFoundMegabytes * megabyte) throw tooMuch;
      const bytes = await unpacking();
      this.#kept += bytes.length;
      this.found.push({ source, text: new TextDecoder().decode(bytes) });
    });
  }

  async #add(source: string, bytes: Bytes, depth: number): Promise<void> {
    if (startsWith(bytes, 0x50, 0x4b) && (bytes[2] ?? 9) < 9) return this.#addZip(source, bytes, depth);
    if (startsWith(bytes, 0x1f, 0x8b)) return this.#keep(source, () => unpack(bytes, mostFileMegabytes, this.#signal));
    return this.#addText(source, textOf(bytes));
  }

  async #addText(source: string, text: string): Promise<void> {
    if (/^shoal-(result|assignment)\s/.test(text))
      return this.#keep(source, () => Promise.resolve(new TextEncoder().encode(text)));
    const inPage = /<script id="scene"[^<>]*>([\w-]+)</.exec(text);
    const codes = inPage ? [] : codesIn(text);
    for (const [index, code] of codes.entries()) {
      const name = codes.length > 1 ? `${source}, code ${String(index + 1)}` : source;
      if (typeof code === 'string') this.found.push({ source: name, error: code });
      else await this.#keep(name, () => unpack(code, mostFileMegabytes, this.#signal));
    }
    if (codes.length > 0) return;
    const scene = (inPage ?? /[#&]scene=([\w-]+)/.exec(text))?.[1];
    if (scene) await this.#keep(source, () => unpackText(scene, mostFileMegabytes, this.#signal));
    else this.found.push({ source, error: text.trim() === '' ? 'It is empty.' : 'There is no Shoal result in it.' });
  }

  async #addZip(source: string, bytes: Bytes, depth: number): Promise<void> {
    this.hadZip = true;
    if (depth >= deepestZip) throw new Error(`It lies more than ${String(deepestZip)} zips deep.`);
    const unzip = (filter: (entry: UnzipFileInfo) => boolean): Record<string, Bytes> => {
      try {
        return unzipSync(bytes, { filter });
      } catch {
        throw new Error('This zip is damaged, cut short or locked with a password, so nothing in it was read.');
      }
    };
    const entries: UnzipFileInfo[] = [];
    unzip((entry) => !isLitter(entry.name) && entries.push(entry) < 0);
    if (entries.length === 0) throw new Error('This zip is empty.');
    if (this.found.length + entries.length > mostFiles) throw new Error(`It has more than ${String(mostFiles)} files.`);

    // A document from Word or LibreOffice is a zip too, with its words in one part.
    const words = entries.find(({ name }) => name === 'word/document.xml' || name === 'content.xml');
    const wanted = new Set<string>();
    for (const { name, originalSize } of words ? [words] : entries) {
      try {
        if (wanted.has(name)) throw new Error('The zip has two files of this name, and only the last was read.');
        this.#admit(name, originalSize, true);
        wanted.add(name);
      } catch (failure) {
        this.found.push({ source: `${source}/${name}`, error: messageOf(failure) });
      }
    }
    const files = unzip(({ name, originalSize }) => wanted.has(name) && originalSize <= mostZipMegabytes * megabyte);
    for (const name of wanted) {
      const path = words ? source : `${source}/${name}`;
      await this.#attempt(path, () => this.#add(path, files[name] ?? new Uint8Array(), depth + 1));
    }
  }
}

/** Replies once when it starts to read, and once with all that it found. */
async function collect(files: File[], { reply, signal }: Request<unknown>): Promise<void> {
  if (files.length > mostFiles) throw new Error(`That is more than ${String(mostFiles)} files.`);
  reply({ reading: files.length });
  const collection = new Collection(signal);
  for (const file of files) await collection.addFile(file);
  reply({ found: collection.found, zipped: collection.hadZip });
}

const collectArrivals: Service = (request) => collect(arrived, request);
const collectText: Service = (request) => collect([new File([request.bytes], pastedName)], request);
const collectChosen: Service<{ folder: boolean }> = async (request) =>
  collect(await chooseFiles({ multiple: true, webkitdirectory: request.data.folder }), request);

const makeCode: Service = async ({ bytes, reply }) => {
  reply({ code: await codeOf(bytes) });
};

/** So that a letter with an accent is the same from every keyboard. */
const normalise: Service<{ texts: string[] }> = ({ data, reply }) => {
  reply({ texts: data.texts.map((text) => text.normalize('NFKC').replace(/\s+/g, ' ').trim()) });
};

export const teachingServices = { collectArrivals, collectText, collectChosen, makeCode, normalise };
