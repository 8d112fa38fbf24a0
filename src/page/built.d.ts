/** The bundle of work/answerer.ts, which build/browser.ts puts inside the page's own. */
declare const ANSWERER_SOURCE: string;
