import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { Example } from "../game-examples.js";
import { isDeckFile } from "../state.js";
import { DeckCardsView } from "./deck-cards.js";
import { bindField, type Form, TextField } from "./form.js";

/** These speak of one list's cards. */
const OF_ONE_DECK = ["deckSize", "tag"] as const;

/** A deck list. When the user replaces an example's, what the example said of it goes too. */
export function DeckField({ form, examples }: { form: Form<"odds">; examples: Example<"odds">[] }): ComponentChild {
  const { fields } = form;
  const origin = useRef<Example<"odds"> | undefined>(undefined);
  origin.current = examples.find(({ deck }) => deck === fields.deck) ?? origin.current;
  const isAllSelected = useRef(false);
  const noteSelection = ({ target }: Event): void => {
    const { selectionStart, selectionEnd, value } = target as HTMLTextAreaElement;
    isAllSelected.current = value.slice(selectionStart, selectionEnd).trim() === value.trim();
  };
  const onChange = (deck: string): void => {
    const isReplaced = isAllSelected.current || deck.trim() === "";
    const outdated = OF_ONE_DECK.filter((name) => isReplaced && fields[name] === origin.current?.[name]);
    if (isReplaced) origin.current = undefined;
    form.set({ deck, ...Object.fromEntries(outdated.map((name) => [name, ""])) }, "deck");
  };
  return (
    <>
      <div onBeforeInput={noteSelection}>
        <TextField
          {...bindField(form, "deck")}
          onChange={onChange}
          flag="--deck"
          rows={Math.min(6, Math.max(2, fields.deck.split("\n").length))}
          hint="Type it on one line, or paste an exported deck or a table."
        />
      </div>
      {isDeckFile(fields.deck) && <DeckCardsView deck={fields.deck} tags={bindField(form, "tag")} />}
    </>
  );
}
