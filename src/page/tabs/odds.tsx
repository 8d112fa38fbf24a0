import type { ComponentChild } from "preact";
import { AnswerView } from "../components/answer-view.js";
import { type ExampleList, Examples, Reference } from "../components/examples.js";
import { bindField, CheckField, FaultContext, type Form, TextField } from "../components/form.js";
import { GameField } from "../components/game-field.js";
import { DEFAULTS, gameChoiceOf } from "../state.js";
import { useJob } from "../use-job.js";

export const EXAMPLES: ExampleList<"odds"> = {
  "A hand to keep": DEFAULTS.odds,
  "How many lands?": { deck: "22..26 Land", deckSize: "60", draw: "7..14", question: "Land >= 4" },
  "A pasted deck": {
    deck: "Creatures (16)\n12 Goblin\n4 Dragon\n\nSpells (8)\n4 Lightning Bolt\n4 Shock\n\nLands (16)\n16 Mountain",
    draw: "7",
    question: 'Lands >= 2 and (Dragon or "Lightning Bolt")',
  },
  "A second ace": { game: "poker", question: "aces >= 2", given: "aces >= 1" },
  "Bridge points": { game: "poker", draw: "13", question: "4*A + 3*K + 2*Q + J" },
  "Suit shapes": { game: "poker", draw: "13", question: "shape(suit)" },
  "Prize cards": {
    deck: "12 Basic, 2 Key",
    deckSize: "60",
    draw: "hand=7, prizes=6",
    question: "count(Key in prizes)",
    given: "count(Basic in hand) >= 1",
  },
  "Three dice": { deck: "1..6", draw: "3", replace: "yes", question: "sum(rank)" },
  Birthdays: { deck: "1..365", draw: "10..40", replace: "yes", question: "most(rank) >= 2" },
  "A lottery": { deck: "1..49", draw: "6", question: "count(1..6)" },
};

const LANGUAGE: [string, string][] = [
  ['A, hearts, Land, "Sol Ring"', "How many such are drawn"],
  ["count(7), count(J..A)", "The same, for any choice"],
  ["count(h and not A)", "Choices join with and, or, not"],
  ["count(A in hand)", "Those that fell in one pile"],
  ["sum(rank), min(…), max(…)", "Of rank, or a list's column"],
  ["distinct(suit), most(rank)", "Kinds; the largest group"],
  ["run(rank)", "The longest straight"],
  ["shape(suit) = 4-3-3-3", "The sizes of the groups"],
  ["score, rule >= Flush", "The game's verdict"],
  ["+ - * %  = != < <= > >=", "Sums; comparisons chain"],
  ["not, and, or", "A and K is an ace and a king"],
];

export function OddsTab({ form }: { form: Form<"odds"> }): ComponentChild {
  const { fields } = form;
  const job = useJob("main", "odds", { ...fields, ...gameChoiceOf(fields.game, form.file) });
  const isList = fields.game === "";
  return (
    <div class="beside">
      <Examples form={form} list={EXAMPLES} />
      <div class="form">
        <FaultContext value={[job.fault]}>
          <GameField form={form} takesList />
          {isList && (
            <TextField
              {...bindField(form, "deck")}
              label="Deck list"
              flag="--deck"
              rows={Math.min(8, Math.max(2, fields.deck.split("\n").length))}
              hint="Type it on one line, or paste an exported deck or a table."
            />
          )}
          <div class="pair">
            <TextField
              {...bindField(form, "draw")}
              label="Cards drawn"
              flag="--draw"
              placeholder={isList ? "7, or 7..12" : "the game's hand"}
            />
            {isList && (
              <TextField
                {...bindField(form, "deckSize")}
                label="Fill up to"
                flag="--deck-size"
                placeholder="optional"
              />
            )}
          </div>
          <CheckField {...bindField(form, "replace")} label="Put each card back" flag="--replace" />
          <TextField
            {...bindField(form, "question")}
            label="Question"
            hint="A condition gets its chance, and a number its distribution."
          />
          <TextField {...bindField(form, "given")} label="Given that" flag="--given" placeholder="optional" />
        </FaultContext>
      </div>
      <div class="answers">
        <AnswerView label="Answer" job={job} />
      </div>
      <Reference title="What a question can say" entries={LANGUAGE} />
    </div>
  );
}
