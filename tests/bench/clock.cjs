// Loaded first into each timed process. The main thread's CPU time is its wall time on an idle machine, and changes
// less on a busy one.
process.on("exit", () => {
  const { user, system } = process.threadCpuUsage();
  require("node:fs").writeSync(3, String((user + system) / 1000));
});
