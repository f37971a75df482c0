// Both names are resolved to Emscripten's output by web/bundle/bundle.ts.

declare module 'shoal:module' {
  export default function createModule(options: object): Promise<Record<string, unknown>>;
}

declare module 'shoal:wasm' {
  /** The WebAssembly binary, compressed by xz. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// This package ships no types.
declare module 'subset-font' {
  export default function subsetFont(font: Buffer, text: string, options: object): Promise<Buffer>;
}
