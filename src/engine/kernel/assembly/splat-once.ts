import { SCRATCH } from "./layout";

/** A constant vector by way of memory. V8 rebuilds a true constant at each use, and keeps this one in a register. */
export function splatOnce(byte: u8): v128 {
  store<u8>(SCRATCH, byte);
  return v128.load8_splat(SCRATCH);
}
