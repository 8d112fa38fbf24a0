import { expect, test } from "vitest";
import { Program } from "../../../src/features/judge/program.js";
import { cardstats } from "../../support/cli.js";

async function endingOf(script: string) {
  const program = new Program(["sh", "-c", script], 60);
  try {
    return await program.start("input\n").result;
  } finally {
    program.close();
  }
}

test.each([
  ["echo junk; echo 207 >/dev/stdout", { output: "junk\n207\n" }],
  ["echo a >/dev/stdout; echo b; echo c >>/dev/stdout", { output: "a\nb\nc\n" }],
  ["echo a >&2; echo b >/dev/stderr; cat /dev/stdin", { stderr: "a\nb\n", output: "input\n" }],
  ["yes | head -c 2000000; echo 207 >/dev/stdout", { exceeded: "output" }],
  ["yes | head -c 3000000 >&2; echo end >&2", { exceeded: undefined, stderr: `${"y\n".repeat(998)}end\n` }],
  ["seq 100000", { output: Array.from({ length: 100_000 }, (_, index) => `${index + 1}\n`).join("") }],
])("nothing that a program wrote is lost: %s", async (script, result) => {
  expect(await endingOf(script)).toMatchObject(result);
});

test.each([
  ["judge -f json -t 9 true -jar x.jar -t 2", ["true", "-jar", "x.jar", "-t", "2"]],
  ["judge true -t 9 x -f json", ["true", "x"]],
])("without --, %s runs %j", (args, command) => {
  expect(JSON.parse(cardstats(args).stdout)).toMatchObject({ command, time_limit: 9 });
});

test.runIf(process.platform === "linux")("a stray child's words never reach a later run", async () => {
  const stray = "setsid sh -c 'trap \"\" PIPE; while :; do echo stray; sleep 0.01; done' & sleep 0.1";
  const program = new Program(["sh", "-c", `read first; if [ $first = yes ]; then ${stray}; else sleep 0.1; fi`], 60);
  try {
    await program.start("yes\n").result;
    expect(await program.start("no\n").result).toMatchObject({ output: "", stderr: "" });
  } finally {
    program.close();
  }
});
