import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isPlainAscii } from "../../basics/printable.js";
import type { Answer } from "../answers/answer.js";
import type { JobState } from "../use-job.js";
import { AnswerBar } from "./answer-bar.js";
import { ChartView } from "./chart-view.js";
import { TableView } from "./table-view.js";

/** A job's answer, or its progress. Without an answer it keeps its height, so that typing does not shake the page. */
export function AnswerView({ label, job }: { label: string; job: JobState<Answer> }): ComponentChild {
  const { result, fault, progress, isDone = false } = job;
  const content = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useEffect(() => {
    if (result) height.current = content.current!.offsetHeight;
  }, [result]);
  const section = useRef<HTMLElement>(null);
  const waiting = fault ? "No answer yet: see the marked field." : isDone ? "Stopped." : "Working…";
  return (
    <>
      <AnswerBar answer={section} gist={result ? gistOf(result) : fault && !fault.field ? fault.message : waiting} />
      <section ref={section} class="answer" aria-label={label} aria-busy={!isDone}>
        {!isDone && <progress aria-label={`${label}: progress`} value={progress || undefined} />}
        <p class="visually-hidden" role="status">
          {isDone && result && headlineOf(result)}
        </p>
        <div ref={content} class="content" style={{ minHeight: result ? "" : `${height.current}px` }}>
          {result?.parts.map((part) => (
            <Part part={part} />
          ))}
          {result && <ExportBar {...result} />}
          {fault && !fault.field && (
            <p class="fault" role="alert">
              {fault.message}
            </p>
          )}
          {!result && (!fault || fault.field) && <p class="waiting">{waiting}</p>}
        </div>
      </section>
    </>
  );
}

/** What a screen reader says when an answer arrives: its titles and its large figures. */
function headlineOf({ parts }: Answer): string {
  return parts
    .flatMap((part) => {
      if (part.kind === "shares") return part.shares.map(({ name, figure }) => `${name} ${figure}`.trim());
      return part.kind === "title" ? [part.text] : [];
    })
    .join(". ");
}

/** Unless the answer has its own: the large figures, the cards to hold, or else the last title, which is what was asked. */
function gistOf({ parts, gist }: Answer): string {
  if (gist !== undefined) return gist;
  for (const part of parts) {
    if (part.kind === "shares") return `Answer: ${part.shares.map(({ figure }) => figure).join(" · ")}`;
    if (part.kind !== "hand") continue;
    const held = part.cards.filter(({ isHeld }) => isHeld).map(({ rank, suit }) => rank + suit);
    return `Hold ${held.join(" ") || "nothing"}`;
  }
  return parts.flatMap((part) => (part.kind === "title" ? part.text : [])).at(-1) ?? "";
}

function Part({ part }: { part: Answer["parts"][number] }): ComponentChild {
  if (part.kind === "table") return <TableView {...part} />;
  if (!("text" in part)) return <ChartView chart={part} />;
  if (part.kind === "title") return <h2>{part.text}</h2>;
  return part.kind === "verbatim" ? <pre tabIndex={0}>{part.text}</pre> : <p class={part.kind}>{part.text}</p>;
}

function ExportBar({ command, downloads }: Answer): ComponentChild {
  const [copied, setCopied] = useState<string>();
  // Plain HTTP has no clipboard. One click then selects the whole line.
  const copy = (): void =>
    void navigator.clipboard.writeText(command).then(
      () => setCopied(command),
      () => {},
    );
  return (
    <div class="export-bar">
      <code class="command">{command}</code>
      {isSecureContext && (
        <button type="button" onClick={copy}>
          {copied === command ? "Copied" : "Copy command"}
        </button>
      )}
      {downloads.map(({ name, text }, index) => (
        <button type="button" onClick={() => download(name, text)}>
          Download {index === 0 ? "CSV" : name}
        </button>
      ))}
    </div>
  );
}

function download(name: string, text: string): void {
  // As with -o: Excel misreads a CSV file beyond ASCII that has no byte order mark.
  const mark = name.endsWith(".csv") && !isPlainAscii(text.replaceAll("\n", "")) ? "\ufeff" : "";
  const href = URL.createObjectURL(new Blob([mark, text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
