// The types of game.js, which Emscripten writes.

export interface MemoryFiles {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
}

export default function createGame(options: {
    page: object;
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}): Promise<{ FS: MemoryFiles; callMain(args: string[]): void }>;
