import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WorkerClient } from "../../src/page/worker/client.js";
import type { JobRequest, JobUpdate } from "../../src/page/worker/messages.js";

let workers: FakeWorker[];

class FakeWorker {
  requests: unknown[] = [];
  isEnded = false;
  onmessage?: (event: { data: JobUpdate }) => void;
  onerror?: () => void;
  constructor() {
    workers.push(this);
  }
  postMessage(request: JobRequest | "stop") {
    this.requests.push(request === "stop" ? request : request.input);
  }
  terminate() {
    this.isEnded = true;
  }
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers().stubGlobal("Worker", FakeWorker);
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** Asks for each input in turn, as typing does. */
function typed(...inputs: string[]) {
  const [client, updates] = [new WorkerClient(), [] as [string, JobUpdate][]];
  let cancel: (() => void) | undefined;
  for (const input of inputs) {
    cancel?.();
    cancel = client.submit({ job: "odds", input, threads: 1 }, (update) => updates.push([input, update]));
  }
  return updates;
}

test("a worker that stops in time is kept, and gets only the latest request", () => {
  const updates = typed("a", "ab", "abc");
  workers[0].onmessage!({ data: { result: "late", isDone: true } });
  vi.runAllTimers();
  workers[0].onmessage!({ data: { result: "fresh", isDone: true } });
  expect(workers).toMatchObject([{ requests: ["a", "stop", "abc"], isEnded: false }]);
  expect(updates).toEqual([["abc", { result: "fresh", isDone: true }]]);
});

test("one that does not is replaced", () => {
  typed("a", "ab");
  vi.runAllTimers();
  expect(workers).toMatchObject([
    { requests: ["a", "stop"], isEnded: true, onmessage: null },
    { requests: ["ab"], isEnded: false },
  ]);
});

test("a worker's death is told, not waited for", () => {
  const updates = typed("a");
  workers[0].onerror!();
  expect(updates).toMatchObject([["a", { isDone: true, fault: { message: expect.stringContaining("no workers") } }]]);
});
