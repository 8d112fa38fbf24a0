import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { host } from "#host";
import { InputError } from "../../../src/basics/errors.js";
import { type JobKind, runTimed, type Slice, type UnitRange, wholeJobKind } from "../../../src/engine/work/job.js";
import { runJob, runWhole } from "../../../src/engine/work/run-job.js";
import { checkpoint } from "../../../src/host/checkpoint.js";

// Time is made up and the workers run in this thread, so that every run of these tests goes the same way.

let clock = 0;
let workers: { orders: number; isStopped: boolean }[] = [];

/** From this unit on, each takes a second. Before it, each takes a millisecond. */
let firstSlowUnit = Infinity;

function doUnits(first: number, count: number) {
  const units = range(first + count, first);
  for (const unit of units) {
    clock += unit < firstSlowUnit ? 1 : 1000;
    checkpoint(1000);
  }
  return units;
}

/** Its part is the units that it did. */
const UNITS: JobKind<null, number[]> = { name: "units", prepare: () => doUnits };

const job = (end: number, first = 0) => ({ kind: UNITS, spec: null, first, end });
const range = (end: number, first = 0) => Array.from({ length: end - first }, (_, index) => first + index);

/** Every other answer is late, so that slices come back out of order. */
function fakeWorkers(diesAtOrder = Infinity) {
  vi.spyOn(host, "startWorker").mockImplementation((_, listener) => {
    const worker = { orders: 0, isStopped: false };
    workers.push(worker);
    setImmediate(() => listener.onMessage({ ready: true }));
    return {
      post(order) {
        if (++worker.orders === diesAtOrder) return listener.onDeath(new Error("lost"));
        const slice = runTimed(doUnits, order as UnitRange);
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
  firstSlowUnit = Infinity;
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
])(
  "with threads: %s, a long job starts %i workers, and yields every unit once and in order",
  async (threads, count) => {
    expect(await unitsOf(runJob(job(5000, 17), { threads }))).toEqual(range(5000, 17));
    expect(workers.map(({ orders, isStopped }) => orders > 0 && isStopped)).toEqual(Array(count).fill(true));
  },
);

test.each([0, 1, 100])("a job of %i ms starts no worker", async (units) => {
  expect(await unitsOf(runJob(job(units), {}))).toEqual(range(units));
  expect(workers).toEqual([]);
});

test("a stream that has moved to a worker stays one slice ahead of its reader", async () => {
  firstSlowUnit = 3;
  const units: number[] = [];
  let slices = 0;
  for await (const { part } of runJob({ ...job(Infinity), isStream: true }, {})) {
    await new Promise((resolve) => setTimeout(resolve, 15));
    slices += workers.length;
    if (units.push(...part) >= 8) break;
  }
  expect(units).toEqual(range(8));
  expect(workers).toEqual([{ orders: slices + 1, isStopped: true }]);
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

test.each([
  [0, 1],
  [0, 3],
  [100, 1],
  [400, 3],
])("where units turn slow at %i, %i workers take the job over, and no unit is lost", async (first, threads) => {
  firstSlowUnit = first;
  expect(await unitsOf(runJob(job(first + 20), { threads }))).toEqual(range(first + 20));
  expect(workers.map(({ isStopped }) => isStopped)).toEqual(Array(threads).fill(true));
});

/** They send this one message, and never finish anything. */
function stalledWorkers(message?: object) {
  const stop = vi.fn();
  vi.spyOn(host, "startWorker").mockImplementation((_, listener) => {
    if (message) setImmediate(() => listener.onMessage(message));
    return { post() {}, stop };
  });
  return stop;
}

test("while a worker prepares, its progress is told, and an abort ends it and rejects", async () => {
  firstSlowUnit = 0;
  const stop = stalledWorkers({ prepared: 0.25 });
  const controller = new AbortController();
  const slices = runJob(job(1), { signal: controller.signal }, (share) => share === 0.25 && controller.abort("enough"));
  await expect(unitsOf(slices)).rejects.toBe("enough");
  expect(stop).toHaveBeenCalledOnce();
});

test("where no worker ever starts, the calling thread does slow units after all", async () => {
  firstSlowUnit = 0;
  stalledWorkers();
  expect(await unitsOf(runJob(job(3), {}, () => (clock += 2000)))).toEqual(range(3));
});

test("input that a worker refuses is bad input", async () => {
  firstSlowUnit = 0;
  stalledWorkers({ refusal: "too large" });
  await expect(unitsOf(runJob(job(3), {}))).rejects.toEqual(new InputError("too large"));
});

test("a computation that yields stays on the calling thread, tells its progress, and can be aborted", async () => {
  const kind = wholeJobKind("steps", function* (steps: number) {
    for (let step = 0; step < steps; step++, clock += 100) yield step / steps;
    return "done";
  });
  const shares: number[] = [];
  expect(await runWhole(kind, 4, { onProgress: ({ done }) => shares.push(done) })).toBe("done");
  expect([shares.filter(Boolean), workers]).toEqual([[0.25, 0.5, 0.75], []]);
  const controller = new AbortController();
  const work = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  await expect(runWhole(kind, Infinity, work)).rejects.toBe("enough");
});
