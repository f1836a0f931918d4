// What apps/web/bundle.js lets a module import beside JavaScript.

declare module "*.css";

declare module "*.html" {
  const markup: string;
  export default markup;
}

declare module "built:worker.js" {
  const source: string;
  export default source;
}

declare module "built:*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** Emscripten's loader, as far as worker.js uses it. */
declare module "built:engine.mjs" {
  export interface Stream {
    tty?: { ops: { ioctl_tiocgwinsz(): [rows: number, columns: number] } };
    stream_ops: { write(stream: Stream, memory: Int8Array, start: number, length: number): number };
  }
  export interface FileSystem {
    chdir(path: string): void;
    writeFile(path: string, content: string | Uint8Array): void;
    open(path: string, mode: string): Stream;
    close(stream: Stream): void;
    getStream(descriptor: number): Stream;
  }
  export default function createProgram(options: {
    instantiateWasm(imports: WebAssembly.Imports, use: (made: WebAssembly.Instance) => void): void;
    locateFile(name: string): string;
  }): Promise<{ FS: FileSystem; callMain(args: string[]): number }>;
}
