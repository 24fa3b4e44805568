// What a claim can ask about a value. Each fact is asked with V8's natives and read from what they print,
// so the same question goes to our engine and to real V8.

import { cacheStates, elementsKinds } from "../../wasm/tables.ts";
import { type Printed, readOutput, readPrint, UNSEEN } from "./debug-print.mjs";
import type { Question } from "./probe.ts";
import { FAST_OBJECT, FAST_OBJECTS, FIELD, FUNCTION, JSON_VALUE, OBJECT, OBJECTS, WRITABLE_FIELD } from "./subjects.ts";
import { REPRESENTATIONS, widenings } from "./widenings.ts";

export interface Fact extends Question {
  /** How a sentence names it: "the size of `a`". */
  readonly phrase: string;
  /** The words it can be, or the type of its value. */
  readonly values: readonly string[] | "number" | "literal";
  /** The subject is `object.name`: the probe gets `it` and `key`, and nothing loads the property. */
  readonly ofProperty?: true;
  /** `claimed` is the one value that would make the claim hold, if there is only one. */
  readonly read: (answer: string, claimed?: string) => string | undefined;
  /** What to say of a subject for which `read` finds nothing. */
  readonly unreadable?: string;
}

type Method = Pick<Fact, "probe" | "read">;

const asked = (expression: string): Method => ({ probe: `print("answer", ${expression});`, read: (answer) => answer });

const debugPrinted = (read: (printed: Printed, claimed?: string) => string | undefined): Method => ({
  probe: 'section("answer", () => %DebugPrint(it));',
  read: (answer, claimed) => {
    const printed = readPrint(answer);
    const fact = /^(JS|Function)/.test(printed.type ?? "") ? read(printed, claimed) : undefined;
    return fact === UNSEEN ? undefined : fact;
  },
});

function printedNumber(phrase: string, read: (printed: Printed) => string | undefined, needs = OBJECT): Fact {
  return { phrase, values: "number", needs, ...debugPrinted(read) };
}

const KINDS = elementsKinds.filter((kind) => !/ARGUMENTS|WRAPPER/.test(kind));

