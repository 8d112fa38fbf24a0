// Bundles that build/browser.ts puts inside the page's script. Deflated, they take half the room.

/** Of worker/main.ts. */
declare const DEFLATED_WORKER_BASE64: string;
/** Of editor/main.ts. */
declare const DEFLATED_EDITOR_BASE64: string;
