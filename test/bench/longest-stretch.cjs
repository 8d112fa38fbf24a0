// Loaded with --require: at the end, writes the longest time in milliseconds for which the main thread heard no event.
if (require("node:worker_threads").isMainThread) {
  let [last, longest] = [performance.now(), 0];
  const tick = () => ([last, longest] = [performance.now(), Math.max(longest, performance.now() - last)]);
  setInterval(tick, 5).unref();
  process.on("exit", () => require("node:fs").writeSync(2, `\n${tick()[1]}\n`));
}
