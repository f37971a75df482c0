import { compile, instantiate } from '../instantiate.ts';
import { readCells } from '../tables/read-cells.ts';
import type { Engine } from './api/engine.ts';
import * as arrays from './arrays.ts';

export type * from './api/engine.ts';

/** Starts the engine. Its functions throw an `Error` that names the cause of bad input, and stay usable after it. */
export default async function createEngine(): Promise<Engine> {
  const module = await instantiate(await compile(), { arrays });
  const engine: Record<string, (...args: unknown[]) => unknown> = {};
  for (const [key, exposed] of Object.entries(module)) {
    if (!key.startsWith('api_')) continue;
    engine[key.slice('api_'.length)] = (...args): unknown => {
      const result = (exposed as (args: unknown[]) => unknown)(args);
      if (result instanceof Error) throw result;
      return result;
    };
  }
  // C++ decides what the cells mean, once the JavaScript libraries have cut the file into them.
  const interpret = engine.readTable;
  engine.readTable = async (bytes, options): Promise<unknown> => {
    if (!(bytes instanceof Uint8Array)) throw new Error('readTable needs the bytes of a file, as a Uint8Array.');
    return interpret?.(await readCells(bytes, options ?? {}), options);
  };
  return engine as unknown as Engine;
}
