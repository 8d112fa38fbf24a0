// What build/browser.ts puts inside a bundle, so that nothing has to be fetched.

declare const KERNEL_BASE64: string;
/** The bundle of worker.ts. */
declare const WORKER_SOURCE: string;

declare module "built-cephes" {
  const cephes: import("../host.js").Cephes;
  export = cephes;
}
