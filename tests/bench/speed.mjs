// Times programs on a host's engines, the first of which is ours, and prints them beside the faster QuickJS.

const NAME_WIDTH = 52;
export const printRow = (name, cells) =>
  console.log(name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(12)).join(""));
export const geometricMean = (numbers) =>
  Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);

/** The best time of each engine. Throws unless all of them print the same. */
export async function bestTimes(host, { name, source }, rounds) {
  const best = {};
  const outputs = new Set();
  for (let round = 0; round < rounds; round++) {
    for (const engine of host.engines) {
      const { output, milliseconds } = await host.time(engine, source);
      best[engine] = Math.min(best[engine] ?? Number.POSITIVE_INFINITY, milliseconds);
      if (outputs.add(output).size > 1) throw new Error(`${name}: ${engine} differs: ${JSON.stringify([...outputs])}`);
    }
  }
  return best;
}

export const startUpTimes = (host) => bestTimes(host, { name: "start-up", source: "console.log(0);" }, 3);

export async function printSpeed(title, host, programs, rounds) {
  console.log(`\n${title}: milliseconds, best of ${rounds}, start-up subtracted`);
  printRow("", [...host.engines, "ratio"]);
  const startUp = await startUpTimes(host);
  const rows = [];
  for (const program of programs) {
    const best = await bestTimes(host, program, rounds);
    const net = (engine) => Math.max(1, best[engine] - startUp[engine]);
    const ratio = Math.min(net("quickjs"), net("quickjs-ng")) / net(host.engines[0]);
    rows.push({ name: program.name, ratio, recordingCost: net("recording") / net(host.engines[0]) });
    printRow(program.name, [...host.engines.map((engine) => net(engine).toFixed(0)), ratio.toFixed(2)]);
  }
  const mean = (field, prefix = "") =>
    geometricMean(rows.filter(({ name }) => name.startsWith(prefix)).map((row) => row[field])).toFixed(2);
  const groups = new Set(rows.map(({ name }) => name.split("/")[0]));
  const byGroup = [...groups].map((group) => `${group} ${mean("ratio", group)}`).join(", ");
  console.log(`Geometric mean: ${mean("ratio")} times the faster QuickJS (${byGroup})`);
  if (host.engines[0] !== "recording") console.log(`Recording takes ${mean("recordingCost")} times a plain run`);
}
