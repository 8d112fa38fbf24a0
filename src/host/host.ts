/** All that the model, the engines and the library's features need from the machine that they run on. */
export interface Host {
  /** Milliseconds since some fixed moment. */
  now(): number;
  /** Lets waiting events in, such as Ctrl-C or a worker's message. */
  pause(): Promise<void>;

  /** Of the text in UTF-8, as lower-case hexadecimal digits. */
  sha256(text: string): string;

  /** The kernel, as WebAssembly. */
  kernelCode(): Uint8Array<ArrayBuffer>;
  /** The threads that can really run at once. */
  coreCount(): number;
  /** How much memory a count may take without bringing the program down. */
  spareBytes(): number;
  /** Starts worker.ts on another thread, with a copy of `workerData`. */
  startWorker<Message>(workerData: unknown, listener: WorkerListener<Message>): WorkerHandle;
  /** The other end, for worker.ts. `begin` gets that data and a function to reply with, and returns the message handler. */
  serve<Data, Message>(begin: (workerData: Data, post: (message: unknown) => void) => (message: Message) => void): void;

  hasFile(path: string): boolean;
  /** "-" is standard input. */
  openFile(path: string): OpenFile;

  // Libraries that take too long to load at every start.
  yaml(): typeof import("yaml");
  marked(): typeof import("marked");
  entities(): typeof import("entities/decode");
  cephes(): Cephes;
  detectEncoding(bytes: Uint8Array, candidates: string[]): string | undefined;
  /** For an encoding other than Unicode's; undefined if there is none of that name. */
  legacyDecoder(encoding: string): LegacyDecoder | undefined;
}

export interface WorkerListener<Message> {
  onMessage(message: Message): void;
  /** Called however the thread ends, perhaps also after `stop`. */
  onDeath(error: Error): void;
}

export interface WorkerHandle {
  post(message: unknown): void;
  stop(): void;
}

export interface OpenFile {
  /** 0 for a pipe. */
  size: number;
  /** The next bytes; none at the end. */
  read(): Uint8Array;
  close(): void;
}

/** Two functions of the Cephes library, in plain JavaScript. A result too small for a double is 0. */
export interface Cephes {
  ndtri(probability: number): number;
  igamc(shape: number, x: number): number;
}

/** Bytes that make no character become U+FFFD. */
export type LegacyDecoder = (bytes: Uint8Array, isLast: boolean) => string;

/** What "#host" is to the type check without Node. Everywhere else, package.json maps it to a real host. */
export declare const host: Host;
