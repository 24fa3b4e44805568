// Short cuts for common instructions that cannot do without a C call, which the interpreter's loop never makes.
// Like its own, they apply only where the feedback has nothing to learn.
#include "vm/quick.h"

static bool is_text_or_number(Value value) { return is_string(value) || is_number(value); }

static bool add_strings(Vm *vm, const Word *pc, Value left, Value right, Value *result) {
  Word feedback = *pc & (FEEDBACK_ANY | HEAD_TRAP);
  if (!(is_string(left) && is_string(right) && (feedback & FEEDBACK_STRING))) {
    if (feedback != FEEDBACK_ANY || !is_text_or_number(left) || !is_text_or_number(right) || is_string(left) == is_string(right)) return false;
    left = string_value(vm_to_string(vm, left));
    right = string_value(vm_to_string(vm, right));
  }
  String *sum = string_concat(&vm->heap, as_string(left), as_string(right));
  if (sum) *result = string_value(sum);
  return sum;
}

// A name built at run time has yet to be interned. The hole if the key is no name.
static Key name_of(Vm *vm, Value key) {
  if (is_string(key)) key = key_from_string(&vm->heap, as_string(key));
  return is_string(key) || is_symbol(key) ? key : VALUE_HOLE;
}

static const CacheEntry *entry_for(Vm *vm, Site *site, Value receiver, Key name) {
  static const CacheEntry dictionary = {.handler = HANDLER_DICTIONARY};
  if (!is_object(receiver) || name == VALUE_HOLE) return NULL;
  const Map *map = as_object(receiver)->map;
  return site->state == CACHE_MEGAMORPHIC && map->is_dictionary ? &dictionary : cache_find(vm, site, map, name, site->stub_kind);
}

// An own data property of a dictionary, unless it has one of the `unwanted` attributes.
static Value *dictionary_slot(Vm *vm, Site *site, Value receiver, Key name, Attributes unwanted) {
  TableEntry *entry = table_find(&vm->heap, as_object(receiver)->dictionary, name);
  if (!entry || (entry->details & (IS_ACCESSOR | unwanted))) return NULL;
  count_at_site(vm, site, COST_HASH_LOOKUPS);
  site->hits++;
  return &entry->value;
}

static bool load(Vm *vm, Site *site, Value receiver, Key name, Value *result) {
  const CacheEntry *entry = entry_for(vm, site, receiver, name);
  if (!entry) return false;
  if (entry->handler != HANDLER_DICTIONARY) return quick_load(vm, site, entry, receiver, result);
  const Value *slot = dictionary_slot(vm, site, receiver, name, 0);
  if (slot) *result = unboxed(*slot);
  return slot;
}

static bool store(Vm *vm, Site *site, Value receiver, Key name, Value value) {
  const CacheEntry *entry = entry_for(vm, site, receiver, name);
  if (!entry) return false;
  Object *object = as_object(receiver);
  if (entry->handler == HANDLER_DICTIONARY) {
    Value *slot = site_defines(site) || object->cell.type != CELL_OBJECT ? NULL : dictionary_slot(vm, site, receiver, name, READ_ONLY);
    if (slot) *slot = boxed(&vm->model, value);
    return slot;
  }
  if (entry->handler == HANDLER_ADD_FIELD && needs_more_backing(object, entry) && representation_holds(entry->representation, entry->value, value)) {
    backing_resize(&vm->model, object, object->properties->length + FIELDS_ADDED);
  }
  return quick_store(vm, site, entry, receiver, value);
}

static bool load_character(Vm *vm, Site *site, Value receiver, Value index, Value *result) {
  if (!is_smi(index) || index >= as_string(receiver)->length) return false;
  if (site->state != CACHE_MEGAMORPHIC && (site->name != VALUE_HOLE || !cache_find_listed(site, vm_map_of(vm, receiver)))) return false;
  *result = string_value(string_from_unit(&vm->heap, string_at(string_flat(&vm->heap, as_string(receiver)), index)));
  site->hits++;
  return true;
}

// Gives the length of the instruction that it ran, or 0.
static unsigned run(Vm *vm, const Word *pc, Value *registers) {
  switch (opcode_of(pc)) {
    case OP_ADD: return add_strings(vm, pc, REGISTER(2), REGISTER(3), &REGISTER(1)) ? LENGTH_ADD : 0;
    case OP_ADD_K: return add_strings(vm, pc, REGISTER(2), CONSTANT(3), &REGISTER(1)) ? LENGTH_ADD_K : 0;
    case OP_GET_NAMED: return load(vm, SITE(3), REGISTER(2), SITE(3)->name, &REGISTER(1)) ? LENGTH_GET_NAMED : 0;
    case OP_GET_KEYED:
      if (is_string(REGISTER(2))) return load_character(vm, SITE(4), REGISTER(2), REGISTER(3), &REGISTER(1)) ? LENGTH_GET_KEYED : 0;
      return load(vm, SITE(4), REGISTER(2), name_of(vm, REGISTER(3)), &REGISTER(1)) ? LENGTH_GET_KEYED : 0;
    case OP_SET_NAMED:
    case OP_DEFINE_NAMED: return store(vm, SITE(3), REGISTER(1), SITE(3)->name, REGISTER(2)) ? LENGTH_SET_NAMED : 0;
    case OP_SET_KEYED: return store(vm, SITE(4), REGISTER(1), name_of(vm, REGISTER(2)), REGISTER(3)) ? LENGTH_SET_KEYED : 0;
    case OP_NEW_OBJECT:
    case OP_NEW_ARRAY: REGISTER(1) = literal_evaluate(vm, operand_address(pc, 2)); return LENGTH_NEW_OBJECT;
    case OP_COPY_CONTEXT: {
      const FixedArray *context = as_pointer(REGISTER(1));
      REGISTER(1) = cell_value(fixed_array_resized(&vm->heap, context, context->length));
      return LENGTH_COPY_CONTEXT;
    }
    default: return 0;
  }
}

bool try_short_cut(Vm *vm) {
  Frame *frame = vm->frame;
  unsigned length = run(vm, frame->pc, frame->registers);
  frame->pc += length;
  return length > 0;
}
