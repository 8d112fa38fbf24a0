import type { Order, Report } from "./messages.js";

/** A dropped job has this long to end by itself, which keeps the worker's tables and compiled code for the next. */
const GRACE_MS = 250;
const NO_WORKER = "The work could not be done: this browser or site allows no workers, or has run out of memory.";

interface Errand {
  order: Order;
  hear?: (report: Report) => void;
}

let address: string | undefined;

/** A worker for one place on the page. Only the latest order matters. */
export class Desk {
  private worker: Worker | undefined;
  private running: Errand | undefined;
  private waiting: Errand | undefined;
  private deadline: number | undefined;

  /** Gives the function that drops the order, after which nothing more is heard of it. Call it before asking again. */
  ask(order: Order, hear: (report: Report) => void): () => void {
    const errand: Errand = { order, hear };
    this.waiting = errand;
    if (!this.running) this.next();
    return () => {
      errand.hear = undefined;
      if (this.waiting === errand) this.waiting = undefined;
      if (this.running !== errand) return;
      this.stop();
      this.deadline = setTimeout(() => this.dismiss(), GRACE_MS);
    };
  }

  stop(): void {
    this.worker?.postMessage("stop");
  }

  private next(): void {
    clearTimeout(this.deadline);
    [this.running, this.waiting] = [this.waiting, undefined];
    if (!this.running) return;
    try {
      (this.worker ??= this.hire()).postMessage(this.running.order);
    } catch {
      this.fail();
    }
  }

  private hire(): Worker {
    address ??= URL.createObjectURL(new Blob([ANSWERER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      this.running?.hear?.(data);
      if (data.isDone) this.next();
    };
    worker.onerror = () => this.fail();
    return worker;
  }

  private fail(): void {
    this.running?.hear?.({ result: undefined, fault: { message: NO_WORKER }, isDone: true });
    this.dismiss();
  }

  private dismiss(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.next();
  }
}
