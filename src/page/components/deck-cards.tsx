import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import type { DeckCards, ListedCard } from "../answers/deck-cards.js";
import { parseTag, type Tag, tagLine, tagLines } from "../tag-text.js";
import { useJob } from "../use-job.js";
import { arrowStep } from "./button-grid.js";
import { type Binding, NO_AUTOCORRECT } from "./form.js";

/** The cards of a pasted deck. Ticking them is another way to type `tags`. */
export function DeckCardsView({ deck, tags }: { deck: string; tags: Binding }): ComponentChild {
  const { result, isDone } = useJob("list", "deckCards", deck);
  // The last reading stays until the next is there, so that typing does not shake the form.
  const latest = useRef<DeckCards | undefined>(undefined);
  if (isDone) latest.current = result;
  if (!latest.current) return null;
  const { read, leftOut } = latest.current;
  return (
    <details class="deck-cards" open>
      <summary>
        Cards read: {read.count}. Left out: {leftOut.cards.length > 0 ? leftOut.count : "none"}.
      </summary>
      <Tagger cards={read.cards} {...tags} />
      {leftOut.cards.length > 0 && (
        <p class="hint left-out">Left out: {leftOut.cards.map(({ count, name }) => `${count} ${name}`).join("; ")}</p>
      )}
    </details>
  );
}

const FIRST_TAG: Tag = { name: "Land", choices: [] };

function Tagger({ cards, value, onChange }: Binding & { cards: ListedCard[] }): ComponentChild {
  const lines = tagLines(value);
  const tags = lines.length > 0 ? lines.map(parseTag) : [FIRST_TAG];
  const [picked, pick] = useState(0);
  const place = Math.min(picked, tags.length - 1);
  const tag = tags[place];
  const nameField = useRef<HTMLInputElement>(null);
  const write = (changes: Partial<Tag>): void =>
    onChange(lines.toSpliced(place, 1, tagLine({ ...tag, ...changes })).join("\n"));
  const addTag = (): void => {
    onChange([...lines, tagLine({ name: `Group${lines.length + 1}`, choices: [] })].join("\n"));
    pick(lines.length);
    requestAnimationFrame(() => nameField.current?.select());
  };
  return (
    <>
      <div class="control">
        <label for="tag-name">Call the ticked cards</label>
        <input
          {...NO_AUTOCORRECT}
          ref={nameField}
          id="tag-name"
          type="text"
          value={tag.name}
          onInput={({ currentTarget }) => write({ name: currentTarget.value.replaceAll("=", "") })}
        />
      </div>
      <CardBoxes cards={cards} ticked={tag.choices} onChange={(choices) => write({ choices })} />
      {lines.length > 0 && (
        <div class="buttons" role="group" aria-label="Name to tick cards for">
          {tags.length > 1 &&
            tags.map(({ name }, index) => (
              <button type="button" aria-pressed={index === place} onClick={() => pick(index)}>
                {name || "…"}
              </button>
            ))}
          <button key="add" type="button" onClick={addTag}>
            Another name
          </button>
        </div>
      )}
    </>
  );
}

interface BoxesProps {
  cards: ListedCard[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

/** One stop for Tab, within which the arrow keys move. */
function CardBoxes({ cards, ticked, onChange }: BoxesProps): ComponentChild {
  const [focused, setFocused] = useState<string>();
  const choices = cards.flatMap(({ choice }) => choice ?? []);
  const stop = Math.max(0, choices.indexOf(focused ?? ""));
  const list = useRef<HTMLDivElement>(null);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    list.current!.querySelectorAll<HTMLElement>("input:enabled")[stop + step.across + step.down]?.focus();
  };
  return (
    <div class="card-boxes">
      <div ref={list} role="group" aria-label="Cards read" onKeyDown={onKeyDown}>
        {cards.map(({ name, count, choice = "" }) => (
          <label class="check">
            <input
              type="checkbox"
              disabled={choice === ""}
              tabIndex={choice === choices[stop] ? 0 : -1}
              checked={ticked.includes(choice)}
              onFocus={() => setFocused(choice)}
              onChange={() =>
                onChange(ticked.includes(choice) ? ticked.filter((other) => other !== choice) : [...ticked, choice])
              }
            />
            <span>
              <b>{count}</b> {name}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}
