// The interpreter's short cuts. None of them calls anything. Each gives false, having changed nothing, where it does
// not apply.
#ifndef SHAPELAB_VM_QUICK_H
#define SHAPELAB_VM_QUICK_H

#include "vm/arithmetic.h"
#include "vm/caches.h"
#include "vm/frames.h"

// Operators

ALWAYS_INLINE bool quick_smi_arithmetic(const Vm *vm, Opcode opcode, Value left, Value right, Value *result) {
  return are_smis(left, right) && smi_arithmetic(&vm->heap, opcode, as_smi(left), as_smi(right), result);
}

ALWAYS_INLINE bool read_number(Value value, double *number) {
  if (LIKELY(is_double(value))) {
    *number = as_double(value);
    return true;
  }
  *number = as_smi(value);
  return is_smi(value);
}

ALWAYS_INLINE bool quick_double_arithmetic(Opcode opcode, const Word *pc, Value left, Value right, Value *result) {
  if (opcode > OP_DIVIDE || !are_doubles(left, right) || !(*pc & FEEDBACK_NUMBER)) return false;
  *result = double_value(double_arithmetic(opcode, as_double(left), as_double(right)));
  return true;
}

// These two are for all but Smis that give a Smi.
ALWAYS_INLINE bool quick_arithmetic(Vm *vm, Opcode opcode, const Word *pc, Value left, Value right, Value *result) {
  if (UNLIKELY(!(*pc & FEEDBACK_NUMBER))) return false;
  if (opcode >= OP_BIT_AND) {
    if (!is_number(left) || !is_number(right)) return false;
    *result = number_bit_operation(&vm->heap, opcode, left, right);
    return true;
  }
  double x;
  double y;
  if (!read_number(left, &x) || !read_number(right, &y)) return false;
  double outcome = opcode == OP_REMAINDER ? whole_remainder(x, y) : double_arithmetic(opcode, x, y);
  if (opcode == OP_REMAINDER && isnan(outcome)) return false;
  *result = double_value(outcome);
  return true;
}

ALWAYS_INLINE bool quick_comparison(Opcode opcode, const Word *pc, Value left, Value right, bool *truth) {
  double x;
  double y;
  if (read_number(left, &x) && read_number(right, &y)) {
    *truth = COMPARE(opcode, x, y);
    return *pc & FEEDBACK_NUMBER;
  }
  if (opcode < OP_JUMP_EQUAL) return false;
  *truth = left == right;
  if (is_string(left) && is_string(right))
    return (*pc & FEEDBACK_STRING) && (*truth || strings_plainly_differ(as_string(left), as_string(right)));
  return (*pc & FEEDBACK_OBJECT) && (opcode == OP_JUMP_STRICT_EQUAL || (is_object(left) && is_object(right)));
}

ALWAYS_INLINE bool quick_instance_of(Vm *vm, Value value, Value constructor, Value *result) {
  if (!is_callable(constructor) || !is_object(as_function(constructor)->prototype) || vm->model.has_instance_used)
    return false;
  *result = boolean_value(inherits_from(&vm->heap, value, as_object(as_function(constructor)->prototype)));
  return true;
}

static inline bool meets_requirement(Value value, Requirement requirement) {
  switch (requirement) {
    case REQUIRE_INITIALIZED: return !is_hole(value);
    case REQUIRE_UNINITIALIZED: return is_hole(value);
    case REQUIRE_OBJECT: return is_object(value);
    case REQUIRE_NOT_NULLISH: return !is_nullish(value);
    default: return is_callable(value);
  }
}

// Variables

ALWAYS_INLINE bool quick_read(const Value *variable, Value *result) {
  Value value = *variable;
  if (UNLIKELY(value == VALUE_HOLE)) return false;
  *result = value;
  return true;
}

static inline bool has_held(Held held, Value value) {
  return held == HELD_ANYTHING || (held == HELD_SMIS && is_smi(value)) || (held == HELD_DOUBLES && is_double(value));
}

static inline FixedArray *context_at(Value innermost, Word parents) {
  FixedArray *context = as_pointer(innermost);
  for (; UNLIKELY(parents > 0); parents--) context = as_pointer(context->items[CONTEXT_PARENT]);
  return context;
}

static inline Value *context_slot(Value innermost, Word parents, Word slot) {
  return &context_at(innermost, parents)->items[CONTEXT_FIRST_SLOT + slot];
}

