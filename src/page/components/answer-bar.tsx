import type { ComponentChild, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An answer is in sight once this many pixels of it are. */
const HEAD = 150;

/** While an answer lies below the screen, as under a phone's form, its gist stays at the bottom edge and leads to it. */
export function AnswerBar({ answer, gist }: { answer: RefObject<HTMLElement | null>; gist: string }): ComponentChild {
  const [isBelow, setBelow] = useState(false);
  useLayoutEffect(() => {
    // All that is above the screen counts as in sight.
    const rootMargin = `1000000px 0px -${HEAD}px`;
    const observer = new IntersectionObserver((entries) => setBelow(!entries.at(-1)!.isIntersecting), { rootMargin });
    observer.observe(answer.current!);
    return () => observer.disconnect();
  }, []);
  return (
    isBelow && (
      <button
        type="button"
        class="answer-bar"
        aria-label="Go to the answer"
        onClick={() => answer.current!.scrollIntoView()}
      >
        <span>{gist}</span>
      </button>
    )
  );
}
