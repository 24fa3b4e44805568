// What a claim can ask about a value. Each fact is asked with V8's natives and read from what they print,
// so the same question goes to our engine and to real V8.

export interface Fact {
  /** How a sentence names it: "the size of `a`". */
  readonly phrase: string;
  /** The words it can be, or the type of its value. */
  readonly values: readonly string[] | "number" | "literal";
  /** The subject is `object.name`: the probe gets `it` and `key`, and nothing loads the property. */
  readonly ofProperty?: true;
  readonly traced?: true;
  /** Statements that print the answer, given the subject in `it`. */
  readonly probe: string;
  readonly read: (printed: string) => string | undefined;
}

type Question = Pick<Fact, "probe" | "read">;

const asked = (expression: string): Question => ({
  probe: `console.log(${expression});`,
  read: (printed) => printed.trim(),
});

/** What is not an object gets no answer, not even a default. */
const debugPrinted = (read: Fact["read"]): Question => ({
  probe: "%DebugPrint(it);",
  read: (printed) => (/^DebugPrint: .*\[(JS|Function)/m.test(printed) ? read(printed) : undefined),
});

const printedNumber = (phrase: string, pattern: RegExp, absent?: string): Fact => ({
  phrase,
  values: "number",
  ...debugPrinted((printed) => pattern.exec(printed)?.[1] ?? absent),
});

const TYPED = ["INT8", "UINT8", "UINT8_CLAMPED", "INT16", "UINT16", "INT32", "UINT32", "FLOAT32", "FLOAT64"];
const KINDS = [
  ...["SMI_", "DOUBLE_", "", "NONEXTENSIBLE_", "SEALED_", "FROZEN_"].flatMap((type) => [
    `PACKED_${type}ELEMENTS`,
    `HOLEY_${type}ELEMENTS`,
  ]),
  "DICTIONARY_ELEMENTS",
  ...TYPED.map((type) => `${type}ELEMENTS`),
];

const CACHE_STATES = ["UNINITIALIZED", "MONOMORPHIC", "POLYMORPHIC", "MEGAMORPHIC"];
const REPRESENTATIONS: Readonly<Record<string, string>> = { s: "Smi", d: "Double", h: "HeapObject", t: "Tagged" };

export const FACTS: Readonly<Record<string, Fact>> = {
  value: {
    phrase: "the result",
    values: "literal",
    ...asked(`Object.is(it, -0) ? "-0" : typeof it === "object" || typeof it === "string"
      ? JSON.stringify(it) : String(it)`),
  },
  tag: {
    phrase: "the tag",
    values: ["Smi", "HeapNumber", "pointer"],
    ...asked(`%IsSmi(it) ? "Smi" : typeof it === "number" ? "HeapNumber" : "pointer"`),
  },
  "map count": {
    phrase: "the number of maps",
    values: "number",
    probe: `const firsts = [];
      for (const item of it) if (!firsts.some((first) => %HaveSameMap(first, item))) firsts.push(item);
      console.log(firsts.length);`,
    read: (printed) => printed.trim(),
  },
  "map state": {
    phrase: "the map",
    values: ["current", "deprecated"],
    ...debugPrinted((printed) => (printed.includes(" - deprecated_map") ? "deprecated" : "current")),
  },
  mode: {
    phrase: "the property mode",
    values: ["fast", "dictionary"],
    ...asked(`%HasFastProperties(it) ? "fast" : "dictionary"`),
  },
  size: printedNumber("the size in bytes", /^ - instance size: (\d+)/m),
  "in-object slots": printedNumber("the number of in-object slots", /^ - inobject properties: (\d+)/m),
  "unused slots": printedNumber("the number of unused slots", /^ - unused property fields: (\d+)/m),
  "backing slots": printedNumber("the length of the backing store", /^ - properties: \S+ <PropertyArray\[(\d+)/m, "0"),
  "construction counter": printedNumber("the construction counter", /^ - construction counter: (\d+)/m),
  "descriptor count": printedNumber("the number of descriptors", /^ - instance descriptors.*? #(\d+)/m),
  "descriptor array count": {
    phrase: "the number of descriptor arrays",
    values: "number",
    probe: "for (const item of it) %DebugPrint(item);",
    read: (printed) => {
      const addresses = printed.match(/(?<=^ - instance descriptors.*: )0x\w+/gm);
      return addresses ? String(new Set(addresses).size) : undefined;
    },
  },
  "descriptor role": {
    phrase: "the role in its descriptor array",
    values: ["owner", "sharer"],
    ...debugPrinted((printed) => (printed.includes("instance descriptors (own)") ? "owner" : "sharer")),
  },
  // %DebugPrint leaves the representation out. Widening the field to Tagged makes the trace say what it was.
  representation: {
    phrase: "the representation",
    values: Object.values(REPRESENTATIONS),
    ofProperty: true,
    traced: true,
    probe: `if (%HasFastProperties(it) && Object.getOwnPropertyDescriptor(it, key)?.writable) {
      it[key] = 1; it[key] = "text"; console.log("widened");
    }`,
    read: (printed) =>
      printed.includes("widened")
        ? REPRESENTATIONS[/^\[generalizing\].*:([sdh])\{.*\}->t\{/m.exec(printed)?.[1] ?? "t"]
        : undefined,
  },
  constness: {
    phrase: "the constness",
    values: ["const", "mutable"],
    ofProperty: true,
    ...asked(`%HasOwnConstDataProperty(it, key) ? "const" : "mutable"`),
  },
  // The predicates come first because Chrome has no full %DebugPrint.
  kind: {
    phrase: "the elements kind",
    values: KINDS,
    probe: `const type = %HasSmiElements(it) ? "SMI_" : %HasDoubleElements(it) ? "DOUBLE_" : "";
      if (%HasDictionaryElements(it)) console.log("[DICTIONARY_ELEMENTS]");
      else if (!type && !%HasObjectElements(it)) %DebugPrint(it);
      else console.log((%HasHoleyElements(it) ? "[HOLEY_" : "[PACKED_") + type + "ELEMENTS]");`,
    read: (printed) => /\[(\w+ELEMENTS)\b/.exec(printed)?.[1],
  },
  capacity: printedNumber("the capacity", /^ - elements: \S+ <Fixed\w+\[(\d+)/m),
  cache: {
    phrase: "the worst inline cache",
    values: CACHE_STATES,
    ...debugPrinted((printed) => {
      const slots = printed.match(/^ - slot #\d+ (Load(Property|Keyed)|SetNamed|SetKeyed|StoreKeyed|HasKeyed).*/gm);
      return CACHE_STATES.findLast((state) => slots?.some((slot) => slot.includes(state))) ?? CACHE_STATES[0];
    }),
  },
  tier: {
    phrase: "the code",
    values: ["optimised", "unoptimised"],
    ...asked(`%ActiveTierIsTurbofan(it) ? "optimised" : "unoptimised"`),
  },
};
