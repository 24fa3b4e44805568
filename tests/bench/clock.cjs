// Loaded first into each timed process. The CPU time of the threads that run JavaScript, one after the other, is
// its wall time on an idle machine, and changes less on a busy one.
process.on("exit", () => {
  const { user, system } = process.threadCpuUsage();
  require("node:fs").writeSync(3, `${(user + system) / 1000} `);
});
