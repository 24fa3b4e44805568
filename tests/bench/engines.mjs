// The engines that run inside a JavaScript host, Node or a page. Each loads to a function from source to output.
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten";

async function quickJS(variant) {
  const module = await newQuickJSWASMModuleFromVariant(variant);
  return (source) => {
    const context = module.newContext();
    const prelude = 'var output = ""; var console = { log(...values) { output += values.join(" ") + "\\n"; } };';
    // The context is left to the host's collector: freeing its objects is no part of running the program.
    return context.getString(context.unwrapResult(context.evalCode(`${prelude}${source};output`)));
  };
}

// The package's API, which records the run for time travel as the widget does.
async function recording() {
  const { loadEngine } = await import("../../build/package/browser/index.js");
  const engine = await loadEngine();
  return async (source) => {
    const run = engine.run(source, { maxSteps: Number.MAX_SAFE_INTEGER });
    const outcome = await run.outcome;
    run.dispose();
    return outcome.console.map(({ text }) => `${text}\n`).join("");
  };
}

export const ENGINES = {
  recording,
  quickjs: () => quickJS(import("@jitl/quickjs-wasmfile-release-sync")),
  "quickjs-ng": () => quickJS(import("@jitl/quickjs-ng-wasmfile-release-sync")),
};
