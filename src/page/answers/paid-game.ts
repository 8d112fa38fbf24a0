// A game with the pays that the Hold tab's fields give it.

import { InputError } from "../../basics/errors.js";
import { quoted } from "../../basics/words.js";
import { loadGame } from "../../formats/game-file/load-game.js";
import { type Output, passage } from "../../formats/write/output.js";
import type { Command } from "../../formats/write/shell.js";
import { hasPays, PAY, parsePays } from "../pays.js";
import type { GameChoice } from "../state.js";
import { blamingField, type ChosenGame, chosenGame, FieldError, nonEmpty } from "./fields.js";

export type PaidChoice = GameChoice & { pays?: string };

export interface PaidGame extends ChosenGame {
  /** Those that give the command this game. */
  options: Command["options"];
  /** The same output, with a heading that tells of any changed pays. */
  headed: (output: Output) => Output;
}

export async function paidGame(choice: PaidChoice): Promise<PaidGame> {
  const chosen = await chosenGame(choice);
  const { definition } = chosen.game;
  const changes = [...parsePays(choice.pays ?? "")].flatMap(([rule, typed]) => {
    const line = hasPays(definition) ? definition.rules.findIndex(({ name }) => name === rule) : -1;
    if (line < 0) throw new FieldError({ field: "pays" }, new InputError(`this game has no pay for ${quoted(rule)}`));
    const was = definition.rules[line].score!;
    const pay = nonEmpty(typed) ?? was;
    if (!PAY.test(pay))
      throw new FieldError({ field: "pays", line }, new InputError("expected a number, such as 8 or 1.5"));
    // A setting's key is cut at these signs, so such a rule goes by its number.
    const key = /[.=]/.test(rule) ? line + 1 : rule;
    return Number(pay) === Number(was)
      ? []
      : { setting: `rules.${key}.score=${pay}`, words: `${rule} pays ${pay}, not ${was}` };
  });
  const set = changes.map(({ setting }) => setting);
  const options = { "-g": nonEmpty(choice.game), "--set": set };
  if (changes.length === 0) return { ...chosen, options, headed: (output) => output };

  const game = await blamingField("pays", () => loadGame({ game: options["-g"], set }));
  const headed = (output: Output): Output => ({
    ...output,
    view() {
      const [title, ...blocks] = output.view();
      const what = title.kind === "title" ? title.text.slice(definition.name.length) : "";
      return [
        passage("title", `${definition.name} with changed pays${what}`),
        passage("text", `${changes.map(({ words }) => words).join("; ")}.`),
        ...blocks,
      ];
    },
  });
  return { ...chosen, game, options, headed };
}
