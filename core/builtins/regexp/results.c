// What `exec` gives: an array with named fields, all of them in the object. V8: JSRegExpResult.
#include "builtins/array/array_like.h"
#include "builtins/regexp/regexps.h"
#include "model/transitions.h"

// Between `groups` and `indices` lie fields under private symbols: the groups' names, the input again, and where the
// search began. A later V8 leaves the first out, so the others are counted from the end.
enum { INDEX, INPUT, GROUPS, HIDDEN_NAMES, MOST_FIELDS = 7 };
enum { HIDDEN_INPUT = -2, HIDDEN_LAST_INDEX = -1, INDICES = 0 };

static Map *new_result_map(Vm *vm, const Key *keys, unsigned count) {
  Model *model = &vm->model;
  Map *map = map_new_root(model, JS_ARRAY_TYPE, HOLEY_ELEMENTS, count, model->roots.array_prototype);
  map->constructor = model->roots.array_constructor;
  map_root_add_accessor(model, map, vm->heap.names.length, smi_value(INTRINSIC_ARRAY_LENGTH), DONT_ENUM | DONT_DELETE);
  for (unsigned i = 0; i < count; i++) map_root_add_field(model, map, keys[i], is_symbol(keys[i]) ? DONT_ENUM : 0);
  return map;
}

void install_match_results(Vm *vm) {
  static const char *const names[MOST_FIELDS] = {"index",
                                                 "input",
                                                 "groups",
                                                 "(regexp_result_names_symbol)",
                                                 "(regexp_result_regexp_input_symbol)",
                                                 "(regexp_result_regexp_last_index_symbol)",
                                                 "indices"};
  Key keys[MOST_FIELDS];
  unsigned count = 0;
  for (unsigned i = 0; i < MOST_FIELDS; i++) {
    Key key = name_key(&vm->heap, names[i]);
    if (names[i][0] == '(') key = symbol_value(symbol_new(&vm->heap, as_string(key), SYMBOL_PRIVATE));
    if (i != HIDDEN_NAMES || !vm->model.profile->matches_hold_no_names) keys[count++] = key;
  }
  vm->roots.match_map = new_result_map(vm, keys, count - 1);
  vm->roots.match_map->is_stable = false;  // V8 copies the next one from it.
  vm->roots.match_with_indices_map = new_result_map(vm, keys, count);
  vm->roots.match_indices_map = new_result_map(vm, keys + GROUPS, 1);
}

static Object *new_result(Vm *vm, Map *map, uint32_t length) {
  Array *array = object_allocate(&vm->model, map, sizeof(Array));
  array->length = length;
  array->site = NULL;
  array->object.elements = store_new(&vm->model, HOLEY_ELEMENTS, length);
  return &array->object;
}

Value group_text(Vm *vm, String *string, const int32_t *offsets, uint32_t group) {
  const int32_t *span = offsets + 2 * group;
  return span[0] == UNMATCHED ? VALUE_UNDEFINED : string_value(string_cut_out(&vm->heap, string, span[0], span[1]));
}

static Value by_name(Vm *vm, Map *map, Value list, const Value *values) {
  const FixedArray *names = as_pointer(list);
  Object *groups = object_new(&vm->model, map);
  for (uint32_t i = 0; i < names->length; i += 2) {
    table_add(&vm->heap, groups->dictionary, names->items[i], values[as_smi(names->items[i + 1])]);
  }
  return object_value(groups);
}

Value named_groups(Vm *vm, Value pattern, const Value *texts) {
  Value names = pattern_part(pattern, PATTERN_NAMES);
  return names == VALUE_UNDEFINED ? names : by_name(vm, vm->model.roots.null_prototype_map, names, texts);
}

// https://tc39.es/ecma262/#sec-makematchindicesindexpairarray
static Value match_indices(Vm *vm, Value pattern, uint32_t count) {
  Object *indices = new_result(vm, vm->roots.match_indices_map, count);
  Value *pairs = indices->elements->items;
  for (uint32_t i = 0; i < count; i++) {
    Value pair[] = {smi_value(last_offsets(vm)[2 * i]), smi_value(last_offsets(vm)[2 * i + 1])};
    pairs[i] = as_smi(pair[0]) == UNMATCHED ? VALUE_UNDEFINED
                                            : object_value(array_from_values(&vm->model, PACKED_SMI_ELEMENTS, pair, 2));
  }
  Value names = pattern_part(pattern, PATTERN_NAMES);
  if (names != VALUE_UNDEFINED) {
    // Unlike a result's own `groups`, each of these has a map to itself.
    Map *map = map_copy(&vm->model, vm->model.roots.null_prototype_map, ORIGIN_NORMALIZED);
    object_slots(indices)[0] = by_name(vm, map, names, pairs);
  }
  return object_value(indices);
}

Value match_result(Vm *vm, Value pattern, String *string, uint32_t last_index) {
  const RegExpCode *code = code_of_pattern(pattern);
  bool has_indices = code->flags & REGEXP_HAS_INDICES;
  Object *result =
      new_result(vm, has_indices ? vm->roots.match_with_indices_map : vm->roots.match_map, code->group_count);
  Value *texts = result->elements->items;
  for (uint32_t i = 0; i < code->group_count; i++) {
    texts[i] = group_text(vm, string, last_offsets(vm), i);
    if (!vm_spend(vm, 1)) return VALUE_EXCEPTION;
  }
  Value *fields = object_slots(result);
  Value *end = fields + vm->roots.match_map->inobject;
  fields[INDEX] = smi_value(last_offsets(vm)[0]);
  fields[GROUPS] = named_groups(vm, pattern, texts);
  if (!vm->model.profile->matches_hold_no_names) fields[HIDDEN_NAMES] = pattern_part(pattern, PATTERN_NAMES);
  fields[INPUT] = end[HIDDEN_INPUT] = string_value(string);
  end[HIDDEN_LAST_INDEX] = smi_value((int32_t)last_index);
  if (has_indices) end[INDICES] = match_indices(vm, pattern, code->group_count);
  return object_value(result);
}
