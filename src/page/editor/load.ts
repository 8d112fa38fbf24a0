import { inflated } from "../inflate.js";
import type * as Library from "./main.js";

/** The global name under which build/browser.ts has the script put its exports. */
declare const editorLibrary: typeof Library;

let loading: Promise<typeof Library> | undefined;

/** The content security policy knows this script by its hash, as it does the page's own. */
export function loadEditor(): Promise<typeof Library> {
  loading ??= inflated(DEFLATED_EDITOR_BASE64)
    .text()
    .then((text) => {
      document.head.append(Object.assign(document.createElement("script"), { text }));
      return editorLibrary;
    });
  return loading;
}
