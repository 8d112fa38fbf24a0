import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Desk } from "../../src/page/work/desk.js";
import type { Order, Report } from "../../src/page/work/messages.js";

let workers: FakeWorker[];

class FakeWorker {
  orders: unknown[] = [];
  isEnded = false;
  onmessage?: (event: { data: Report }) => void;
  onerror?: () => void;
  constructor() {
    workers.push(this);
  }
  postMessage(order: Order | "stop") {
    this.orders.push(order === "stop" ? order : order.input);
  }
  terminate() {
    this.isEnded = true;
  }
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers().stubGlobal("Worker", FakeWorker).stubGlobal("ANSWERER_SOURCE", "");
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** Asks for each input in turn, as typing does. */
function typed(...inputs: string[]) {
  const [desk, heard] = [new Desk(), [] as [string, Report][]];
  let drop: (() => void) | undefined;
  for (const input of inputs) {
    drop?.();
    drop = desk.ask({ job: "odds", input, threads: 1 }, (report) => heard.push([input, report]));
  }
  return heard;
}

test("a worker that stops in time is kept, and gets only the latest order", () => {
  const heard = typed("a", "ab", "abc");
  workers[0].onmessage!({ data: { result: "late", isDone: true } });
  vi.runAllTimers();
  workers[0].onmessage!({ data: { result: "fresh", isDone: true } });
  expect(workers).toMatchObject([{ orders: ["a", "stop", "abc"], isEnded: false }]);
  expect(heard).toEqual([["abc", { result: "fresh", isDone: true }]]);
});

test("one that does not is replaced", () => {
  typed("a", "ab");
  vi.runAllTimers();
  expect(workers).toMatchObject([
    { orders: ["a", "stop"], isEnded: true, onmessage: null },
    { orders: ["ab"], isEnded: false },
  ]);
});

test("a worker's death is told, not waited for", () => {
  const heard = typed("a");
  workers[0].onerror!();
  expect(heard).toMatchObject([["a", { isDone: true, fault: { message: expect.stringContaining("no workers") } }]]);
});
