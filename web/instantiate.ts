import createModule from 'shoal:module';
import packedWasm from 'shoal:wasm';
import { XzReadableStream } from 'xz-decompress';

export async function compile(): Promise<WebAssembly.Module> {
  const wasm = new XzReadableStream(new Blob([packedWasm]).stream());
  return WebAssembly.compile(await new Response(wasm).arrayBuffer());
}

/** Starts the C++ module. `properties` become properties of it, where C++ can reach them. */
export function instantiate(compiled: WebAssembly.Module, properties: object): Promise<Record<string, unknown>> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(receive, reject);
    };
    createModule({ ...properties, instantiateWasm }).then(resolve, reject);
  });
}
