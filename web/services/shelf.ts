// The browser's database of saved work. A piece is a scene and its data, which together are a project.
import type { Bytes } from '../bytes.ts';

/** The database would copy bulky bytes in one long task, but takes a Blob as it is. */
export type Data = Bytes | Blob;

export interface Piece {
  id: string;
  title: string;
  /** Whether its data is the learner's own, rather than built in. */
  own: boolean;
  savedAt: number;
  dataBytes: number;
  scene: Bytes;
}

/** The oldest pieces make way past these. */
const most = { own: 30, builtIn: 5, bytes: 400 * 2 ** 20 };
const alwaysKept = 3;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = (): void => {
      reject(request.error ?? new Error('The database refused.'));
    };
  });
}

export class Shelf {
  readonly #database: IDBDatabase;

  private constructor(database: IDBDatabase) {
    this.#database = database;
  }

  static async open(): Promise<Shelf> {
    const request = indexedDB.open('shoal', 1);
    request.onupgradeneeded = (): void => {
      request.result.createObjectStore('pieces', { keyPath: 'id' });
      request.result.createObjectStore('data');
    };
    return new Shelf(await result(request));
  }

  /** The latest first. */
  async pieces(): Promise<Piece[]> {
    const all = (await result(this.#store('pieces').getAll())) as Piece[];
    return all.sort((a, b) => b.savedAt - a.savedAt);
  }

  async project({ id, scene }: Piece): Promise<Bytes> {
    const data = (await result(this.#store('data').get(id))) as Data | undefined;
    return new Uint8Array(await new Blob([scene, data ?? '']).arrayBuffer());
  }

  async hasData(id: string): Promise<boolean> {
    return (await result(this.#store('data').getKey(id))) !== undefined;
  }

  put(piece: Piece, data?: Data): Promise<void> {
    return this.#change((pieces, blocks) => {
      if (data) blocks.put(data, piece.id);
      pieces.put(piece);
    });
  }

  remove(id: string): Promise<void> {
    return this.#change((...stores) => {
      for (const store of stores) store.delete(id);
    });
  }

  async prune(): Promise<void> {
    const kept = { own: 0, builtIn: 0, bytes: 0 };
    for (const [index, piece] of (await this.pieces()).entries()) {
      const kind = piece.own ? 'own' : 'builtIn';
      if (index >= alwaysKept && (kept[kind] >= most[kind] || kept.bytes + piece.dataBytes > most.bytes)) {
        await this.remove(piece.id);
      } else {
        kept[kind] += 1;
        kept.bytes += piece.dataBytes;
      }
    }
  }

  #store(name: string): IDBObjectStore {
    return this.#database.transaction(name).objectStore(name);
  }

  /** It is committed at once, so that it completes even if the page is closing. */
  #change(change: (pieces: IDBObjectStore, data: IDBObjectStore) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(['pieces', 'data'], 'readwrite');
      transaction.oncomplete = (): void => {
        resolve();
      };
      transaction.onabort = (): void => {
        reject(transaction.error ?? new Error('The database refused.'));
      };
      change(transaction.objectStore('pieces'), transaction.objectStore('data'));
      transaction.commit();
    });
  }
}
