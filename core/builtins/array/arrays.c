#include "builtins/array/arrays.h"

#include "builtins/iterators.h"

static const Native array_statics[] = {
    {"isArray", array_is_array, 1, 0, 0}, {"from", array_from, 1, 0, 0}, {"of", array_of, 0, 0, 0}, SPECIES_GETTER, {0},
};

static const Native array_methods[] = {
    {"at", array_at, 1, 0, 0},
    {"concat", array_concat, 1, NAMED, 0},
    {"copyWithin", array_copy_within, 2, 0, 0},
    {"fill", array_fill, 1, 0, 0},
    {"find", array_call_back, 1, METHOD_FIND | NAMED, 0},
    {"findIndex", array_call_back, 1, METHOD_FIND_INDEX | NAMED, 0},
    {"findLast", array_call_back, 1, METHOD_FIND | BACKWARD | NAMED, 0},
    {"findLastIndex", array_call_back, 1, METHOD_FIND_INDEX | BACKWARD | NAMED, 0},
    {"lastIndexOf", array_search, 1, SEARCH_INDEX | BACKWARD, 0},
    {"pop", array_pop, 0, 0, IN_LOOP_POP},
    {"push", array_push_items, 1, 0, IN_LOOP_PUSH},
    {"reverse", array_reverse, 0, 0, 0},
    {"shift", array_shift, 0, 0, 0},
    {"unshift", array_unshift, 1, 0, 0},
    {"slice", array_slice, 2, 0, 0},
    {"sort", array_sort, 1, SORT_IN_PLACE, 0},
    {"splice", array_splice, 2, 0, 0},
    {"includes", array_search, 1, SEARCH_INCLUDES, 0},
    {"indexOf", array_search, 1, SEARCH_INDEX | NAMED, 0},
    {"join", array_join, 1, JOIN_PLAINLY, 0},
    {"keys", array_iterate, 0, ITERATE_KEYS, 0},
    {"entries", array_iterate, 0, ITERATE_ENTRIES, 0},
    {"values", array_iterate, 0, ITERATE_VALUES, 0},
    ALSO_AS("@@iterator"),
    {"forEach", array_call_back, 1, METHOD_FOR_EACH | NAMED, 0},
    {"filter", array_call_back, 1, METHOD_FILTER | NAMED, 0},
    {"flat", array_flat, 0, 0, 0},
    {"flatMap", array_call_back, 1, METHOD_FLAT_MAP, 0},
    {"map", array_call_back, 1, METHOD_MAP | NAMED, 0},
    {"every", array_call_back, 1, METHOD_EVERY | NAMED, 0},
    {"some", array_call_back, 1, METHOD_SOME | NAMED, 0},
    {"reduce", array_call_back, 1, METHOD_REDUCE | NAMED, 0},
    {"reduceRight", array_call_back, 1, METHOD_REDUCE | BACKWARD | NAMED, 0},
    {"toReversed", array_to_reversed, 0, 0, 0},
    {"toSorted", array_sort, 1, SORT_INTO_COPY, 0},
    {"toSpliced", array_to_spliced, 2, 0, 0},
    {"with", array_with, 2, 0, 0},
    {"toLocaleString", array_join, 0, JOIN_BY_LOCALE, 0},
    {"toString", array_to_string, 0, 0, 0},
    {0},
};

// https://tc39.es/ecma262/#sec-array.prototype-%symbol.unscopables%
static void install_unscopables(Vm *vm, Object *prototype) {
  static const char *const names[] = {"at",         "copyWithin",    "entries",   "fill",    "find",     "findIndex",
                                      "findLast",   "findLastIndex", "flat",      "flatMap", "includes", "keys",
                                      "toReversed", "toSorted",      "toSpliced", "values"};
  Object *unscopables = install_object(vm, NULL);
  for (size_t i = 0; i < COUNT_OF(names); i++) install_value(vm, unscopables, names[i], VALUE_TRUE, 0);
  install_value(vm, prototype, "@@unscopables", object_value(unscopables), READ_ONLY | DONT_ENUM);
}

void install_array(Vm *vm) {
  static const Native constructor = {"Array", array_construct, 1, 0, NATIVE_CONSTRUCTOR};
  Object *prototype = prototype_of_class(install_class(vm, &constructor, JS_ARRAY_TYPE, array_statics, array_methods));
  install_unscopables(vm, prototype);
  vm->roots.array_values = as_function(peek_property(vm, prototype, vm->heap.names.symbol_iterator));
}
