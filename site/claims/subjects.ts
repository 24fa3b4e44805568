// What a fact can be read from. Each need is a test of `it`, and the words for a subject that fails it.

export type Need = readonly [test: string, otherwise: string];

export const OBJECT: readonly Need[] = [["isObject(it)", "is not an object"]];

export const FAST_OBJECT: readonly Need[] = [...OBJECT, ["%HasFastProperties(it)", "is in dictionary mode"]];

export const OBJECTS: readonly Need[] = [
  ["isArray(it)", "is not an array"],
  ["it.length > 0", "is empty"],
  ["every(it, isObject)", "holds something that is not an object"],
];

export const FAST_OBJECTS: readonly Need[] = [
  ...OBJECTS,
  ["every(it, (item) => %HasFastProperties(item))", "holds an object in dictionary mode"],
];

export const FUNCTION: readonly Need[] = [
  ['typeof it === "function"', "is not a function"],
  ['!apply(sourceOf, it, []).endsWith("[native code] }")', "is a built-in or bound function"],
];

/** KEY stands for the property's name. */
export const FIELD: readonly Need[] = [
  ...FAST_OBJECT,
  ["ownProperty(it, key)", "has no property KEY of its own"],
  ["%HasOwnConstDataProperty(it, key) !== undefined", "does not keep KEY in a field"],
];

export const WRITABLE_FIELD: readonly Need[] = [...FIELD, ["ownProperty(it, key).writable", "has a read-only KEY"]];

/** With such a method, a program would choose what every value compares as. */
export const JSON_VALUE: readonly Need[] = [
  ['!isObject(it) || !("toJSON" in [] || "toJSON" in {})', "cannot be compared, as every array has a `toJSON`"],
];
