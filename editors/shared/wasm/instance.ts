/** The functions of `server/wasm/src/exports.rs`. */
interface Exports {
  memory: WebAssembly.Memory;
  main(count: number, values: number): number;
  sudoku_buffer(length: number): number;
  sudoku_handle(): number;
  sudoku_work(): void;
  sudoku_solve(): number;
}

const PAGE_BYTES = 65_536;

/** The server's module, running. Between calls, its memory is all of its state. */
export class Instance {
  private constructor(private readonly exports: Exports) {}

  static async of(module: WebAssembly.Module): Promise<Instance> {
    const exports = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
    exports.main(0, 0);
    return new Instance(exports);
  }

  call(name: "sudoku_handle" | "sudoku_solve", text: string): string {
    const bytes = new TextEncoder().encode(text);
    this.buffer(bytes.length).set(bytes);
    return new TextDecoder().decode(this.buffer(this.exports[name]()));
  }

  work(): void {
    this.exports.sudoku_work();
  }

  copyMemory(): ArrayBuffer {
    return this.exports.memory.buffer.slice(0);
  }

  /** Becomes the instance that `copy` was taken from. */
  takeMemory(copy: ArrayBuffer): void {
    const { memory } = this.exports;
    memory.grow(Math.max(0, copy.byteLength - memory.buffer.byteLength) / PAGE_BYTES);
    new Uint8Array(memory.buffer).set(new Uint8Array(copy));
  }

  private buffer(length: number): Uint8Array {
    // The call may grow the memory, which replaces its buffer.
    const address = this.exports.sudoku_buffer(length) >>> 0;
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }
}
