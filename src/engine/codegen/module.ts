// A generated WebAssembly module: one function, its tables, and the functions that it calls. It runs in the memory of a
// kernel of its own, from COUNTS on.

import { COUNTS } from "../kernel/assembly/layout.js";
import { instantiate, type KernelExports, linked } from "../kernel/wasm.js";
import { bytesOf, type Code, END, i32, loopWhile, TYPES, unsigned, type ValueType, v128 } from "./instructions.js";

/** A local variable. Used as code, it reads its value. */
export type Local = readonly Code[] & { set(value: Code): Code };

type Table = Uint8Array | Uint16Array | Int32Array | Float64Array | BigInt64Array;
type Callee = (...values: number[]) => number | void;

interface Import {
  parameters: ValueType[];
  results: ValueType[];
  calleeOf: (kernel: KernelExports) => Callee;
}

export interface Instance {
  memory: ArrayBuffer;
  run(argument: number): number;
}

/** Anything longer would take more time to compile than it saves. */
const MOST_CODE_BYTES = 1 << 18;
const MOST_LOCALS = 20_000;
const UNROLLED_BYTES = 512;
const SECTIONS = { type: 1, import: 2, function: 3, export: 7, code: 10 };

export class ModuleBuilder {
  /** The function's one argument, an i32. */
  readonly argument = localAt(0);

  private readonly locals: ValueType[] = [];
  private readonly imports: Import[] = [];
  private readonly tables = new Map<number, Table>();
  private end: number = COUNTS;

  local(type: ValueType): Local {
    return localAt(this.locals.push(type));
  }

  /** The address of so many zero bytes, which are a whole number of cache lines. */
  reserve(bytes: number): number {
    const address = this.end;
    this.end += 64 * Math.ceil(bytes / 64);
    return address;
  }

  table(entries: Table): number {
    const address = this.reserve(entries.byteLength);
    this.tables.set(address, entries);
    return address;
  }

  /** For a table or reserved bytes, of which whole vectors are copied. `memory.copy` is a call, and takes longer. */
  copy(from: number, to: number, bytes: number): Code {
    const vectors = (offset: Code, first: number, end: number): Code =>
      Array.from({ length: Math.ceil((end - first) / 16) }, (_, index) =>
        v128.store(offset, to + first + 16 * index, v128.load(offset, from + first + 16 * index)),
      );
    const [offset, looped] = [this.local("i32"), bytes - (bytes % UNROLLED_BYTES)];
    const inLoop = [vectors(offset, 0, UNROLLED_BYTES), increase(offset, UNROLLED_BYTES)];
    return [
      looped > 0 ? [offset.set(i32.const(0)), loopWhile(i32.lt(offset, i32.const(looped)), inLoop)] : [],
      vectors(i32.const(0), looped, bytes),
    ];
  }

  /** Gives the code for a call. */
  import(parameters: ValueType[], results: ValueType[], calleeOf: Import["calleeOf"]): (...values: Code[]) => Code {
    const index = this.imports.push({ parameters, results, calleeOf }) - 1;
    return (...values) => [values, 0x10, unsigned(index)];
  }

  /** `body` must leave an i32. Undefined if it is too long, or this machine cannot run it. */
  build(body: Code): Instance | undefined {
    const code = bytesOf([body, END]);
    if (code.length > MOST_CODE_BYTES || this.locals.length > MOST_LOCALS) return undefined;
    const kernel = instantiate(this.end - COUNTS, () => {});
    if (!kernel) return undefined;
    const memory = kernel.memory.buffer;
    for (const [address, { buffer, byteOffset, byteLength }] of this.tables)
      new Uint8Array(memory).set(new Uint8Array(buffer, byteOffset, byteLength), address);
    const callees = this.imports.map(({ calleeOf }) => calleeOf(kernel));
    const { run } = linked<Pick<Instance, "run">>(this.binary(code), { host: { memory: kernel.memory }, callees });
    return { memory, run };
  }

  private binary(code: number[]): Uint8Array {
    const { imports, locals } = this;
    const typesOf = (types: ValueType[]): Code => vector(types.map((type) => TYPES[type]));
    const signatures = [...imports, { parameters: ["i32"], results: ["i32"] } satisfies Partial<Import>];
    const own = unsigned(imports.length);
    const sections: [id: number, entries: Code[]][] = [
      [SECTIONS.type, signatures.map(({ parameters, results }) => [0x60, typesOf(parameters), typesOf(results)])],
      [
        SECTIONS.import,
        [
          [name("host"), name("memory"), 0x02, 0x00, 1],
          ...imports.map((_, index) => [name("callees"), name(String(index)), 0x00, unsigned(index)]),
        ],
      ],
      [SECTIONS.function, [own]],
      [SECTIONS.export, [[name("run"), 0x00, own]]],
      [SECTIONS.code, [sized([vector(locals.map((type) => [1, TYPES[type]])), code])]],
    ];
    const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
    return Uint8Array.from(bytesOf([header, sections.map(([id, entries]) => [id, sized(vector(entries))])]));
  }
}

function localAt(index: number): Local {
  return Object.assign([0x20, unsigned(index)], { set: (value: Code): Code => [value, 0x21, unsigned(index)] });
}

/** For an i32. */
export function increase(local: Local, amount: Code | number): Code {
  return local.set(i32.add(local, typeof amount === "number" ? i32.const(amount) : amount));
}

const vector = (entries: Code[]): Code => [unsigned(entries.length), entries];
const sized = (content: Code): Code => vector(bytesOf(content));
const name = (ascii: string): Code => vector(Array.from(ascii, (letter) => letter.charCodeAt(0)));
