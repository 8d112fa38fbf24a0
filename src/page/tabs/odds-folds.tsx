// The fields of the Odds tab that are folded until they are wanted.

import type { ComponentChild } from "preact";
import { hasBottom, MULLIGANS, type MulliganRule } from "../../model/steps/mulligans.js";
import { CodeField } from "../components/code-field.js";
import { Reference } from "../components/examples.js";
import { type Fold, Folds } from "../components/folds.js";
import { bindField, CheckField, type Form, SelectField, TextField } from "../components/form.js";

type Props = { form: Form<"odds"> };

export function OddsFolds({ form }: Props): ComponentChild {
  const folds: Fold<"odds">[] = [
    { title: "Names", fields: ["tag"], content: <Names form={form} /> },
    { title: "Held cards", fields: ["hold", "dead"], content: <KnownCards form={form} /> },
    { title: "Mulligan", fields: ["mulligan", "keep", "bottom"], content: <Mulligan form={form} /> },
    { title: "Steps", fields: ["steps"], content: <Steps form={form} /> },
    { title: "Aim", fields: ["aim", "strategy"], content: <Aim form={form} /> },
  ];
  return <Folds form={form} folds={folds} />;
}

function Names({ form }: Props): ComponentChild {
  return (
    <TextField
      {...bindField(form, "tag")}
      flag="--tag"
      rows={Math.min(6, Math.max(2, form.fields.tag.split("\n").length))}
      placeholder={form.fields.game === "" ? "Land = Forest, Island" : "Honour = 10..A"}
      hint="One on each line."
    />
  );
}

function KnownCards({ form }: Props): ComponentChild {
  return (
    <>
      <TextField
        {...bindField(form, "hold")}
        flag="--hold"
        placeholder={form.fields.game === "" ? "2 Land, Spell" : "As Kh"}
        hint="In the hand already, as part of the draw."
      />
      <TextField {...bindField(form, "dead")} flag="--dead" placeholder="optional" hint="Out of the deck." />
    </>
  );
}

const RULES: Record<MulliganRule, string> = {
  london: "London: a new hand, then cards to the bottom",
  commander: "Commander: London, with the first one free",
  paris: "Paris: a new hand of one card fewer",
  pokemon: "Pokémon: a new hand, as often as it takes",
  hearthstone: "Hearthstone: replace some cards, once",
};

function Mulligan({ form }: Props): ComponentChild {
  const { mulligan, bottom } = form.fields;
  const rule = Object.hasOwn(MULLIGANS, mulligan) ? (mulligan as MulliganRule) : undefined;
  const isOfCards = rule === "hearthstone";
  const unchosen: [string, string][] = mulligan === "" ? [["", "Choose a rule"]] : [];
  return (
    <>
      <SelectField
        {...bindField(form, "mulligan")}
        flag="--mulligan"
        choices={[...unchosen, ...Object.entries(RULES)]}
      />
      <TextField
        {...bindField(form, "keep")}
        flag="--keep"
        placeholder={isOfCards ? "cost <= 2" : "2 <= Land <= 5"}
        hint={`Which ${isOfCards ? "cards" : "hands"}.${rule === "pokemon" ? "" : " Or add an aim, and leave it to best play."}`}
      />
      {((rule && hasBottom(rule)) || bottom !== "") && (
        <TextField {...bindField(form, "bottom")} flag="--bottom" placeholder="optional" />
      )}
    </>
  );
}

const STEPS: [string, string][] = [
  ["draw 3", "From the deck to the hand"],
  ["draw until A >= 1", "One card after another"],
  ["draw 2 to dealer", "To a pile of any name"],
  ["draw 0..4", "An answer for each number"],
  ["move not h to discard", "Out of the hand"],
  ["let total = sum(pips)", "Names a question"],
  ["set wins = wins + 1", "Keeps a number"],
  ["if hand < 5: draw", "Or an indented block; else"],
  ["repeat 3: draw", "Also while, break and stop"],
  ["if best: draw", "The player decides, for an aim"],
  ["move best 0..5 to deck", "The player picks the cards"],
];

function Steps({ form }: Props): ComponentChild {
  return (
    <>
      <CodeField
        {...bindField(form, "steps")}
        flag="--steps"
        placeholder={form.fields.game === "" ? "draw until Land >= 4" : "draw until A"}
        hint="Played after the draw, and before the question."
      />
      <Reference title="What a step can say" entries={STEPS} isFolded />
    </>
  );
}

function Aim({ form }: Props): ComponentChild {
  return (
    <>
      <TextField
        {...bindField(form, "aim")}
        flag="--aim"
        placeholder="a question"
        hint={'The player makes its mean or chance highest, in a mulligan and wherever a step says "best".'}
      />
      <CheckField {...bindField(form, "strategy")} flag="--strategy" />
    </>
  );
}
