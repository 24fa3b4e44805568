// What the engine says about a run. Every size, offset, bit, label and sentence is worked out in core/inspect;
// a view only lays it out. Ids survive collections and replays, so they serve as keys for animation.
// tests/inspect/contract.test.ts holds the engine to these types.
import type * as tables from "./tables.ts";

export type ObjectId = number;
export type MapId = number;

export type ProfileName = (typeof tables.profileNames)[number];
export type LessonSlug = (typeof tables.lessonSlugs)[number];
export type EventKind = (typeof tables.eventKinds)[number];
export type ValueKind = (typeof tables.valueKinds)[number];
export type ElementsKind = (typeof tables.elementsKinds)[number];
export type Representation = (typeof tables.representations)[number];
export type SiteKind = (typeof tables.siteKinds)[number];
export type CacheState = (typeof tables.cacheStates)[number];
export type Tier = (typeof tables.tiers)[number];
export type Compiler = (typeof tables.compilers)[number];
export type FindingKind = (typeof tables.findingKinds)[number];
export type DifferenceCause = (typeof tables.differenceCauses)[number];
export type FaultKind = (typeof tables.faultKinds)[number];

/** Lines and columns count from 1. Line 0 has no file, and means "not in the reader's code": built in, or hidden. */
export interface Place {
  /** `RunOptions.fileName`, or the path that the command was given. */
  file?: string;
  line: number;
}

/** Plain words, or a piece to set apart: code, a map's name ("M2"), or a mention of a line ("line 3"). */
export type Part = string | { code: string } | { map: MapId; text: string } | (Place & { text: string });
export type Sentence = Part[];

/** The map that a change led to, if it is one of the program's, for colour. */
export interface Coloured {
  map?: MapId;
  mapName?: string;
}

/** One change, in one or two sentences that name the rule. */
export interface Note extends Place, Coloured {
  /** The event's name, such as "FIELD_NEEDS_NEW_MAP". */
  kind: EventKind;
  /** The step during which it happened. */
  step: number;
  text: Sentence;
  lesson: LessonSlug;
}

export interface Value {
  /**
   * "number" is a HeapNumber behind a pointer, and "box" the private, reused HeapNumber of a Double field.
   * "raw" is an unboxed number in a double or typed array. "empty" and "store" are a header's pointers.
   */
  kind: ValueKind;
  /** Short and ready to show: `1.5`, `"abc"`, `Point`, `Array(3)`, `M2`, `PropertyArray[3]`. */
  text: string;
  /** The object or function it points at. If `Snapshot.objects` lacks it, add it to `Query.open`. */
  object?: ObjectId;
  /** For `Run.bits`. */
  word?: string;
}

export interface Slot {
  /** A "folded" slot stands for slots that are left out; its label says how many. */
  role: "header" | "field" | "unused" | "folded";
  label: string;
  /** Bytes from the start of the object or store. Dictionary entries have none. */
  offset?: number;
  value?: Value;
  /** It differs from the step before. */
  changed?: boolean;
}

/** What an object's `properties` word points at. */
export interface PropertyStore {
  kind: "PropertyArray" | "NameDictionary";
  slots: Slot[];
}

/** One element, or a run of `count` holes, spare slots or elements outside the window. */
export interface Cell {
  role: "value" | "hole" | "spare" | "folded";
  index: number;
  count: number;
  value?: Value;
  changed?: boolean;
}

/** A place in the lattice of the six fast kinds. */
export interface LatticePoint {
  type: "SMI" | "DOUBLE" | "ANY";
  holey: boolean;
}

export interface Elements {
  /** V8's name, such as "HOLEY_SMI_ELEMENTS". */
  kind: ElementsKind;
  /** Only arrays and typed arrays have one. */
  length?: number;
  capacity: number;
  copyOnWrite: boolean;
  /** A hash table: the cells are its entries, in index order. */
  dictionary: boolean;
  cells: Cell[];
  /** The fast kinds it is known to have had, oldest first. The last is its kind now, unless `inLattice` is false. */
  path: LatticePoint[];
  inLattice: boolean;
}

export interface HeapObject {
  id: ObjectId;
  kind: "object" | "array" | "function" | "prototype";
  /** How the program reaches it: `a`, `list[0]`, `a.next`, `Point.prototype`. */
  name: string;
  /** Its constructor's name. */
  className: string;
  /** Always in `Snapshot.maps`. */
  map: MapId;
  /** Instance size in bytes. */
  size: number;
  /** The header (map, properties, elements, and an array's length), then the in-object slots. */
  slots: Slot[];
  properties?: PropertyStore;
  /** Present for every array, and for any other object that has elements. */
  elements?: Elements;
  /** How many more reachable objects with this map are folded into this card. */
  similar: number;
  /** It did not exist, or was not shown, at the step before. */
  changed?: boolean;
}

