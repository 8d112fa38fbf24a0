import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isPlainAscii } from "../../basics/printable.js";
import type { Answer } from "../answers/answer.js";
import type { JobState } from "../use-job.js";
import { AnswerBar } from "./answer-bar.js";
import { ChartView } from "./chart-view.js";
import { StopButtons } from "./stop-buttons.js";
import { TableView } from "./table-view.js";

interface Props {
  label: string;
  job: JobState<Answer>;
  /** Whether the tab has the buttons that stop the job. */
  hasOwnStop?: boolean;
}

/** A job's answer, or its progress. Without an answer it keeps its height, so that typing does not shake the page. */
export function AnswerView({ label, job, hasOwnStop }: Props): ComponentChild {
  const { result, fault, progress, timeLeft, wasStopped, isDone = false } = job;
  const content = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useEffect(() => {
    if (result) height.current = content.current!.offsetHeight;
  }, [result]);
  const section = useRef<HTMLElement>(null);
  const status = isDone ? "stopped." : `working… ${timeLeft ?? ""}`;
  const waiting = fault ? "No answer yet: see the marked field." : `${label}: ${status}`;
  return (
    <>
      <AnswerBar answer={section} gist={result?.gist ?? (fault && !fault.field ? fault.message : waiting)} />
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
          {fault?.field && (
            <div class="buttons">
              <button type="button" onClick={showMarkedField}>
                Show the field
              </button>
            </div>
          )}
          {timeLeft && (!isDone || wasStopped) && !hasOwnStop && <StopButtons job={job} again="Start again" />}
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

/** A long form can have it off the screen. */
function showMarkedField(): void {
  const control = document.querySelector<HTMLElement>('[aria-invalid="true"]');
  control?.focus();
  control?.scrollIntoView({ block: "center" });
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
      {downloads.slice(1).map(({ name }) => (
        <p class="hint">The command reads {name}. Download it to the folder where you run the command.</p>
      ))}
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
