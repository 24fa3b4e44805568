// Short cuts for common instructions that cannot do without a C call, which the interpreter's loop never makes.
// Like its own, they apply only where the feedback has nothing to learn.
#include "math/functions.h"
#include "vm/interpreter/quick/elements.h"
#include "vm/interpreter/quick/properties.h"
#include "vm/runtime/arithmetic.h"

static bool is_text_or_number(Value value) { return is_string(value) || is_number(value); }

static bool add_strings(Vm *vm, const Word *pc, Value left, Value right, Value *result) {
  Word feedback = *pc & (FEEDBACK_ANY | HEAD_TRAP);
  if (!(is_string(left) && is_string(right) && (feedback & FEEDBACK_STRING))) {
    if (feedback != FEEDBACK_ANY || !is_text_or_number(left) || !is_text_or_number(right) ||
        is_string(left) == is_string(right))
      return false;
    left = string_value(vm_to_string(vm, left));
    right = string_value(vm_to_string(vm, right));
  }
  String *sum = string_concat(&vm->heap, as_string(left), as_string(right));
  if (sum) *result = string_value(sum);
  return sum;
}

// A remainder of Smis may be a Smi, which is for the slow path to say.
static bool call_maths(Opcode opcode, const Word *pc, Value left, Value right, Value *result) {
  if (!(*pc & FEEDBACK_NUMBER) || !is_number(left) || !is_number(right) ||
      (opcode == OP_REMAINDER && are_smis(left, right)))
    return false;
  *result = double_value(opcode == OP_POWER ? number_power(as_number(left), as_number(right))
                                            : fmod(as_number(left), as_number(right)));
  return true;
}

// A name built at run time has yet to be interned.
static Value interned(Vm *vm, Value key) {
  return is_string(key) ? string_value(string_intern(&vm->heap, as_string(key))) : key;
}

// Would the site look for this key in a dictionary, with no miss?
static bool hits_dictionary(Site *site, const Object *object, Value key) {
  if (is_name(key)) return site_takes_dictionary(site, object, key);
  if (!is_smi(key) || as_smi(key) < 0 || kind_of(object) != DICTIONARY_ELEMENTS) return false;
  return site->state == CACHE_MEGAMORPHIC ? !object->map->is_deprecated
                                          : site->name == VALUE_HOLE && cache_find_listed(site, object->map);
}

// Finds a data property, or that there is none. An absent element is a miss, so that is left to the slow path.
static bool look_in_dictionary(Vm *vm, Site *site, Object *object, Value key, Lookup *lookup) {
  if (!hits_dictionary(site, object, key)) return false;
  lookup_chain(&vm->model, object, key, lookup);
  bool is_own = lookup->state == PROPERTY_DATA && lookup->holder == object;
  if (lookup->state > PROPERTY_DATA || (!is_own && is_smi(key)) || (lookup->attributes & READ_ONLY)) return false;
  if (vm->model.costs) count_lookup(&vm->model, object, lookup);
  site->hits++;
  return true;
}

static const CacheEntry *entry_for(Vm *vm, Site *site, const Object *object, Value key) {
  return is_name(key) && !object->map->is_dictionary ? cache_find(vm, site, object->map, key, site->stub_kind) : NULL;
}

static bool load(Vm *vm, Site *site, Value receiver, Value key, Value *result) {
  if (!is_object(receiver)) return false;
  const CacheEntry *entry = entry_for(vm, site, as_object(receiver), key);
  bool only_asks = site->info->kind == SITE_HAS_KEYED;
  if (entry) {
    if (!quick_load(vm, site, entry, receiver, result)) return false;
    count_stub_lookup(vm, site);
    if (only_asks) *result = boolean_value(entry->handler != HANDLER_ABSENT);
    return true;
  }
  Lookup lookup;
  if (!look_in_dictionary(vm, site, as_object(receiver), key, &lookup)) return false;
  *result = only_asks ? boolean_value(lookup.slot) : lookup.slot ? unboxed(*lookup.slot) : VALUE_UNDEFINED;
  return true;
}

