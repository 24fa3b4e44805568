// Loads and stores by name, with what a miss does on the way. V8: LoadIC, StoreIC.
#include "vm/ic/named_hits.h"

static void point_at_field(CacheEntry *entry, const Map *map, const Descriptor *field) {
  entry->is_in_object = field->field < map->inobject;
  unsigned index = entry->is_in_object ? field->field : field->field - map->inobject;
  entry->offset = (entry->is_in_object ? map->slots_offset : offsetof(FixedArray, items)) + index * sizeof(Value);
}

CacheEntry own_field_handler(Map *map, const Descriptor *field) {
  CacheEntry entry = {.map = map, .representation = field->representation};
  point_at_field(&entry, map, field);
  entry.handler = entry.is_in_object ? HANDLER_FIELD : HANDLER_BACKING_FIELD;
  return entry;
}

// Does the receiver's map, with its prototypes unchanged, settle where the lookup ends?
static bool is_settled_by_map(const Map *map, const Lookup *lookup) {
  return !map->is_dictionary && !(lookup->entry && lookup->state == PROPERTY_DATA);
}

static CacheEntry load_handler(Vm *vm, Map *map, Value receiver, const Lookup *lookup) {
  bool is_own = lookup->state != PROPERTY_ABSENT && object_value(lookup->holder) == receiver;
  CacheEntry entry = {.map = map, .is_fragile = !is_own};
  if (map->is_dictionary) {
    entry.handler = HANDLER_DICTIONARY;
    entry.expects_own = is_own;
  }
  if (!is_settled_by_map(map, lookup)) return entry;
  if (lookup->state == PROPERTY_ABSENT) {
    // A built-in may stand for something that we refuse to run.
    if (map->cell_type != CELL_NATIVE && !key_is_private(lookup->key)) entry.handler = HANDLER_ABSENT;
  } else if (lookup->state == PROPERTY_DATA) {
    const Descriptor *field = map_descriptor(lookup->holder->map, lookup->descriptor);
    if (is_own) return own_field_handler(map, field);
    point_at_field(&entry, lookup->holder->map, field);
    entry.handler = field->is_const ? HANDLER_CONSTANT : HANDLER_PROTOTYPE_FIELD;
    entry.holder = lookup->holder;
    entry.value = field->is_const ? unboxed(*lookup->slot) : VALUE_UNDEFINED;
  } else if (lookup->state == PROPERTY_ACCESSOR && is_callable(property_accessors(lookup)->getter)) {
    entry.handler = HANDLER_ACCESSOR;
    entry.value = property_accessors(lookup)->getter;
  } else if (lookup->state == PROPERTY_INTRINSIC && lookup->key == vm->heap.names.length) {
    if (is_own && is_array(receiver)) entry.handler = HANDLER_ARRAY_LENGTH;
    if (is_string(receiver)) entry.handler = HANDLER_STRING_LENGTH;
  }
  return entry;
}

static Value throw_missing_private(Vm *vm, Key name, bool is_store) {
  if (as_symbol(name)->kind == SYMBOL_BRAND) return vm_type_error(vm, "Receiver must be an instance of class %k", name);
  return vm_type_error(vm, "Cannot %s private member %k %s an object whose class did not declare it",
                       is_store ? "write" : "read", name, is_store ? "to" : "from");
}

static DeoptReason reason_for_name(const Site *site, Key name) {
  if (site->name == name) return DEOPT_WRONG_MAP;
  if (site->name != VALUE_HOLE) return DEOPT_WRONG_NAME;
  return is_symbol(name) ? DEOPT_NOT_A_STRING : DEOPT_NOT_AN_INDEX;
}

// A megamorphic keyed load searches the receiver itself before it asks the stub cache. V8: KeyedLoadIC_Megamorphic.
static bool finds_without_cache(const Site *site, const Map *map, Key name) {
  bool is_generic = site->state == CACHE_MEGAMORPHIC && site->info->kind != SITE_GET_NAMED;
  return is_generic && !map->is_deprecated && map_find_descriptor(map, name) >= 0;
}

// The site learns even from an access that throws.
static Value meet_nullish(Vm *vm, Site *site, Value receiver, Key name, bool is_store) {
  Map *map = vm->roots.nullish_maps[receiver == VALUE_NULL];
  if (cache_lookup_name(vm, site, map, name)) {
    count_hit(site);
  } else if (!cache_miss(vm, site, receiver, reason_for_name(site, name)) && site_is_warm(site)) {
    cache_learn_named(vm, site, name, (CacheEntry){.map = map, .handler = HANDLER_SLOW});
  }
  return throw_nullish_access(vm, receiver, name, is_store);
}

