import { readFileSync } from 'node:fs';
import { build, type Format, type Plugin } from 'esbuild';

export interface Bundle {
  text: string;
  /** The npm packages that went into it. */
  packages: string[];
}

function emscriptenOutput(modulePath: string): Plugin {
  return {
    name: 'emscripten-output',
    setup(bundler): void {
      bundler.onResolve({ filter: /^shoal:module$/ }, () => ({ path: modulePath }));
      bundler.onResolve({ filter: /^shoal:wasm$/ }, () => ({ path: 'wasm', namespace: 'shoal' }));
      bundler.onLoad({ filter: /^wasm$/, namespace: 'shoal' }, () => ({
        contents: readFileSync(modulePath.replace(/\.js$/, '.wasm.xz')),
        loader: 'binary',
      }));
    },
  };
}

/** One script that holds an entry point, its packages, and an Emscripten module with its WebAssembly. */
export async function bundle(entry: string, modulePath: string, format: Format): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // Node prints the line that an uncaught error came from.
    lineLimit: 400,
    write: false,
    metafile: true,
    format,
    target: 'es2022',
    legalComments: 'none',
    // Emscripten uses it only to find a separate .wasm file, and there is none.
    define: { 'import.meta.url': '""' },
    plugins: [emscriptenOutput(modulePath)],
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  return { text: outputFiles.map((file) => file.text).join(''), packages: [...new Set(packages)] };
}
