// Statements about warm functions: inline caches, boilerplates, allocation sites and optimised code.
import { arrayLiteral, someArray } from "./arrays.mjs";
import { literal, someObject } from "./objects.mjs";

const CALLS_TO_WARM = 16;

const keyText = (p) => (p.chance(75) ? '"a"' : `"${p.key()}"`);
const smallIndex = (p) => (p.chance(90) ? p.pick(0, 0, 0, 1, 2, 3) : p.pick(-1, 9, 2000));
const value = (p) => p.value();
const number = (p) => (p.chance(90) ? p.number() : p.primitive());

// Each row gives a body over the parameters x, y and z, and then what to pass for each.
const SITES = [
  [14, (p) => [`return x.${p.key()};`, someObject]],
  [3, (p) => [`x.${p.key()}; return x.${p.key()};`, someObject]],
  [12, (p) => [`x.${p.key()} = y;`, someObject, value]],
  [2, (p) => [`x.${p.key()} += y;`, someObject, number]],
  [2, (p) => [`x.${p.key()} = y; x.${p.key()} = z;`, someObject, value, value]],
  [2, (p) => [`return x.${p.key()}?.${p.key()};`, someObject]],
  [2, (p) => [`return y ? x.${p.key()} : x.${p.key()};`, someObject, (p) => p.pick(true, true, false)]],
  [1, (p) => [`const { ${p.key()}: read } = x; return read;`, someObject]],
  [3, (p) => [`return ${someObject(p)}.${p.key()};`]],
  [1, () => ["return x();", (p) => p.pick("getter", "getter", "setter")]],
  [1, (p) => [`return x[${p.below(2)}];`, p.pick(someArray, someObject)]],
  [1, () => ["return y in x;", someArray, smallIndex]],
  [3, () => ["return x[y];", someObject, keyText]],
  [3, () => ["x[y] = z;", someObject, keyText, value]],
  [1, () => ["return y in x;", someObject, keyText]],
  [6, () => ["return x[y];", someArray, smallIndex]],
  [5, () => ["x[y] = z;", someArray, smallIndex, value]],
  [2, () => ["return x.length;", someArray]],
  [3, (p) => [`return x ${p.pick("+", "+", "-", "*", "/", "<", "===", "|")} y;`, number, number]],
];

const FACTORIES = [
  [5, (p) => ["object", literal(p)]],
  [5, (p) => ["object", `{ a: ${p.pick("x", p.value())}, b: ${p.pick("x", p.value())} }`]],
  [2, () => ["object", "{ ...x }", someObject]],
  [5, (p) => ["array", arrayLiteral(p)]],
  [3, (p) => ["array", p.pick("[x]", "[1, x]", "new Array()", "new Array(3)", "[[1, 2]][0]")]],
];

function newFunction(p, type, body, traits) {
  const name = p.name("f");
  p.write(`function ${name}(x, y, z) { ${body} }`);
  if (p.chance(90)) p.write(`%EnsureFeedbackVectorForFunction(${name});`);
  return p.remember(type, name, traits);
}

function newSite(p) {
  const [body, ...parameters] = p.oneOf(SITES);
  return newFunction(p, "function", body, { parameters });
}

function newFactory(p) {
  const [makes, expression, parameter = value] = p.oneOf(FACTORIES);
  return newFunction(p, "factory", `return ${expression};`, { makes, parameters: [parameter] });
}

const callOf = (p, callee) => `${callee}(${callee.parameters.map((make) => make(p)).join(", ")})`;
const someSite = (p) => (p.chance(15) ? newSite(p) : p.some("function", newSite));

function callSite(p) {
  const site = someSite(p);
  if (p.chance(8)) p.write(`${callOf(p, site)}; `.repeat(CALLS_TO_WARM));
  p.several(1, 3, () => p.write(`${callOf(p, site)};`));
  if (p.chance(40)) showFunction(p, site);
}

function callFactory(p) {
  const factory = p.chance(15) ? newFactory(p) : p.some("factory", newFactory);
  if (p.chance(15)) p.write(`for (let i = 0; i < ${CALLS_TO_WARM}; i++) ${callOf(p, factory)};`);
  p.several(1, 2, () => p.declare(factory.makes, callOf(p, factory)));
}

function optimise(p) {
  const site = someSite(p);
  const call = callOf(p, site);
  p.write(`%PrepareFunctionForOptimization(${site}); ${call}; ${call};`);
  p.write(`%PrepareFunctionForOptimization(${site}); %OptimizeFunctionOnNextCall(${site}); ${call};`);
  site.wasOptimised = true;
  showFunction(p, site);
}

export function showFunction(p, site) {
  if (site.wasOptimised) p.write(`console.log("${site}", %ActiveTierIsTurbofan(${site}));`);
  p.write(`%DebugPrint(${site});`);
}

export const CACHE_STATEMENTS = [
  [3, callSite],
  [1, callFactory],
];

export const OPTIMISER_STATEMENTS = [
  [2, optimise],
  [2, callSite],
  [2, (p) => showFunction(p, someSite(p))],
];