static bool store(Vm *vm, Site *site, Value receiver, Value key, Value value) {
  if (!is_object(receiver)) return false;
  Object *object = as_object(receiver);
  const CacheEntry *entry = entry_for(vm, site, object, key);
  if (entry) {
    if (entry->handler == HANDLER_ADD_FIELD && needs_more_backing(object, entry) &&
        representation_holds(entry->representation, entry->value, value)) {
      backing_resize(&vm->model, object, object->properties->length + FIELDS_ADDED);
    }
    if (!quick_store(vm, site, entry, receiver, value)) return false;
    count_stub_lookup(vm, site);
    return true;
  }
  Lookup lookup;
  if (!may_store_in_dictionary(vm, site, object) || !object->map->is_extensible ||
      !look_in_dictionary(vm, site, object, key, &lookup))
    return false;
  if (lookup.slot && lookup.holder == object) {
    *lookup.slot = boxed(&vm->model, value);
  } else {
    property_add(&vm->model, object, key, value, 0, ADDED_BY_KEY);
  }
  return true;
}

static bool load_character(Vm *vm, Site *site, Value receiver, Value index, Value *result) {
  if (index >= as_string(receiver)->length || !site_expects_characters(vm, site)) return false;
  *result = string_value(string_from_unit(&vm->heap, string_unit(&vm->heap, as_string(receiver), index)));
  site->hits++;
  return true;
}

// Gives the length of the instruction that it ran, or 0.
static unsigned run(Vm *vm, const Word *pc, Value *registers) {
  switch (opcode_of(pc)) {
    case OP_ADD: return add_strings(vm, pc, REGISTER(2), REGISTER(3), &REGISTER(1)) ? LENGTH_ADD : 0;
    case OP_ADD_K: return add_strings(vm, pc, REGISTER(2), CONSTANT(3), &REGISTER(1)) ? LENGTH_ADD_K : 0;
    case OP_REMAINDER:
    case OP_POWER: return call_maths(opcode_of(pc), pc, REGISTER(2), REGISTER(3), &REGISTER(1)) ? LENGTH_POWER : 0;
    case OP_REMAINDER_K:
    case OP_POWER_K:
      return call_maths(opcode_of(pc) - 1, pc, REGISTER(2), CONSTANT(3), &REGISTER(1)) ? LENGTH_POWER : 0;
    case OP_GET_NAMED: return load(vm, SITE(3), REGISTER(2), SITE(3)->name, &REGISTER(1)) ? LENGTH_GET_NAMED : 0;
    case OP_GET_KEYED:
      if (is_string(REGISTER(2)))
        return load_character(vm, SITE(4), REGISTER(2), REGISTER(3), &REGISTER(1)) ? LENGTH_GET_KEYED : 0;
      return load(vm, SITE(4), REGISTER(2), interned(vm, REGISTER(3)), &REGISTER(1)) ? LENGTH_GET_KEYED : 0;
    case OP_HAS_KEYED:
      return load(vm, SITE(4), REGISTER(2), interned(vm, REGISTER(3)), &REGISTER(1)) ? LENGTH_HAS_KEYED : 0;
    case OP_SET_NAMED:
    case OP_DEFINE_NAMED: return store(vm, SITE(3), REGISTER(1), SITE(3)->name, REGISTER(2)) ? LENGTH_SET_NAMED : 0;
    case OP_SET_KEYED:
      return store(vm, SITE(4), REGISTER(1), interned(vm, REGISTER(2)), REGISTER(3)) ? LENGTH_SET_KEYED : 0;
    case OP_NEW_OBJECT:
    case OP_NEW_ARRAY: REGISTER(1) = literal_evaluate(vm, operand_address(pc, 2)); return LENGTH_NEW_OBJECT;
    case OP_TO_STRING:
      if (!is_number(REGISTER(2))) return 0;
      REGISTER(1) = string_value(string_from_number(&vm->heap, as_number(REGISTER(2))));
      return LENGTH_TO_STRING;
    case OP_COPY_CONTEXT: {
      const FixedArray *context = as_pointer(REGISTER(1));
      REGISTER(1) = cell_value(fixed_array_resized(&vm->heap, context, context->length));
      return LENGTH_COPY_CONTEXT;
    }
    default: return 0;
  }
}

static bool compare_strings(Vm *vm, Frame *frame) {
  const Word *pc = frame->pc;
  Operation operation = operation_at(pc, frame->registers);
  if (!is_string(operation.left) || !is_string(operation.right) || !(*pc & FEEDBACK_STRING)) return false;
  int order = string_compare(&vm->heap, as_string(operation.left), as_string(operation.right));
  frame->pc = COMPARE(operation.opcode, order, 0) == pc[3] ? TARGET(4) : pc + LENGTH_JUMP_LESS;
  return true;
}

bool try_short_cut(Vm *vm) {
  Frame *frame = vm->frame;
  if (is_comparison(opcode_of(frame->pc))) return compare_strings(vm, frame);
  unsigned length = run(vm, frame->pc, frame->registers);
  frame->pc += length;
  return length > 0;
}
