// What the build makes of web/main.cpp. Of Emscripten's file system, only what the page uses is here.

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): { ino: number; mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

export interface Launch {
  /** The page's own address, for links to lead to. */
  page: string;
  link: string | null;
  /** A recovery file to go on with. */
  drawing: string | null;
  calm: boolean;
}

export interface Program {
  FS: FileSystem;
  /** To be set before the start. */
  launch: Launch;
  _startProgram(): void;
  /** Returns the seconds until the next turn is due, unless input comes sooner. */
  _takeTurn(): number;
  _finishWriting(): void;
}

export default function instantiate(settings: {
  page: object;
  preRun: ((program: { ENV: Record<string, string> }) => void)[];
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  printErr(line: string): void;
}): Promise<Program>;
