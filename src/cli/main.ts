import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addCases } from "./commands/cases.js";
import { addCheck } from "./commands/check.js";
import { addDeal } from "./commands/deal.js";
import { addEnumerate } from "./commands/enumerate.js";
import { addEquity } from "./commands/equity.js";
import { addGames } from "./commands/games.js";
import { addJudge } from "./commands/judge.js";
import { addMerge } from "./commands/merge.js";
import { addReport } from "./commands/report.js";
import { addScore } from "./commands/score.js";
import { addSimulate } from "./commands/simulate.js";
import { reportFailure } from "./failure.js";
import { addExamples } from "./options.js";

const program = new Command("cardstats")
  .description("How likely card hands are: exact counts and seeded simulations, for any deck and any rules.")
  .version(manifest.version)
  // reportFailure words the errors of usage too.
  .configureOutput({ outputError: () => {} })
  .exitOverride();

const COMMANDS = [
  addScore,
  addEnumerate,
  addSimulate,
  addDeal,
  addMerge,
  addCheck,
  addReport,
  addEquity,
  addGames,
  addJudge,
  addCases,
];
for (const add of COMMANDS) add(program);
addExamples(program, ["enumerate", "simulate -n 1B --seed 42", "enumerate -g holdem --hold AsKs", "help simulate"]);

program.parseAsync().catch(reportFailure);