static inline size_t context_size(const Vm *vm, Word scope) {
  return sizeof(FixedArray) +
         (CONTEXT_FIRST_SLOT + vm->image.program->scopes.items[scope].context_slots) * sizeof(Value);
}

ALWAYS_INLINE Value context_new(Vm *vm, Value parent, Word scope, size_t size) {
  FixedArray *context = heap_allocate(&vm->heap, CELL_FIXED_ARRAY, size);
  uint32_t length = context->length = (uint32_t)((size - sizeof(FixedArray)) / sizeof(Value));
  context->items[CONTEXT_PARENT] = parent;
  context->items[CONTEXT_SCOPE] = smi_value(scope);
  for (uint32_t i = CONTEXT_FIRST_SLOT; i < length; i++) context->items[i] = VALUE_HOLE;
  return cell_value(context);
}

static inline TableEntry *quick_global(const Vm *vm, const Site *site) {
  const Table *globals = vm->roots.global->dictionary;
  TableEntry *entry = &globals->entries->items[site->index];
  return site->index < globals->used && entry->key == site->name ? entry : NULL;
}

ALWAYS_INLINE bool quick_global_load(const Vm *vm, const Site *site, Value *result) {
  const TableEntry *global = quick_global(vm, site);
  if (UNLIKELY(!global || (global->details & IS_ACCESSOR))) return false;
  *result = unboxed(global->value);
  return true;
}

ALWAYS_INLINE bool quick_global_store(Vm *vm, const Site *site, Value value) {
  TableEntry *global = quick_global(vm, site);
  if (UNLIKELY(!global || (global->details & (IS_ACCESSOR | READ_ONLY)) || !has_held(site->held, value) ||
               !heap_has_free(&vm->heap, sizeof(HeapNumber))))
    return false;
  global->value = boxed(&vm->model, value);
  return true;
}

// Named properties

// The name of an index is interned too.
static inline bool is_name(Value key) {
  return is_symbol(key) ||
         (is_string(key) && (as_string(key)->cell.flags & (STRING_INTERNED | STRING_INDEX)) == STRING_INTERNED);
}

ALWAYS_INLINE bool is_first_map(const Site *site, Value receiver) {
  return is_object(receiver) && site->first.guard == as_object(receiver)->map;
}

ALWAYS_INLINE bool is_first_hit(const Site *site, Value receiver, HandlerKind handler) {
  return is_first_map(site, receiver) && site->first.handler == handler;
}

ALWAYS_INLINE bool site_takes_dictionary(Site *site, const Object *object, Key name) {
  if (!object->map->is_dictionary || object->cell.type != CELL_OBJECT || key_is_private(name)) return false;
  if (site->state == CACHE_MEGAMORPHIC) return true;
  const CacheEntry *entry = site->name == name ? cache_find_listed(site, object->map) : NULL;
  return entry && entry->handler == HANDLER_DICTIONARY;
}

static inline Value *slot_at(const void *cell, const CacheEntry *entry) {
  return (Value *)((char *)cell + entry->offset);
}

static inline Value *entry_slot(const Object *object, const CacheEntry *entry) {
  return slot_at(LIKELY(entry->is_in_object) ? (const void *)object : object->properties, entry);
}

ALWAYS_INLINE bool quick_load(Vm *vm, Site *site, const CacheEntry *entry, Value receiver, Value *result) {
  if (LIKELY(entry->handler == HANDLER_FIELD)) {
    *result = unboxed(*slot_at(as_object(receiver), entry));
  } else if (entry->handler == HANDLER_CONSTANT) {
    *result = entry->value;
  } else {
    switch (entry->handler) {
      case HANDLER_ARRAY_LENGTH: *result = integer_value(&vm->heap, as_array(receiver)->length); break;
      case HANDLER_BACKING_FIELD: *result = unboxed(*slot_at(as_object(receiver)->properties, entry)); break;
      case HANDLER_PROTOTYPE_FIELD: *result = unboxed(*entry_slot(entry->holder, entry)); break;
      case HANDLER_ABSENT: *result = VALUE_UNDEFINED; break;
      case HANDLER_STRING_LENGTH: *result = smi_value((int32_t)as_string(receiver)->length); break;
      default: return false;
    }
  }
  site->hits++;
  return true;
}

