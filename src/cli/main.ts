import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { CASES } from "./commands/cases.js";
import { CHECK } from "./commands/check.js";
import { DEAL } from "./commands/deal.js";
import { ENUMERATE } from "./commands/enumerate.js";
import { EQUITY } from "./commands/equity.js";
import { GAMES } from "./commands/games.js";
import { JUDGE } from "./commands/judge.js";
import { MERGE } from "./commands/merge.js";
import { REPORT } from "./commands/report.js";
import { SCORE } from "./commands/score.js";
import { SIMULATE } from "./commands/simulate.js";
import { reportFailure } from "./failure.js";

const program = new Command("cardstats")
  .description("How likely card hands are: exact counts and seeded simulations, for any deck and any rules.")
  .version(manifest.version)
  // reportFailure words the errors of usage too.
  .configureOutput({ outputError: () => {} })
  .exitOverride();

function addExamples(command: Command, examples: string[]): void {
  command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  cardstats ${example}`).join("\n")}`);
}

for (const spec of [SCORE, ENUMERATE, SIMULATE, DEAL, MERGE, CHECK, REPORT, EQUITY, GAMES, JUDGE, CASES]) {
  const command = program.command(spec.name).description(spec.description);
  if (spec.usage) command.usage(spec.usage);
  if (spec.argument) command.argument(...spec.argument);
  for (const option of spec.options) command.addOption(option);
  addExamples(command, spec.examples);
  command.action((...given) => spec.run(...(given as never[])));
}
addExamples(program, ["enumerate", "simulate -n 1B --seed 42", "enumerate -g holdem --hold AsKs", "help simulate"]);

program.parseAsync().catch(reportFailure);