Value named_load_from(Vm *vm, Site *site, Value start, Value receiver, Key name) {
  if (is_nullish(start)) return meet_nullish(vm, site, start, name, false);
  Map *map = vm_map_of(vm, start);
  const CacheEntry *entry = cache_lookup_name(vm, site, map, name);
  bool only_asks = site->info->kind == SITE_HAS_KEYED;
  Value result;
  if (entry && hit_named_load(vm, site, entry, start, name, &result))
    return only_asks ? boolean_value(entry->handler != HANDLER_ABSENT) : result;
  if (entry && entry->handler == HANDLER_ACCESSOR && !only_asks)
    return push_call(vm, hit_accessor(site, entry), receiver, VALUE_UNDEFINED, 0, NULL);
  if (entry && entry->expects_own && !table_find_name(as_object(start)->dictionary, name)) entry = NULL;
  bool learns = false;
  if (entry || finds_without_cache(site, map, name)) {
    count_hit(site);
    learns = !entry;
  } else {
    bool has_migrated = cache_miss(vm, site, start, reason_for_name(site, name));
    learns = site_is_warm(site) && !(has_migrated && site->info->kind != SITE_GET_NAMED);
    if (learns && is_object(start)) prototypes_make_fast(&vm->model, as_object(start));
  }
  Lookup lookup;
  lookup_counted(vm, start, name, &lookup);
  if (learns) cache_learn_named(vm, site, name, load_handler(vm, vm_map_of(vm, start), start, &lookup));
  if (only_asks) return lookup_has(vm, &lookup);
  return lookup.state == PROPERTY_ABSENT && key_is_private(name) ? throw_missing_private(vm, name, false)
                                                                 : read_or_call(vm, &lookup, receiver);
}

// What the field takes with no box, and with no look at the value's map.
static uint8_t plain_tags_of(const Descriptor *field) {
  static const Tag unboxed_tags[] = {TAG_SMI, TAG_ODDBALL, TAG_OBJECT, TAG_STRING, TAG_SYMBOL};
  if (field->representation == REP_DOUBLE || !is_oddball(field->value)) return 0;
  uint8_t tags = 0;
  for (const Tag *tag = unboxed_tags; tag < unboxed_tags + COUNT_OF(unboxed_tags); tag++)
    tags |= representation_holds(field->representation, field->value, TAGGED(*tag, 0)) << *tag;
  return tags;
}

// One handler overwrites, and one also adds. Any other store is the runtime's, and then the site misses no more.
static CacheEntry dictionary_store_handler(Map *map, const Object *object, const Lookup *lookup) {
  bool is_writable = lookup->state == PROPERTY_DATA && !(lookup->attributes & READ_ONLY);
  bool overwrites = is_writable && lookup->holder == object;
  bool adds = !overwrites && map->is_extensible && (is_writable || lookup->state == PROPERTY_ABSENT);
  return (CacheEntry){.map = map, .handler = HANDLER_DICTIONARY, .expects_own = overwrites, .is_fragile = adds};
}

static bool dictionary_store_misses(const CacheEntry *entry, const Object *object, Key name) {
  if (entry->is_fragile && map_is_prototype(object->map)) return true;  // Its own addition has changed a prototype.
  const TableEntry *own = table_find_name(object->dictionary, name);
  if (!own) return entry->expects_own;
  return (entry->expects_own || entry->is_fragile) && (own->details & (IS_ACCESSOR | READ_ONLY));
}

// `before` is the receiver's map, and `lookup` what was found, before the store.
static CacheEntry store_handler(const Site *site, Map *before, Value receiver, const Lookup *lookup) {
  if (before->is_dictionary) return dictionary_store_handler(before, as_object(receiver), lookup);
  CacheEntry entry = {.map = before, .handler = HANDLER_SLOW};
  if (!is_object(receiver) || lookup->state == PROPERTY_EXOTIC) return entry;
  Map *after = as_object(receiver)->map;
  bool was_own = lookup->state != PROPERTY_ABSENT && lookup->holder == as_object(receiver);
  int index = map_find_descriptor(after, lookup->key);
  if (lookup->state == PROPERTY_ACCESSOR && !site_defines(site)) {
    entry.value = property_accessors(lookup)->setter;
    entry.is_fragile = !was_own;
    if (is_callable(entry.value)) entry.handler = HANDLER_ACCESSOR;
    return entry;
  }
  if (index < 0 || map_descriptor(after, index)->is_accessor) return entry;
  const Descriptor *field = map_descriptor(after, index);
  if (was_own) {
    bool is_plain_store = site_defines(site) ? lookup->state == PROPERTY_DATA && lookup->attributes == 0
                                             : !(field->attributes & READ_ONLY);
    if (!is_plain_store) return entry;
    entry.map = after;
    entry.handler = field->is_const ? HANDLER_FILL_FIELD : HANDLER_STORE_FIELD;
  } else {
    if (after->back_pointer != before) return entry;
    entry.handler = HANDLER_ADD_FIELD;
  }
  entry.target = after;
  point_at_field(&entry, after, field);
  entry.representation = field->representation;
  entry.value = field->value;
  entry.is_fragile = !was_own || field->representation == REP_DOUBLE;
  if (entry.is_in_object && entry.handler != HANDLER_FILL_FIELD) entry.plain_tags = plain_tags_of(field);
  return entry;
}

