// One instance of the engine. This is the only file that knows of pointers; wasm/exports.c is the other side.
import type { Bits, Outcome, Query } from "./snapshot.ts";
import { RecordedZone } from "./time-zone.ts";

type Pointer = number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): Pointer;
  release(block: Pointer): void;
  command(count: number, words: Pointer): number;
  start(count: number, words: Pointer, source: Pointer, length: number, setup: number, check: number): Pointer;
  end(engine: Pointer): void;
  run(engine: Pointer, step: number, canSuspend: boolean): number;
  steps(engine: Pointer): number;
  outcome(engine: Pointer): Pointer;
  snapshot(engine: Pointer, requests: Pointer, count: number): Pointer;
  bits(engine: Pointer, word: Pointer, flip: number): Pointer;
  profile(index: number, part: number): Pointer;
  survey(engine: Pointer): Pointer;
}

export interface Host {
  /** `stream` is 1 or 2, as file descriptors go. The bytes are the engine's, and last only for this call. */
  write(stream: number, bytes: Uint8Array): void;
  clock(): number;
  /** The quick module is in a call that is too long or too deep for a page. If this returns, the call goes on. */
  mustSuspend?(): void;
  /** One that other instances of the same run share. */
  zone?: RecordedZone;
  /** Fills `bytes` with more of a file. Gives their count, or -1. */
  read?(path: string, bytes: Uint8Array): number;
}

export interface Program {
  /** The command's arguments, without the file's content. */
  words: string[];
  setup: string;
  code: string;
  check: string;
}

interface Block {
  address: Pointer;
  size: number;
}

/** A copy of the memory up to `end`, but for its idle blocks. */
export interface Image {
  engine: Pointer;
  end: Pointer;
  gaps: Block[];
  bytes: Uint8Array;
}

/** Frees it at once, where the runtime can. The collector would take its time. */
export function discard({ bytes }: Image): void {
  (bytes.buffer as { transfer?(length: number): unknown }).transfer?.(0);
}

function* partsOf({ end, gaps }: Image): Generator<{ address: Pointer; at: number; length: number }> {
  let address = 0;
  let at = 0;
  for (const gap of [...gaps, { address: end, size: 0 }]) {
    const length = gap.address - address;
    yield { address, at, length };
    at += length;
    address = gap.address + gap.size;
  }
}

// In the order of shapelab.h's ShapelabStatus and ShapelabRequestKind.
const STATUSES = ["paused", "frozen", "finished", "failed"] as const;
const [OPEN_OBJECT, OPEN_MAP, COMPARE] = [0, 1, 2];
export type Status = (typeof STATUSES)[number];

const ZONE_NAME_SIZE = 64;
const PAGE_BYTES = 65536;

const uncalled = /* @__PURE__ */ new Proxy({}, { get: () => () => 0 });

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });
export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);

export class Machine {
  readonly #exports: Exports;
  readonly #lent: Pointer[] = [];
  readonly #idle: Block[] = [];
  #engine: Pointer = 0;
  readonly #module: WebAssembly.Module;
  #host: Host & { zone: RecordedZone };

