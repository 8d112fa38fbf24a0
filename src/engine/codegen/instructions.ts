// The WebAssembly instructions that generated code uses, as functions of their operands. The opcodes are those of the
// core specification's binary format. Code is made of numbers alone, so no text of a user's can get into it.

/** A byte, a sequence, a block, a branch, or code that can only be written once all the rest is known. */
export type Code = number | readonly Code[] | Block | Branch | (() => Code);

export interface Block {
  header: number[];
  body: Code;
}

export interface Branch {
  opcode: number;
  target: Block;
}

export const TYPES = { i32: 0x7f, i64: 0x7e, f64: 0x7c } as const;
export type ValueType = keyof typeof TYPES;

const NO_RESULT = 0x40;
export const END = 0x0b;

/** LEB128. */
export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: bigint): number[] {
  const low = Number(value & 0x7fn);
  return value >= -0x40n && value < 0x40n ? [low] : [low | 0x80, ...signed(value >> 7n)];
}

const operator =
  (...opcode: number[]) =>
  (...operands: Code[]): Code => [operands, opcode];

/** Its address is the sum of a computed part and a fixed one. */
const access =
  (...opcode: number[]) =>
  (address: Code, offset: number, ...stored: Code[]): Code => [address, stored, opcode, 0, unsigned(offset)];

export const i32 = {
  const: (value: number): Code => [0x41, signed(BigInt(value | 0))],
  load: access(0x28),
  load8: access(0x2d),
  load16: access(0x2f),
  store: access(0x36),
  store8: access(0x3a),
  store16: access(0x3b),
  eqz: operator(0x45),
  eq: operator(0x46),
  ne: operator(0x47),
  lt: operator(0x48),
  ltUnsigned: operator(0x49),
  gt: operator(0x4a),
  add: operator(0x6a),
  sub: operator(0x6b),
  mul: operator(0x6c),
  remUnsigned: operator(0x70),
  and: operator(0x71),
  or: operator(0x72),
  shl: operator(0x74),
  fromI64: operator(0xa7),
};

export const i64 = {
  const: (value: number | bigint): Code => [0x42, signed(BigInt.asIntN(64, BigInt(value)))],
  load: access(0x29),
  load32: access(0x35),
  store: access(0x37),
  eq: operator(0x51),
  ne: operator(0x52),
  lt: operator(0x53),
  gt: operator(0x55),
  gtUnsigned: operator(0x56),
  le: operator(0x57),
  ge: operator(0x59),
  add: operator(0x7c),
  sub: operator(0x7d),
  mul: operator(0x7e),
  div: operator(0x7f),
  rem: operator(0x81),
  and: operator(0x83),
  shr: operator(0x87),
  shrUnsigned: operator(0x88),
  fromI32: operator(0xad),
  fromF64: operator(0xb0),
};

export const f64 = {
  load: access(0x2b),
  store: access(0x39),
  gt: operator(0x64),
  abs: operator(0x99),
  add: operator(0xa0),
  mul: operator(0xa2),
  fromI32: operator(0xb7),
  fromI64: operator(0xb9),
};

export const v128 = { load: access(0xfd, 0x00), store: access(0xfd, 0x0b) };

/** Without a branch. All three are worked out, the condition last. */
export const select = (ifTrue: Code, ifFalse: Code, condition: Code): Code => [ifTrue, ifFalse, condition, 0x1b];

/** The address of a value's entry of 16 bytes, in a table with so many bits of entries. It is Fibonacci hashing. */
export function hashed(value: Code, bits: number): Code {
  const hash = i64.shrUnsigned(i64.mul(value, i64.const(0x9e3779b97f4a7c15n)), i64.const(64 - bits));
  return i32.shl(i32.fromI64(hash), i32.const(4));
}

function labelled(opcode: number, bodyOf: (label: Block) => Code): Block {
  const label: Block = { header: [opcode, NO_RESULT], body: [] };
  label.body = bodyOf(label);
  return label;
}

/** A branch to a block leaves it, and one to a loop starts it again. */
export const block = (bodyOf: (end: Block) => Code): Code => labelled(0x02, bodyOf);
export const loop = (bodyOf: (start: Block) => Code): Code => labelled(0x03, bodyOf);
export const branch = (target: Block): Code => ({ opcode: 0x0c, target });
export const branchIf = (target: Block, condition: Code): Code => [condition, { opcode: 0x0d, target }];

export const returnWith = operator(0x0f);

export function when(condition: Code, then: Code, otherwise?: Code, result?: ValueType): Code {
  const body = otherwise === undefined ? then : [then, 0x05, otherwise];
  return [condition, { header: [0x04, result ? TYPES[result] : NO_RESULT], body }];
}

export function loopWhile(condition: Code, body: Code): Code {
  return when(
    condition,
    loop((start) => [body, branchIf(start, condition)]),
  );
}

export function bytesOf(whole: Code): number[] {
  const bytes: number[] = [];
  const open: Block[] = [];
  const write = (code: Code): void => {
    if (typeof code === "number") bytes.push(code);
    else if (typeof code === "function") write(code());
    else if ("target" in code) bytes.push(code.opcode, ...unsigned(open.length - 1 - open.lastIndexOf(code.target)));
    else if ("header" in code) {
      open.push(code);
      write([code.header, code.body, END]);
      open.pop();
    } else code.forEach(write);
  };
  write(whole);
  return bytes;
}