export interface HeapMap extends Place {
  id: MapId;
  /** "M2" for the program's maps; a built-in map is named in words. */
  name: string;
  /** The nearest ancestor that is shown. A root has none. */
  parent?: MapId;
  /** The maps folded away between it and `parent`. Add its id to `Query.openMaps` to see more. */
  skipped: number;
  /** Its transitions that are not shown. Add its id to `Query.openMaps` to see more. */
  hiddenChildren: number;
  /** The edge that leads to it ("+x Smi", "freeze"), or for a root what it is ("literal with 2 slots"). */
  label: string;
  /** "made on line 6", "deprecated: migrates on its next use", or empty. */
  note: string;
  builtIn: boolean;
  deprecated: boolean;
  dictionary: boolean;
  /** How many reachable objects have it. */
  objects: number;
  size: number;
  inObject: number;
  /** Slack: free in-object slots, or else free slots of the PropertyArray. */
  unused: number;
  /** The construction counter; 0 once slack tracking is over. */
  counter: number;
  elementsKind: ElementsKind;
  /** It sees the first `count` entries of the array with this id in `Snapshot.descriptorArrays`. */
  descriptors?: { array: number; count: number; owner: boolean };
  /** It is new, or differs from the step before. */
  changed?: boolean;
}

/** Its place is the line that added it. */
export interface Descriptor extends Place {
  name: string;
  /** Writable, enumerable, configurable, as V8 prints them: "WEC", "_E_". */
  attributes: string;
  representation: Representation | "accessor";
  constness: "const" | "mutable";
  /** "in-object, offset 24", "properties[0]", "descriptor". */
  location: string;
  changed?: boolean;
}

export interface DescriptorArray {
  id: number;
  /** "D1". */
  name: string;
  entries: Descriptor[];
  /** Entries after those listed. */
  hidden: number;
  /** Room for more entries. */
  spare: number;
}

export interface Variable {
  /** Its declaration's, which tells it from others of its name. */
  id: number;
  name: string;
  /** It belongs to a function around this frame's. */
  captured: boolean;
  /** Given where the frame has several of this name: "top level", "function f", "block, line 3". */
  scope?: string;
  /** An inner one of its name hides it. */
  shadowed?: boolean;
  value: Value;
  changed?: boolean;
}

export interface Frame extends Place {
  /** The function's name, or "(top level)". */
  name: string;
  /** How many calls lie under it, those of built-ins too. */
  depth: number;
  /** Its variables in scope, captured ones too. Those of the top level are only in the last frame. */
  variables: Variable[];
  /** Variables after those listed. */
  hiddenVariables: number;
}

export interface Site extends Place {
  column: number;
  /** The access as it is written, in short: `o.x`. */
  text: string;
  /** V8's slot kind: "LoadProperty", "SetKeyed". */
  kind: SiteKind;
  state: CacheState;
  /** These need not be in `Snapshot.maps`. */
  maps: { map: MapId; text: string; deprecated: boolean }[];
  hits: number;
  misses: number;
}

/** A function of the reader's that has been called. A cold one has no feedback vector, and so no sites. */
export interface FunctionState extends Place {
  name: string;
  tier: Tier;
  /** Which of V8's compilers made its code. Only an optimised function has one. */
  compiler?: Compiler;
  sites: Site[];
  /** What its optimised code checks each time, and what it takes for granted. */
  guards: Sentence[];
  dependencies: Sentence[];
  /** What broke its optimised code so far. */
  deoptimisations: Note[];
}

export interface Costs {
  /** What is counted, such as "bytes allocated". Each `counts` and `total` follow this order. */
  columns: string[];
  lines: (Place & { counts: number[] })[];
  total: number[];
}

export interface Finding extends Place {
  kind: FindingKind;
  title: string;
  cause: Sentence;
  fix: Sentence;
  /** The counted cost that orders the list, and what it counts: 1200, "boxes allocated". */
  count: number;
  unit: string;
  lesson: LessonSlug;
}

