import type { ComponentChild } from "preact";
import type { JobState } from "../use-job.js";

/** Two buttons, or a second tap on Stop would start the work again. */
export function StopButtons({ job, again }: { job: JobState<unknown>; again: string }): ComponentChild {
  return (
    <div class="buttons last">
      <button type="button" disabled={!job.isRunning} onClick={() => job.stop()}>
        Stop
      </button>
      <button type="button" disabled={!job.isDone} onClick={() => job.restart()}>
        {again}
      </button>
    </div>
  );
}
