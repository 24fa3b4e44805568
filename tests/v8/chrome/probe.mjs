// Chromium's %DebugPrint prints one line. This stands in for it, and gathers what a script can learn of a value without
// changing it. It makes no object literal, since that would add to the maps that the program sees.

/** The key of the load with which each probe marks its moment in the log, and has its object's map written there. */
export const MARK = "0.015625";

export const probing = (source) => source.replaceAll("%DebugPrint(", "debugPrint(");

// A fraction as the key keeps the load from touching prototypes. A map that could be deprecated would be migrated, so
// such an object gives its map through the brief print.
export const PROBE = `
const debugPrint = ((ownKeys, ownProperty, isExtensible, hasOwn, isArray, isView, stringify, text) => {
  function mark(object, key) { return object[key]; }
  %NeverOptimizeFunction(mark);
  const isIndex = (key) => typeof key === "string" && text(key >>> 0) === key && key !== "4294967295";
  const tagOf = (value) => (%IsSmi(value) ? text(value) : typeof value === "number" ? "<HeapNumber>" : "<pointer>");

  function kindOf(it) {
    if (%HasDictionaryElements(it)) return "DICTIONARY_ELEMENTS";
    if (!%HasFastElements(it)) return "";
    const type = %HasSmiElements(it) ? "SMI_" : %HasDoubleElements(it) ? "DOUBLE_" : "";
    return (%HasHoleyElements(it) ? "HOLEY_" : "PACKED_") + type + "ELEMENTS";
  }

  function printObject(it) {
    const keys = ownKeys(it);
    const length = isArray(it) ? ownProperty(it, "length").value : isView(it) ? it.length : undefined;
    // This native gives the store, but would grow an empty one.
    const hasStore = %HasFastElements(it) && (length > 0 || (keys.length > 0 && isIndex(keys[0])));
    if (hasStore) %DebugPrint(%GrowArrayElements(it, 0));
    const state = [kindOf(it), isArray(it) && %HasCowElements(it), %HasFastProperties(it), isExtensible(it), length];
    %GlobalPrint(stringify(state) + "\\n");
    for (let i = 0; i < keys.length; i++) {
      if (isIndex(keys[i])) continue;
      const own = ownProperty(it, keys[i]), isData = hasOwn(own, "value");
      const attributes = (isData && !own.writable ? "_" : "W") + (own.enumerable ? "E" : "_") + (own.configurable ? "C" : "_");
      const isConst = %HasOwnConstDataProperty(it, keys[i]);
      const name = typeof keys[i] === "symbol" ? "<Symbol: " + keys[i].description + ">" : keys[i];
      %GlobalPrint(stringify([name, attributes, isConst, isData ? tagOf(own.value) : "<pointer>"]) + "\\n");
    }
  }

  return (it) => {
    %GlobalPrint("@@print\\n");
    %DebugPrint(it);
    if (typeof it === "object" && it !== null) printObject(it);
    %GlobalPrint("@@printed\\n");
    %EnsureFeedbackVectorForFunction(mark);
    %ClearFunctionFeedback(mark);
    const isRegExp = typeof it === "object" && it !== null && hasOwn(it, "lastIndex");
    mark(isArray(it) || isView(it) || isRegExp ? it : "", ${MARK});
    return it;
  };
})(Reflect.ownKeys, Reflect.getOwnPropertyDescriptor, Reflect.isExtensible, Object.hasOwn, Array.isArray,
  ArrayBuffer.isView, JSON.stringify, String);`;
