import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { host } from "#host";
import { type JobKind, runTimed, type Slice, type SliceOrder } from "../../../src/engine/work/job.js";
import { runJob } from "../../../src/engine/work/run-job.js";

// Time is made up and the workers run in this thread, so that every run of these tests goes the same way.

let clock = 0;
let workers: { orders: number; isStopped: boolean }[] = [];

/** Its part is the units that it did, each of which takes a millisecond. */
const UNITS: JobKind<null, number[]> = {
  name: "units",
  prepare: () => (first, count) => {
    clock += count;
    return Array.from({ length: count }, (_, index) => first + index);
  },
};

const job = (end: number, first = 0) => ({ kind: UNITS, spec: null, first, end });
const range = (end: number, first = 0) => Array.from({ length: end - first }, (_, index) => first + index);

/** Every other answer is late, so that slices come back out of order. */
function fakeWorkers(diesAtOrder = Infinity) {
  vi.spyOn(host, "startWorker").mockImplementation((_, listener) => {
    const worker = { orders: 0, isStopped: false };
    workers.push(worker);
    setImmediate(() => listener.onMessage(null));
    return {
      post(order) {
        if (++worker.orders === diesAtOrder) return listener.onDeath(new Error("lost"));
        const slice = runTimed(UNITS.prepare(null), order as SliceOrder);
        setTimeout(() => listener.onMessage(slice), worker.orders % 2 === 0 ? 0 : 5);
      },
      stop: () => Object.assign(worker, { isStopped: true }),
    };
  });
}

async function unitsOf(slices: AsyncIterable<Slice<number[]>>, afterEachSlice = (_done: number) => {}) {
  const units: number[] = [];
  for await (const { part } of slices) afterEachSlice(units.push(...part));
  return units;
}

beforeEach(() => {
  workers = [];
  vi.spyOn(host, "now").mockImplementation(() => clock);
  vi.spyOn(host, "coreCount").mockReturnValue(4);
  fakeWorkers();
});
afterEach(() => void vi.restoreAllMocks());

test.each([
  [undefined, 3],
  [1, 0],
  [2, 1],
  [7, 6],
])("with threads: %s, a long job starts %i workers, and yields every unit once and in order", async (threads, crew) => {
  expect(await unitsOf(runJob(job(5000, 17), { threads }))).toEqual(range(5000, 17));
  expect(workers.map(({ orders, isStopped }) => orders > 0 && isStopped)).toEqual(Array(crew).fill(true));
});

test.each([0, 1, 100])("a job of %i ms starts no worker", async (units) => {
  expect(await unitsOf(runJob(job(units), {}))).toEqual(range(units));
  expect(workers).toEqual([]);
});

test("slices grow to about 50 ms, and no further", async () => {
  const counts: number[] = [];
  for await (const { count } of runJob(job(400), { threads: 1 })) counts.push(count);
  expect([counts[0], Math.max(...counts)]).toEqual([1, 50]);
});

test("an abort leaves an unbroken first part, and dismisses the workers", async () => {
  const controller = new AbortController();
  const slices = runJob(job(1e6), { signal: controller.signal });
  const units = await unitsOf(slices, (done) => done > 2000 && controller.abort());
  expect(units.length).toBeLessThan(1e6);
  expect(units).toEqual(range(units.length));
  expect(workers.map(({ isStopped }) => isStopped)).toEqual([true, true, true]);
});

test("an abort before the start rejects with its reason", async () => {
  await expect(unitsOf(runJob(job(5), { signal: AbortSignal.abort("no") }))).rejects.toBe("no");
});

test("a reader that leaves early dismisses the workers", async () => {
  for await (const { first } of runJob(job(1e6), {})) if (first > 2000) break;
  expect(workers.map(({ isStopped }) => isStopped)).toEqual([true, true, true]);
});

test("a worker's death fails the job, and dismisses the others", async () => {
  fakeWorkers(2);
  await expect(unitsOf(runJob(job(5000), {}))).rejects.toThrow("lost");
  expect(workers.map(({ isStopped }) => isStopped)).toEqual([true, true, true]);
});

test.each([0, 1.5, 257])("%s threads are refused", async (threads) => {
  await expect(unitsOf(runJob(job(5), { threads }))).rejects.toThrow("threads must be a whole number");
});