static inline bool needs_more_backing(const Object *object, const CacheEntry *entry) {
  return !entry->is_in_object && entry->offset >= sizeof(FixedArray) + object->properties->length * sizeof(Value);
}

ALWAYS_INLINE bool quick_plain_store(Site *site, const CacheEntry *entry, Object *object, Value value) {
  unsigned tag = tag_of(value);
  if (UNLIKELY(!(entry->plain_tags >> (tag < TAG_DOUBLE ? tag : TAG_DOUBLE) & 1))) return false;
  *slot_at(object, entry) = value;
  object->map = entry->target;
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_box_store(Site *site, const CacheEntry *entry, const Object *object, Value value) {
  if (entry->handler != HANDLER_STORE_FIELD || entry->representation != REP_DOUBLE || !is_double(value)) return false;
  Value box = *entry_slot(object, entry);
  if (UNLIKELY(!is_box(box))) return false;
  ((HeapNumber *)as_pointer(box))->number = value;
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_store(Vm *vm, Site *site, const CacheEntry *entry, Value receiver, Value value) {
  if (UNLIKELY(!handler_stores_field(entry) || !representation_holds(entry->representation, entry->value, value)))
    return false;
  Object *object = as_object(receiver);
  Value *slot = entry_slot(object, entry);
  if (entry->handler == HANDLER_ADD_FIELD ? needs_more_backing(object, entry)
                                          : entry->handler == HANDLER_FILL_FIELD && *slot != VALUE_PLACEHOLDER) {
    return false;
  }
  if (LIKELY(entry->representation != REP_DOUBLE && !is_double(value))) {
    *slot = value;
  } else {
    if (!heap_has_free(&vm->heap, sizeof(HeapNumber))) return false;
    field_store(&vm->model, slot, entry->representation, value);
  }
  object->map = entry->target;
  site->hits++;
  return true;
}

// A data property of an object in dictionary mode, if the site would look there with no miss. Counts the hit.
ALWAYS_INLINE Value *quick_dictionary_slot(Vm *vm, Site *site, const Object *object, Key name, Attributes refused) {
  if (!site_takes_dictionary(site, object, name)) return NULL;
  TableEntry *own = table_find_name(object->dictionary, name);
  if (!own || (own->details & (IS_ACCESSOR | refused))) return NULL;
  count_at_site(vm, site, COST_HASH_LOOKUPS);
  site->hits++;
  return &own->value;
}

ALWAYS_INLINE bool quick_dictionary_load(Vm *vm, Site *site, const Object *object, Key name, Value *result) {
  const Value *slot = quick_dictionary_slot(vm, site, object, name, 0);
  if (slot) *result = unboxed(*slot);
  return slot;
}

// Optimised code may depend on a property of the global object.
static inline bool may_store_in_dictionary(const Vm *vm, const Site *site, const Object *object) {
  return !site_defines(site) && object != vm->roots.global;
}

ALWAYS_INLINE bool quick_dictionary_store(Vm *vm, Site *site, const Object *object, Key name, Value value) {
  if (!may_store_in_dictionary(vm, site, object) || !heap_has_free(&vm->heap, sizeof(HeapNumber))) return false;
  Value *slot = quick_dictionary_slot(vm, site, object, name, READ_ONLY);
  if (slot) *slot = boxed(&vm->model, value);
  return slot;
}

// Counts the hit if the entry's getter or setter can be called from a draft.
ALWAYS_INLINE bool quick_accessor(const Vm *vm, Site *site, const CacheEntry *entry) {
  const Function *accessor = as_function(entry->value);
  if (entry->handler != HANDLER_ACCESSOR ||
      !(may_enter(vm, vm->frame, accessor, 1) || may_enter_native(vm, vm->frame, accessor, 1)))
    return false;
  site->hits++;
  return true;
}

// Elements

// A whole HeapNumber is as good an index as a Smi.
ALWAYS_INLINE Value quick_key(const Vm *vm, Value key) {
  return UNLIKELY(is_double(key)) ? number_value_inline(&vm->heap, as_double(key)) : key;
}

// A megamorphic site takes any map, with no permission for holes.
ALWAYS_INLINE const CacheEntry *quick_element_entry(Site *site, Value receiver) {
  static const CacheEntry any = {.handler = HANDLER_ELEMENT};
  if (UNLIKELY(!is_object(receiver))) return NULL;
  const CacheEntry *entry = cache_find_listed(site, as_object(receiver)->map);
  if (LIKELY(entry)) return entry->handler == HANDLER_ELEMENT ? entry : NULL;
  return site->state == CACHE_MEGAMORPHIC && !as_object(receiver)->map->is_deprecated ? &any : NULL;
}

ALWAYS_INLINE bool quick_present_element(Site *site, const Object *object, uint32_t index, Value *result) {
  const FixedArray *store = object->elements;
  if (kind_of(object) >= DICTIONARY_ELEMENTS || index >= store->length || store->items[index] == VALUE_HOLE)
    return false;
  *result = unboxed(store->items[index]);
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_element_load(Vm *vm, Site *site, Value receiver, uint32_t index, Value *result) {
  const CacheEntry *entry = quick_element_entry(site, receiver);
  if (UNLIKELY(!entry)) return false;
  const Object *object = as_object(receiver);
  ElementsKind kind = kind_of(object);
  if (LIKELY(kind < DICTIONARY_ELEMENTS)) {
    if (LIKELY(quick_present_element(site, object, index, result))) return true;
    if ((int32_t)index < 0 || !entry_allows_absence(entry, object, index)) return false;
    *result = VALUE_UNDEFINED;
  } else {
    const TypedArray *array = (const TypedArray *)object;
    if (!kind_is_typed(kind) || index >= array->length) return false;
    *result = typed_read_inline(&vm->heap, kind, typed_bytes(array), index);
  }
  site->hits++;
  return true;
}

// Writes a slot of a fast store that is the object's own, if the value goes in as it is.
ALWAYS_INLINE bool quick_fill(const Object *object, uint32_t index, Value value) {
  ElementsKind kind = kind_of(object);
  if (is_double(value) ? !kind_is_double(kind) : !kind_is_object(kind) && !(is_smi(value) && kind_is_smi(kind)))
    return false;
  object->elements->items[index] = value;
  return true;
}

ALWAYS_INLINE bool quick_overwrite(Site *site, const Object *object, uint32_t index, Value value) {
  const FixedArray *store = object->elements;
  if (!kind_is_fast(kind_of(object)) || index >= store->length || store_is_shared(store) ||
      store->items[index] == VALUE_HOLE || !quick_fill(object, index, value))
    return false;
  site->hits++;
  return true;
}

ALWAYS_INLINE bool quick_element_store(Vm *vm, Site *site, Value receiver, uint32_t index, Value value) {
  const CacheEntry *entry = quick_element_entry(site, receiver);
  if (UNLIKELY(!entry)) return false;
  Object *object = as_object(receiver);
  ElementsKind kind = kind_of(object);
  if (LIKELY(kind_is_fast(kind))) {
    const FixedArray *store = object->elements;
    if (UNLIKELY(index >= store->length || store_is_shared(store))) return false;
    bool appends = false;
    if (is_hole(store->items[index])) {
      if (!entry->allows_holes && !(site->state == CACHE_MEGAMORPHIC && holes_are_plain(vm, object->map))) return false;
      appends = object->cell.type == CELL_ARRAY && index >= ((Array *)object)->length;
      if (appends && (site->store_mode != STORE_GROWING || index != ((Array *)object)->length)) return false;
    }
    if (!kind_holds(kind, value) || !heap_has_free(&vm->heap, sizeof(HeapNumber))) return false;
    object->elements->items[index] = element_slot(&vm->model, kind, value);
    if (appends) ((Array *)object)->length++;
  } else {
    const TypedArray *array = (const TypedArray *)object;
    if (!kind_is_typed(kind) || index >= array->length || !is_number(value)) return false;
    typed_write_inline(kind, typed_bytes(array), index, value);
  }
  site->hits++;
  return true;
}

// A Smi, or the hole. Only a Smi in range is, as a Value, less than a length.
ALWAYS_INLINE Value quick_code_unit(Value string, Value index) {
  if (!is_string(string) || index >= as_string(string)->length) return VALUE_HOLE;
  const String *flat = string_settled(as_string(string));
  return flat->cell.type == CELL_STRING ? smi_value(string_at(flat, (uint32_t)index)) : VALUE_HOLE;
}

static inline bool site_expects_characters(const Vm *vm, Site *site) {
  return site->state == CACHE_MEGAMORPHIC ||
         (site->name == VALUE_HOLE && cache_find_listed(site, vm->roots.primitive_maps[PRIMITIVE_STRING]));
}

ALWAYS_INLINE bool quick_character(Vm *vm, Site *site, Value string, Value index, Value *result) {
  Value unit = quick_code_unit(string, index);
  if (unit > UINT8_MAX || !vm->heap.characters[unit] || !site_expects_characters(vm, site)) return false;
  *result = string_value(vm->heap.characters[unit]);
  site->hits++;
  return true;
}

// Literals and loops

ALWAYS_INLINE bool quick_literal(Vm *vm, const Literal *literal, Value *result) {
  if (UNLIKELY(!literal->is_flat)) return false;
  const Object *boilerplate = literal->boilerplate;
  Map *map = boilerplate->map;
  if (UNLIKELY(map->is_deprecated) || !heap_has_free(&vm->heap, map->object_size)) return false;
  Object *object = object_allocate(&vm->model, map, map->object_size);
  for (unsigned i = 0; i < map->inobject; i++) ((Value *)(object + 1))[i] = ((const Value *)(boilerplate + 1))[i];
  *result = object_value(object);
  return true;
}

ALWAYS_INLINE bool quick_array_literal(Vm *vm, Literal *literal, Value *result) {
  if (UNLIKELY(!literal->is_flat || kind_of(literal->boilerplate) != literal->allocation.kind)) return false;
  const Array *boilerplate = (const Array *)literal->boilerplate;
  FixedArray *store = boilerplate->object.elements;
  if (!heap_has_free(&vm->heap, sizeof(Array) + store->cell.size)) return false;
  Array *array = object_allocate(&vm->model, boilerplate->object.map, sizeof(Array));
  array->length = boilerplate->length;
  array->site = &literal->allocation;
  array->object.elements = store->length == 0 || store_is_shared(store) ? store : store_clone(&vm->model, store);
  *result = object_value(array);
  return true;
}

// Makes `this` for a closure under `new`, if its root is ready and done with slack tracking.
ALWAYS_INLINE bool quick_receiver(Vm *vm, Value callee, Value new_target, uint32_t count, Value *receiver) {
  if (!is_instance(callee, JS_FUNCTION_TYPE)) return false;
  const Code *code = function_code(as_function(callee));
  if (!has_room(vm, vm->frame, code->register_count + count)) return false;
  *receiver = VALUE_HOLE;
  if (code->info->kind == FUNCTION_DERIVED_CONSTRUCTOR) return true;
  Map *map = as_object(new_target)->cell.type == CELL_CLOSURE ? as_function(new_target)->initial_map : NULL;
  if (!map || map->counter > 0 || map->instance_type != JS_OBJECT_TYPE || !heap_has_free(&vm->heap, map->object_size))
    return false;
  *receiver = object_value(object_allocate(&vm->model, map, sizeof(Object)));
  return true;
}

// While the object keeps the map that its keys came from, none of them can have gone.
ALWAYS_INLINE bool quick_for_in_step(Value *state, Value *result) {
  const FixedArray *keys = as_pointer(state[FOR_IN_KEYS]);
  if ((uint32_t)state[FOR_IN_INDEX] >= keys->length ||
      as_object(state[FOR_IN_OBJECT])->map != as_pointer(state[FOR_IN_MAP]))
    return false;
  *result = keys->items[state[FOR_IN_INDEX]++];
  return true;
}

// A warm loop runs its full protocol until the site that reads `value` has seen a result, as V8's feedback would.
static inline bool may_skip_protocol(Value iterator, Value next, const Site *value_site) {
  return is_built_in_iterator(iterator, next) &&
         (value_site->state != CACHE_UNINITIALIZED || !site_is_warm(value_site));
}

ALWAYS_INLINE bool quick_array_step(Value iterator_value, Value next, const Site *value_site, Value *result) {
  if (!may_skip_protocol(iterator_value, next, value_site)) return false;
  Iterator *iterator = as_pointer(iterator_value);
  if (iterator->kind != smi_value(ITERATE_VALUES) || !is_array(iterator->source)) return false;
  const Object *array = as_object(iterator->source);
  uint32_t index = (uint32_t)iterator->index;
  if (kind_of(array) >= DICTIONARY_ELEMENTS || index >= array->elements->length) return false;
  if (is_hole(array->elements->items[index])) return false;
  *result = unboxed(array->elements->items[index]);
  iterator->index++;
  return true;
}

#endif