/** A function that the findings cannot speak for. */
export interface Unjudged extends Place {
  name: string;
  parameters: number;
  /**
   * An expression that calls it from the top level, if there is one: `area(shape)`, `new Point(x, y)`, `p.move(dx)`.
   * The parameters' names stand for the arguments.
   */
  call?: string;
  reason: "never ran" | "never warmed";
}

/** The first cause that parts the maps of two objects. "none" says that they share one. */
export interface Difference {
  objects: [ObjectId, ObjectId];
  cause: DifferenceCause;
  text: Sentence;
  lesson: LessonSlug;
}

/** What a line has changed so far, for the gutter: "M2", "M2 → M6", "now holey". */
export interface Tag extends Place, Coloured {
  text: string;
}

export interface ConsoleEntry {
  step: number;
  /** "error" is what Node writes to standard error. */
  level: "log" | "error";
  /** One call's output, without its last newline. */
  text: string;
}

/** The state after a step, at the place of its statement. Step 0, on line 0, is the state before the first. */
export interface Snapshot extends Place {
  step: number;
  /** The line on which that statement ends. */
  lastLine: number;
  /** What that statement did itself, before its calls as well as after. */
  notes: Note[];
  /** What other statements did since the step before: one that is still in a call, or one that threw. */
  otherNotes: Note[];
  tags: Tag[];
  /** Innermost first. A deep stack loses its middle, and `hiddenFrames` counts that. */
  stack: Frame[];
  hiddenFrames: number;
  objects: HeapObject[];
  /** Reachable objects that have no card and are in no card's `similar`. */
  hiddenObjects: number;
  /** Parents come before their children. */
  maps: HeapMap[];
  descriptorArrays: DescriptorArray[];
  functions: FunctionState[];
  hiddenFunctions: number;
  costs: Costs;
  /** Costliest first. */
  findings: Finding[];
  unjudged: Unjudged[];
  /** Of `Query.compare`, or else of the two shown objects that look most alike yet differ, if there are any. */
  difference?: Difference;
  /** What has been printed up to here. */
  console: ConsoleEntry[];
}

/** What the reader has opened. */
export interface Query {
  /** Objects that get a card of their own. */
  open?: ObjectId[];
  /** Maps whose folded ancestors, children and objects are shown. */
  openMaps?: MapId[];
  /** For a long array or a wide object, the first index or property to show. */
  windows?: { object: ObjectId; from: number }[];
  compare?: [ObjectId, ObjectId];
}

/** A value's bits, most significant first. */
export interface Bits {
  /** Pass it back to `Run.bits` with a bit's position to flip that bit. */
  word: string;
  /** The value that these bits mean. */
  text: string;
  note: Sentence;
  /**
   * The tagged word, and for a boxed or raw number the double. In `bits`, "x" is a bit of an address.
   * A field with a `position` can be flipped: its last bit has that position, and those before it count upward.
   */
  rows: { label: string; fields: { label: string; bits: string; meaning: string; position?: number }[] }[];
}

/** A step that changed something, for the scrubber and Next change. A line that repeats marks its first few. */
export interface Mark extends Place, Coloured {
  step: number;
  /** The lines whose tags it explains. */
  places: Place[];
}

export interface RunError {
  /** "unsupported" is a feature that is refused by name. "crash" is a WebAssembly trap. */
  kind: FaultKind | "crash";
  /** "TypeError: x is not a function". */
  message: string;
  /** `RunOptions.fileName`, "[setup]" or "[check]". The hidden two have no lines. A fault with no place has no file. */
  file?: string;
  line: number;
  /** In UTF-16 code units. */
  column: number;
  /** The whole report as the command prints it: place, source line, caret, message and call stack. */
  report: string;
  /** The code is not JavaScript, but it is TypeScript. */
  typescript: boolean;
  /** A larger `maxSteps` would let it go further. */
  overBudget?: boolean;
}

/** A whole run. It can be stepped through from 0 to `steps`, however it ended. */
export interface Outcome {
  status: "finished" | "failed" | "stopped";
  steps: number;
  /** The seed that repeats this run, if it called `Math.random`. */
  seed?: number;
  error?: RunError;
  console: ConsoleEntry[];
  marks: Mark[];
  /** Things to tell the reader, such as that the clock measures this engine and not V8. */
  notices: string[];
  /** What `RunOptions.check` printed and threw. It runs only after a finished program. */
  check?: { console: ConsoleEntry[]; error?: RunError };
}

export function plainText(sentence: Sentence): string {
  return sentence.map((part) => (typeof part === "string" ? part : "code" in part ? part.code : part.text)).join("");
}
