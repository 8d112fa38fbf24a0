// Builds the library for browsers, and the page. Both carry the kernel and the worker inside.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { type BuildOptions, build, type Metafile } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { notices } from "./notices.js";
import { without } from "./without.js";

interface Bundle {
  text: string;
  metafile: Metafile;
}

/** Needs the kernel and Cephes in dist/. Tells what went into the bundles. */
export async function buildForBrowsers(): Promise<Metafile[]> {
  const kernel = { KERNEL_BASE64: readFileSync("dist/kernel.wasm", "base64") };
  // A worker only counts and deals.
  const worker = await bundle(
    "src/worker.ts",
    { ...kernel, WORKER_SOURCE: "" },
    { plugins: [without(/^(?:yaml|marked|entities\/decode|built-cephes)$/)] },
  );
  const built = { ...kernel, WORKER_SOURCE: worker.text };
  const [library, pageWorker, editor, style] = await Promise.all([
    // In pieces, so that a bundler can leave the readers of workbooks and web pages until they are needed.
    build({
      ...forBrowsers("src/index.ts", built),
      format: "esm",
      splitting: true,
      outdir: "dist/browser",
      external: Object.keys(manifest.dependencies),
      metafile: true,
    }),
    // Tables are never coloured, and a pasted web page is read but never made into a tree.
    bundle("src/page/worker/main.ts", built, { plugins: [without(/^(?:@colors.*|domutils|domhandler)$/)] }),
    bundle("src/page/editor/main.ts", {}, { globalName: "editorLibrary" }),
    bundle("src/page/style/page.css", {}),
  ]);
  const script = await bundle("src/page/main.tsx", {
    DEFLATED_WORKER_BASE64: deflated(pageWorker),
    DEFLATED_EDITOR_BASE64: deflated(editor),
  });
  const inPage = [worker, pageWorker, editor, script].map(({ metafile }) => metafile);
  writeFileSync("dist/page.html", pageOf(script.text, editor.text, style.text, notices(inPage)));
  return [...inPage, library.metafile];
}

/** `texts` are the constants that the source only declares. */
function forBrowsers(entry: string, texts: Record<string, string>): BuildOptions {
  return {
    entryPoints: [entry],
    bundle: true,
    platform: "browser",
    target: ["chrome115", "firefox121", "safari16.4"],
    alias: { "built-cephes": "./dist/cephes.cjs" },
    define: Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, JSON.stringify(text)])),
    logLevel: "warning",
  };
}

/** One text that loads nothing else. */
async function bundle(entry: string, texts: Record<string, string>, options?: BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    ...forBrowsers(entry, texts),
    ...options,
    minify: true,
    metafile: true,
    write: false,
  });
  return { text: outputFiles[0].text, metafile };
}

function deflated({ text }: Bundle): string {
  return deflateRawSync(text, { level: 9 }).toString("base64");
}

function pageOf(code: string, editor: string, style: string, licences: string): string {
  // After "<!--", HTML may read past the script's end. It stands only in strings, where this means the same.
  const script = code.replaceAll("<!--", "\\x3c!--");
  const parts: Record<string, string> = {
    script: `<script>${script}</script>`,
    style: `<style>${style}</style>`,
    hashes: [script, editor].map((text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`).join(" "),
    licences: licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    version: manifest.version,
  };
  return readFileSync("src/page/page.html", "utf8").replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name]);
}