export const FACTS: Readonly<Record<string, Fact>> = {
  value: {
    phrase: "the result",
    values: "literal",
    needs: JSON_VALUE,
    ...asked(`is(it, -0) ? "-0" : typeof it === "object" || typeof it === "string" ? stringify(it)
      : typeof it === "function" || typeof it === "symbol" ? typeof it : "" + it`),
  },
  tag: {
    phrase: "the tag",
    values: ["Smi", "HeapNumber", "pointer"],
    needs: [],
    ...asked(`%IsSmi(it) ? "Smi" : typeof it === "number" ? "HeapNumber" : "pointer"`),
  },
  "map count": {
    phrase: "the number of maps",
    values: "number",
    needs: OBJECTS,
    probe: `let firsts = null, count = 0;
      for (let i = 0; i < it.length; i++) {
        let first = firsts;
        while (first && !%HaveSameMap(first.item, it[i])) first = first.next;
        if (!first) { firsts = { item: it[i], next: firsts }; count++; }
      }
      print("answer", count);`,
    read: (answer) => answer,
  },
  "map state": {
    phrase: "the map",
    values: ["current", "deprecated"],
    needs: OBJECT,
    ...debugPrinted(({ mapFlags }) => (mapFlags.includes("deprecated_map") ? "deprecated" : "current")),
  },
  mode: {
    phrase: "the property mode",
    values: ["fast", "dictionary"],
    needs: OBJECT,
    ...asked(`%HasFastProperties(it) ? "fast" : "dictionary"`),
  },
  size: printedNumber("the size in bytes", ({ size }) => size),
  "in-object slots": printedNumber("the number of in-object slots", ({ inObjectSlots }) => inObjectSlots),
  "unused slots": printedNumber("the number of unused slots", ({ unusedSlots }) => unusedSlots, FAST_OBJECT),
  "backing slots": printedNumber("the length of the backing store", ({ backingSlots }) => backingSlots, FAST_OBJECT),
  "construction counter": printedNumber("the construction counter", ({ constructionCounter }) => constructionCounter),
  "descriptor count": printedNumber("the number of descriptors", ({ descriptors }) => descriptors?.count),
  "descriptor array count": {
    phrase: "the number of descriptor arrays",
    values: "number",
    needs: FAST_OBJECTS,
    probe: 'section("answer", () => every(it, (item) => %DebugPrint(item)));',
    read: (answer) => {
      const addresses = readOutput(answer).flatMap(
        (piece) => (typeof piece !== "string" && piece.descriptors?.address) || [],
      );
      return addresses.length > 0 && !addresses.includes(UNSEEN) ? String(new Set(addresses).size) : undefined;
    },
  },
  "descriptor role": {
    phrase: "the role in its descriptor array",
    values: ["owner", "sharer"],
    needs: FAST_OBJECT,
    ...debugPrinted(({ descriptors }) =>
      descriptors && descriptors.address !== UNSEEN ? (descriptors.isOwn ? "owner" : "sharer") : undefined,
    ),
  },
  // %DebugPrint leaves the representation out. Widening the field to Tagged makes the trace say what it was.
  representation: {
    phrase: "the representation",
    values: REPRESENTATIONS,
    needs: WRITABLE_FIELD,
    ofProperty: true,
    traced: true,
    probe: 'section("answer", () => { it[key] = 1; it[key] = "text"; });',
    read: (answer) => widenings(answer).find(({ to }) => to === "Tagged")?.from ?? "Tagged",
  },
  constness: {
    phrase: "the constness",
    values: ["const", "mutable"],
    needs: FIELD,
    ofProperty: true,
    ...asked(`%HasOwnConstDataProperty(it, key) ? "const" : "mutable"`),
  },
  // The predicates come first because Chrome has no full %DebugPrint.
  kind: {
    phrase: "the elements kind",
    values: KINDS,
    needs: OBJECT,
    probe: `const type = %HasSmiElements(it) ? "SMI_" : %HasDoubleElements(it) ? "DOUBLE_" : "";
      if (%HasDictionaryElements(it)) print("answer", "[DICTIONARY_ELEMENTS]");
      else if (!type && !%HasObjectElements(it)) section("answer", () => %DebugPrint(it));
      else print("answer", (%HasHoleyElements(it) ? "[HOLEY_" : "[PACKED_") + type + "ELEMENTS]");`,
    read: (answer) => /\[(\w+ELEMENTS)\b/.exec(answer)?.[1],
  },
  capacity: {
    ...printedNumber("the capacity", ({ capacity }) => capacity),
    unreadable: "has no capacity: its elements are not in a block that can grow",
  },
  cache: {
    phrase: "the worst inline cache",
    values: cacheStates,
    needs: FUNCTION,
    unreadable: "has no inline caches, because it has not run often enough to get a feedback vector",
    ...debugPrinted(({ caches }, claimed) => {
      // A cold function is rightly called uninitialised, but proves nothing by not being megamorphic.
      if (!caches) return claimed === "UNINITIALIZED" ? claimed : undefined;
      const accesses = caches.filter(({ kind }) =>
        /^(Load(Property|Keyed)|SetNamed|SetKeyed|StoreKeyed|HasKeyed)/.test(kind),
      );
      return cacheStates.findLast((state) => accesses.some((cache) => cache.state.includes(state))) ?? "UNINITIALIZED";
    }),
  },
  tier: {
    phrase: "the code",
    values: ["optimised", "unoptimised"],
    needs: FUNCTION,
    ...asked(`%ActiveTierIsTurbofan(it) || %ActiveTierIsMaglev(it) ? "optimised" : "unoptimised"`),
  },
};