  constructor(module: WebAssembly.Module, host: Host) {
    this.#module = module;
    this.#host = { zone: new RecordedZone(), ...host };
    const instance = new WebAssembly.Instance(module, {
      host: {
        write: (_: Pointer, stream: number, bytes: Pointer, length: number) =>
          this.#host.write(stream, this.#bytes(bytes, length)),
        clock: () => this.#host.clock(),
        must_suspend: () => this.#host.mustSuspend?.(),
        time_zone: (_: Pointer, time: number, name: Pointer) => {
          const { zone } = this.#host;
          // The buffer comes zeroed, and keeps its last byte.
          if (name) new TextEncoder().encodeInto(zone.nameAt(time), this.#bytes(name, ZONE_NAME_SIZE - 1));
          return zone.offsetAt(time);
        },
        read: (_: Pointer, path: Pointer, bytes: Pointer, room: number) =>
          this.#host.read?.(this.#string(path), this.#bytes(bytes, room)),
        idle: (address: Pointer, size: number) => this.#idle.push({ address, size }),
        abort: (message: Pointer) => {
          throw new WebAssembly.RuntimeError(this.#string(message));
        },
      },
      // Some versions of Emscripten's libc import system calls that the engine never makes. Nor does the quick
      // module suspend.
      wasi_snapshot_preview1: uncalled,
      asyncify: uncalled,
    });
    this.#exports = instance.exports as unknown as Exports;
    this.#exports._initialize();
  }

  /** Runs the whole `shapelab` command, and gives its exit status. */
  command(words: string[]): number {
    return this.#exports.command(words.length, this.#lendWords(words));
  }

  /** Each profile's name, label and V8 version. */
  profiles(): string[][] {
    const found: string[][] = [];
    while (this.#exports.profile(found.length, 0)) {
      found.push([0, 1, 2].map((part) => this.#string(this.#exports.profile(found.length, part))));
    }
    return found;
  }

  /** Starts a program afresh. If its options are wrong, writes why and gives false. */
  start({ words, setup, code, check }: Program): boolean {
    if (this.#engine) this.#exports.end(this.#engine);
    const source = encode(setup + code + check);
    const hidden = [encode(setup).length, encode(check).length] as const;
    this.#engine = this.#exports.start(
      words.length,
      this.#lendWords(words),
      this.#lend(source),
      source.length,
      ...hidden,
    );
    this.#takeBack();
    return this.#engine !== 0;
  }

  /** Runs one slice, and no further than `step`. */
  run(step = -1): Status {
    return STATUSES[this.#exports.run(this.#engine, step, "asyncify_start_unwind" in this.#exports)];
  }

  get steps(): number {
    return this.#engine && this.#exports.steps(this.#engine);
  }

  outcome(): Omit<Outcome, "console"> {
    return JSON.parse(this.#answer(this.#exports.outcome(this.#engine)));
  }

  /** As JSON. */
  snapshot({ open = [], openMaps = [], windows = [], compare }: Query): string {
    const requests = [
      ...windows.map(({ object, from }) => [OPEN_OBJECT, object, from]),
      ...open.map((object) => [OPEN_OBJECT, object, 0]),
      ...openMaps.map((map) => [OPEN_MAP, map, 0]),
      ...(compare ? [[COMPARE, ...compare]] : []),
    ];
    return this.#answer(this.#exports.snapshot(this.#engine, this.#lendNumbers(requests.flat()), requests.length));
  }

  bits(word: string, flip: number): Bits {
    return JSON.parse(this.#answer(this.#exports.bits(this.#engine, this.#lendString(word), flip)));
  }

  /** The bytes of its memory, which never shrinks. */
  get capacity(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** The bytes that an image would take now. */
  get size(): number {
    return this.#survey().size;
  }

  /** Between slices even a paused stack is in memory, so that is the whole state. Reusing an image saves most of the time. */
  save(replaced?: Image): Image {
    const { end, gaps, size } = this.#survey();
    gaps.sort((a, b) => a.address - b.address);
    if (replaced && replaced.bytes.length < size) discard(replaced);
    const bytes = replaced && replaced.bytes.length >= size ? replaced.bytes : new Uint8Array(size);
    const image = { engine: this.#engine, end, gaps, bytes };
    for (const { address, at, length } of partsOf(image)) image.bytes.set(this.#bytes(address, length), at);
    return image;
  }

  restore(image: Image): void {
    const { memory } = this.#exports;
    const missing = image.end - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
    for (const { address, at, length } of partsOf(image)) {
      this.#bytes(address, length).set(image.bytes.subarray(at, at + length));
    }
    this.#engine = image.engine;
  }

  /** Gives the machine that goes on: the other, if it has more memory that would else lie idle. */
  moveInto(other: Machine): Machine {
    if (other.#module !== this.#module || other.capacity <= this.capacity) return this;
    other.#host = this.#host;
    const image = this.save();
    other.restore(image);
    discard(image);
    return other;
  }

  #survey(): { end: Pointer; gaps: Block[]; size: number } {
    const end = this.#exports.survey(this.#engine);
    const gaps = this.#idle.splice(0);
    return { end, gaps, size: gaps.reduce((left, gap) => left - gap.size, end) };
  }

  #bytes(address: Pointer, length?: number): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer, address, length);
  }

  #string(address: Pointer): string {
    return decode(this.#bytes(address, this.#bytes(address).indexOf(0)));
  }

  #answer(address: Pointer): string {
    this.#takeBack();
    return this.#string(address);
  }

  /** Copies an argument in, until the next #takeBack. */
  #lend(bytes: Uint8Array): Pointer {
    const address = this.#exports.allocate(bytes.length + 1);
    this.#bytes(address, bytes.length).set(bytes);
    this.#lent.push(address);
    return address;
  }

  #lendString(text: string): Pointer {
    return this.#lend(encode(`${text}\0`));
  }

  #lendNumbers(numbers: number[]): Pointer {
    return this.#lend(new Uint8Array(new Uint32Array(numbers).buffer));
  }

  #lendWords(words: string[]): Pointer {
    return this.#lendNumbers(words.map((word) => this.#lendString(word)));
  }

  #takeBack(): void {
    for (const address of this.#lent.splice(0)) this.#exports.release(address);
  }
}
