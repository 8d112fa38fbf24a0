import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { AnswerView } from "../components/answer-view.js";
import { DeckField } from "../components/deck-field.js";
import { Examples, Reference } from "../components/examples.js";
import { bindField, CheckField, FaultContext, type Form, TextField } from "../components/form.js";
import { GameField } from "../components/game-field.js";
import { type Fields, gameChoiceOf } from "../state.js";
import { useJob } from "../use-job.js";
import { EXAMPLES } from "./odds-examples.js";
import { OddsFolds } from "./odds-folds.js";

const LANGUAGE: [string, string][] = [
  ['A, hearts, Land, "Sol Ring"', "How many such are drawn"],
  ["count(7), count(J..A)", "The same, for any choice"],
  ["count(h and not A)", "Choices join with and, or, not"],
  ["count(A in hand)", "Those that fell in one pile"],
  ["sum(rank), min(…), max(…)", "Of rank, or a list's column"],
  ["distinct(suit), most(rank)", "Kinds; the largest group"],
  ["run(rank)", "The longest straight"],
  ["shape(suit) = 4-3-3-3", "The sizes of the groups"],
  ["first(A), streak(suit)", "About the order of the draws"],
  ["score, rule >= Flush", "The game's verdict"],
  ["+ - * %  = != < <= > >=", "Sums; comparisons chain"],
  ["not, and, or", "A and K is an ace and a king"],
];

export function OddsTab({ form }: { form: Form<"odds"> }): ComponentChild {
  const { fields } = form;
  const input = { ...fields, ...gameChoiceOf(fields.game, form.file) };
  const job = useJob("main", "odds", { ...input, strategy: "" });
  const wantsStrategy = fields.strategy !== "";
  const strategy = useJob(
    "side",
    "odds",
    wantsStrategy ? { ...input, question: "", given: "", explain: "" } : undefined,
  );
  const isList = fields.game === "";
  // An example starts afresh, with the empty folds closed.
  const [examplesChosen, setExamplesChosen] = useState(0);
  const setExample: typeof form.set = (example) => {
    setExamplesChosen(examplesChosen + 1);
    form.set(example);
  };
  return (
    <div class="beside odds">
      <Examples form={{ ...form, set: setExample }} list={EXAMPLES} />
      <div class="form">
        <FaultContext value={[job.fault]}>
          <GameField form={form} takesList />
          {isList && <DeckField form={form} examples={Object.values(EXAMPLES)} />}
          <div class="pair">
            <TextField {...bindField(form, "draw")} flag="--draw" placeholder={drawPlaceholder(fields)} />
            {isList && <TextField {...bindField(form, "deckSize")} flag="--deck-size" placeholder="optional" />}
          </div>
          <CheckField {...bindField(form, "replace")} flag="--replace" />
          <OddsFolds key={examplesChosen} form={form} />
          <TextField
            {...bindField(form, "question")}
            placeholder={fields.aim.trim()}
            hint="A condition gets its chance, and a number its distribution."
          />
          <TextField {...bindField(form, "given")} flag="--given" placeholder="optional" />
          <CheckField {...bindField(form, "explain")} flag="--explain" />
        </FaultContext>
      </div>
      <div class="answers">
        <AnswerView label="Answer" job={job} />
        {wantsStrategy && <AnswerView label="Strategy" job={strategy} />}
      </div>
      <Reference title="What a question can say" entries={LANGUAGE} />
    </div>
  );
}

/** What an empty field means, or else what it might say. */
function drawPlaceholder({ game, mulligan, steps }: Fields<"odds">): string {
  if (mulligan !== "") return "7";
  if (steps.trim() !== "") return "by the steps";
  return game === "" ? "7, or 7..12" : "the game's hand";
}