// A cold store still has V8's generic stub, which misses only where a map must be made or changed.
static bool generic_stub_misses(const Site *site, const Object *object, const Lookup *lookup, Value value) {
  if (!site_is_named(site)) return false;
  if (object->map->is_dictionary) return !object->map->is_extensible && lookup->state == PROPERTY_ABSENT;
  const Descriptor *field;
  if (lookup->state != PROPERTY_ABSENT && lookup->holder == object) {
    if (lookup->state != PROPERTY_DATA || (lookup->attributes & READ_ONLY)) return false;
    field = map_descriptor(object->map, lookup->descriptor);
    if (field->is_const || site_defines(site)) return true;
  } else {
    const Map *child = map_find_child(object->map, lookup->key, false, 0);
    if (!child) return true;
    field = map_last_descriptor(child);
  }
  return !representation_holds(field->representation, field->value, value);
}

static void look_for_store(Vm *vm, const Site *site, Value receiver, Key name, Lookup *lookup) {
  if (site_defines(site)) {
    lookup_own(&vm->model, as_object(receiver), name, lookup);
  } else {
    lookup_counted(vm, receiver, name, lookup);
  }
}

static Value store(Vm *vm, const Site *site, const Lookup *lookup, Value receiver, Value value) {
  Key name = lookup->key;
  bool exists = lookup->state != PROPERTY_ABSENT;
  if (!site_defines(site)) {
    if (!exists && key_is_private(name)) return throw_missing_private(vm, name, true);
    Addition addition = site->info->kind == SITE_SET_KEYED ? ADDED_BY_KEY : ADDED_BY_NAME;
    return write_or_call(vm, lookup, value, receiver, addition, failure_of(site));
  }
  if (!key_is_private(name)) return vm_create_data_property(vm, as_object(receiver), name, value, THROW_ON_FAILURE);
  bool is_brand = as_symbol(name)->kind == SYMBOL_BRAND;
  if (exists && is_brand) return vm_type_error(vm, "Cannot initialize private methods twice on the same object");
  if (exists) return vm_type_error(vm, "Cannot initialize %k twice on the same object", name);
  property_add(&vm->model, as_object(receiver), name, value, DONT_ENUM, ADDED_BY_NAME);
  return VALUE_TRUE;
}

static DeoptReason reason_for_value(const CacheEntry *entry, Value value) {
  if (entry->representation == REP_SMI) return DEOPT_NOT_A_SMI;
  if (entry->representation == REP_DOUBLE) return DEOPT_NOT_A_DOUBLE;
  return is_smi(value) ? DEOPT_SMI : DEOPT_WRONG_FIELD_MAP;
}

// We add a class's brand with its fields. V8 does so in the constructor, which is their caller.
static bool is_warm_in_v8(const Vm *vm, const Site *site, Key name) {
  if (!key_is_private(name) || as_symbol(name)->kind != SYMBOL_BRAND) return site_is_warm(site);
  const Code *constructor = code_of_frame(vm->frame - 1);
  return constructor && constructor->tier != TIER_COLD;
}

Value named_store(Vm *vm, Site *site, Value receiver, Key name, Value value) {
  if (is_nullish(receiver)) return meet_nullish(vm, site, receiver, name, true);
  Map *map = vm_map_of(vm, receiver);
  const CacheEntry *entry = cache_lookup_name(vm, site, map, name);
  if (entry && hit_named_store(vm, site, entry, as_object(receiver), name, value, WITH_CALLS)) return VALUE_TRUE;
  if (entry && entry->handler == HANDLER_ACCESSOR)
    return push_call(vm, hit_accessor(site, entry), receiver, VALUE_UNDEFINED, 1, &value);
  if (entry && entry->handler == HANDLER_DICTIONARY && dictionary_store_misses(entry, as_object(receiver), name))
    entry = NULL;
  bool misfits =
      entry && handler_stores_field(entry) && !representation_holds(entry->representation, entry->value, value);
  bool learns = false;
  if (entry && !misfits) {
    count_hit(site);
  } else {
    learns = !cache_miss(vm, site, receiver, misfits ? reason_for_value(entry, value) : reason_for_name(site, name));
  }
  Lookup lookup;
  look_for_store(vm, site, receiver, name, &lookup);
  if (learns && is_object(receiver)) {
    bool is_generic = !is_warm_in_v8(vm, site, name) || (site->state == CACHE_MEGAMORPHIC && !site_is_named(site));
    bool marks = is_generic ? generic_stub_misses(site, as_object(receiver), &lookup, value)
                            : site->info->kind != SITE_DEFINE_IN_LITERAL;
    if (marks && map->prototype && !map->prototype->map->prototype_info->should_be_fast) {
      prototypes_make_fast(&vm->model, map->prototype);
      look_for_store(vm, site, receiver, name, &lookup);
    }
  }
  Value outcome = store(vm, site, &lookup, receiver, value);
  if (learns && site_is_warm(site)) cache_learn_named(vm, site, name, store_handler(site, map, receiver, &lookup));
  return outcome;
}
