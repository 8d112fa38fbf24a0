import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { BUILT_IN_GAMES } from "../../model/built-in.js";
import type { GameDefinition } from "../../model/definition.js";
import { GAME_FILE, gameChoiceOf, type Tab } from "../state.js";
import { useJob } from "../use-job.js";
import { CodeField } from "./code-field.js";
import { bindField, type Form, focusField, SelectField } from "./form.js";

interface Props {
  form: Form<Tab>;
  /** Which of the built-in games the tab can use. */
  canUse?: (game: GameDefinition) => boolean;
  /** A deck list may stand in for a game. */
  takesList?: boolean;
}

/** A choice of game, and the editor of the user's own. */
export function GameField({ form, canUse = () => true, takesList }: Props): ComponentChild {
  const { game } = form.fields;
  const builtIn = BUILT_IN_GAMES.get(game);
  const [copied, setCopied] = useState<string>();
  const text = useJob("file", "gameFile", copied === game ? gameChoiceOf(game, "") : undefined).result?.text;
  useLayoutEffect(() => {
    if (text === undefined) return;
    setCopied(undefined);
    form.set({ game: GAME_FILE, file: text });
    // The button that had the focus is about to go.
    focusField("file");
  }, [text]);

  const choices = [...BUILT_IN_GAMES]
    .filter(([, { definition }]) => canUse(definition))
    .map(([name, { definition }]): [string, string] => [name, definition.name]);
  if (takesList) choices.unshift(["", "A deck list"]);
  if (form.file !== "" || game === GAME_FILE) choices.push([GAME_FILE, "Your own game"]);
  return (
    <div class="game-field">
      <SelectField
        {...bindField(form, "game")}
        flag={game === "" ? undefined : `-g ${game.slice(0, 30)}`}
        choices={choices}
        hint={builtIn?.conventions}
        actions={
          builtIn && (
            <button type="button" onClick={() => setCopied(game)}>
              {form.file === "" ? "Edit its file" : "Replace your game"}
            </button>
          )
        }
      />
      {game === GAME_FILE && (
        <CodeField
          name="file"
          label="Game file"
          value={form.file}
          onChange={(file) => form.set({ file }, "file")}
          hint="Every tab can choose this game."
        />
      )}
    </div>
  );
}
