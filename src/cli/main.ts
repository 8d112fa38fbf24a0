import { runCommandLine } from "./command-line.js";
import { CASES } from "./commands/cases.js";
import { CHECK } from "./commands/check.js";
import { DEAL } from "./commands/deal.js";
import { ENUMERATE } from "./commands/enumerate.js";
import { EQUITY } from "./commands/equity.js";
import { GAMES } from "./commands/games.js";
import { HOLD } from "./commands/hold.js";
import { JUDGE } from "./commands/judge.js";
import { MERGE } from "./commands/merge.js";
import { ODDS } from "./commands/odds.js";
import { REPORT } from "./commands/report.js";
import { SCORE } from "./commands/score.js";
import { SIMULATE } from "./commands/simulate.js";
import { reportFailure } from "./failure.js";

const COMMANDS = [SCORE, ENUMERATE, ODDS, SIMULATE, DEAL, MERGE, CHECK, REPORT, EQUITY, HOLD, GAMES, JUDGE, CASES];
const EXAMPLES = ["enumerate", "simulate -n 1B --seed 42", "enumerate -g holdem --hold AsKs", "help simulate"];

runCommandLine(COMMANDS, EXAMPLES, process.argv.slice(2)).catch(reportFailure);
