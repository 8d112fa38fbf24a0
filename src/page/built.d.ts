/** The bundle of worker/main.ts, which build/browser.ts puts inside the page's script. Deflated, it takes half the room. */
declare const DEFLATED_WORKER_BASE64: string;
