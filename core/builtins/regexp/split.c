// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.split%
#include "builtins/array/arrays.h"
#include "builtins/regexp/regexps.h"

typedef struct {
  Vm *vm;
  String *flat;
  uint32_t limit;
  uint32_t flags;
  uint32_t start;  // Of the part that is not yet cut off.
  ValueList parts;
} Splitting;

static bool wants_more(const Splitting *splitting) { return splitting->parts.count < splitting->limit; }

static void add_part(Splitting *splitting, Value part) {
  if (wants_more(splitting)) value_list_add(&splitting->vm->heap, &splitting->parts, part);
}

static void cut(Splitting *splitting, uint32_t end, uint32_t next_start) {
  add_part(splitting, string_value(string_slice(&splitting->vm->heap, splitting->flat, splitting->start, end)));
  splitting->start = next_start;
}

// One search finds the next separator.
static bool cut_plainly(Splitting *splitting, Value pattern) {
  Vm *vm = splitting->vm;
  String *flat = splitting->flat;
  for (uint32_t at = 0; at < flat->length && wants_more(splitting);) {
    Value is_found = find_match(vm, pattern, flat, at);
    if (is_found != VALUE_TRUE) return !is_exception(is_found);
    const int32_t *offsets = last_offsets(vm);
    if ((uint32_t)offsets[0] == flat->length) break;
    if ((uint32_t)offsets[1] == splitting->start) {
      at = (uint32_t)index_after(flat, at, splitting->flags);
      continue;
    }
    cut(splitting, offsets[0], at = offsets[1]);
    for (uint32_t i = 1; i < vm->matcher->found_groups && vm_spend(vm, 1); i++)
      add_part(splitting, group_text(vm, flat, offsets, i));
  }
  return !vm->is_halted;
}

static bool add_groups(Splitting *splitting, Value result) {
  Vm *vm = splitting->vm;
  uint64_t count = 0;
  if (wants_more(splitting) && !vm_length_of(vm, as_object(result), &count)) return false;
  for (uint64_t i = 1; i < count && wants_more(splitting); i++) {
    Value group = vm_get(vm, result, i);
    if (is_exception(group) || !vm_spend(vm, 1)) return false;
    add_part(splitting, group);
  }
  return true;
}

// A sticky copy is tried at each position.
static bool cut_by_exec(Splitting *splitting, Value splitter) {
  Vm *vm = splitting->vm;
  String *flat = splitting->flat;
  for (uint32_t at = 0; at < flat->length && wants_more(splitting);) {
    if (!vm_spend(vm, WORK_OF_A_KEY) || is_exception(set_last_index(vm, splitter, smi_value((int32_t)at))))
      return false;
    Value result = regexp_exec(vm, splitter, flat);
    Value last_index = is_object(result) ? vm_get(vm, splitter, vm->heap.names.lastIndex) : result;
    uint64_t end = splitting->start;
    if (is_exception(last_index) || (is_object(result) && !vm_to_length(vm, last_index, &end))) return false;
    if (end > flat->length) end = flat->length;
    if (end == splitting->start) {
      at = (uint32_t)index_after(flat, at, splitting->flags);
      continue;
    }
    cut(splitting, at, (uint32_t)end);
    at = (uint32_t)end;
    if (!add_groups(splitting, result)) return false;
  }
  return true;
}

static Value sticky_copy(Splitting *splitting, Value regexp) {
  Vm *vm = splitting->vm;
  Value species = species_constructor(vm, as_object(regexp), (Function *)vm->model.roots.regexp_constructor);
  String *letters;
  int32_t flags = is_exception(species) ? THREW : read_flags(vm, regexp, &letters);
  if (flags == THREW) return VALUE_EXCEPTION;
  splitting->flags = flags;
  Value sticky = formatted_string(vm, flags & REGEXP_STICKY ? "%v" : "%vy", string_value(letters), 0);
  return is_exception(sticky) ? sticky : vm_construct(vm, species, species, 2, (Value[]){regexp, sticky});
}

Value regexp_split(Vm *vm, Frame *call) {
  Value regexp = receiver_of(call);
  Value limit = argument(call, 1);
  String *flat = require_object_receiver(vm, call) ? string_argument(vm, call, 0) : NULL;
  if (!flat) return VALUE_EXCEPTION;
  // These are V8's terms for its own quick path, whose result is PACKED.
  bool is_plain = regexp_is_plain(vm, regexp) && !(flags_of(as_regexp(regexp)) & REGEXP_STICKY) &&
                  (limit == VALUE_UNDEFINED || (is_smi(limit) && as_smi(limit) >= 0));
  Splitting splitting = {.vm = vm, .flat = flat, .flags = is_plain ? flags_of(as_regexp(regexp)) : 0};
  Value splitter = is_plain ? as_regexp(regexp)->pattern : sticky_copy(&splitting, regexp);
  double number = UINT32_MAX;
  if (is_exception(splitter) || (limit != VALUE_UNDEFINED && !vm_to_double(vm, limit, &number))) return VALUE_EXCEPTION;
  splitting.limit = number_to_int32(number);

  if (flat->length == 0 && splitting.limit > 0) {
    Value found = is_plain ? find_match(vm, splitter, flat, 0) : regexp_exec(vm, splitter, flat);
    if (is_exception(found)) return found;
    if (to_boolean(found)) splitting.limit = 0;
  }
  if (!(is_plain ? cut_plainly(&splitting, splitter) : cut_by_exec(&splitting, splitter))) return VALUE_EXCEPTION;
  cut(&splitting, flat->length, 0);
  const ValueList *parts = &splitting.parts;
  return object_value(array_from_values(&vm->model, is_plain ? PACKED_ELEMENTS : HOLEY_ELEMENTS,
                                        parts->count ? parts->array->items : NULL, parts->count));
}
