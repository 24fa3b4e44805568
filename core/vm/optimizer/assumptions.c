// The guards and dependencies that V8's compiler would take from a function's feedback.
// V8: AccessInfoFactory, CompilationDependencies, DependentCode.
#include "vm/ic/caches.h"
#include "vm/optimizer/inlined_builtins.h"
#include "vm/optimizer/tiering.h"

typedef struct {
  Vm *vm;
  Code *code;
  uint32_t line;
  bool is_unreachable;  // Past an access that has never run, and so always deoptimises.
  bool is_generic;      // Of the site in hand. V8 has relied on its const fields before it finds that out.
  Value *constants;     // For each register, the object that is compiled in for it; or else anything but an object.
  Site **loads;         // For each register, the named load that last wrote to it; or NULL.
} Compilation;

static void depend(const Compilation *compilation, DependencyGroup group, Map *map, Key key) {
  Code *code = compilation->code;
  if (compilation->is_generic && group != DEPENDS_FIELD_CONST) return;
  // Only the latest are searched, which keeps a long function linear.
  for (uint32_t i = code->dependencies.count > 64 ? code->dependencies.count - 64 : 0; i < code->dependencies.count;
       i++) {
    const Dependency *known = &code->dependencies.items[i];
    if (known->group == group && known->map == map && known->key == key) return;
  }
  *LIST_ADD(compilation->vm->heap.memory, code->dependencies) = (Dependency){group, compilation->line, map, key};
  if (map) map->has_dependents = true;
}

// What is merely hot must not make maps or move objects, so it keeps a deprecated map.
static Map *compiled_map(Vm *vm, const Site *site, Map *map) {
  return site->code->was_asked ? map_update(&vm->model, map) : map;
}

static void depend_on_stable(const Compilation *compilation, Map *map) {
  if (map->is_stable) depend(compilation, DEPENDS_PROTOTYPE_CHECK, map, VALUE_HOLE);
}

// Maglev remembers a map that it has checked or stored, for as long as no object leaves that map.
static void remember_map(const Compilation *compilation, Map *map) {
  if (compilation->code->compiler == COMPILER_MAGLEV) depend_on_stable(compilation, map);
}

// Up to `holder`, or to the end if that is NULL.
static void depend_on_prototypes(const Compilation *compilation, const Map *map, const Object *holder) {
  for (const Object *prototype = map->prototype; prototype; prototype = prototype->map->prototype) {
    depend_on_stable(compilation, prototype->map);
    if (prototype == holder) return;
  }
}

static void depend_on_field(const Compilation *compilation, Map *map, int index, bool is_load) {
  const Descriptor *field = map_descriptor(map, index);
  if (field->is_accessor) return;
  Map *owner = map_field_owner(map, index);
  if (field->is_const) depend(compilation, DEPENDS_FIELD_CONST, owner, field->key);
  if (field->representation != REP_TAGGED) depend(compilation, DEPENDS_FIELD_REPRESENTATION, owner, field->key);
  if (!is_pointer(field->value)) return;
  depend(compilation, DEPENDS_FIELD_TYPE, owner, field->key);
  if (is_load) depend_on_stable(compilation, as_pointer(field->value));
}

static void assume_for_field(const Compilation *compilation, CacheEntry *entry, Map *map, int index) {
  bool is_store = handler_stores_field(entry);
  depend_on_field(compilation, map, index, !is_store);
  // The guard is on what the field takes now, which may be more than when the handler was made.
  const Descriptor *field = map_descriptor(map, index);
  if (!is_store || field->is_accessor || entry->is_outside_guard) return;
  if (entry->handler == HANDLER_ADD_FIELD && entry->target != map) return;
  entry->representation = field->representation;
  entry->value = field->value;
}

static void assume_for_name(const Compilation *compilation, const Site *site, CacheEntry *entry, Map *map) {
  bool is_load = site->stub_kind == SITE_GET_NAMED || site->stub_kind == SITE_HAS_KEYED;
  int index = map_find_descriptor(map, site->name);
  if (index >= 0) {
    assume_for_field(compilation, entry, map, index);
  } else if (entry->handler == HANDLER_ADD_FIELD) {
    Map *target = compiled_map(compilation->vm, site, entry->target);
    if (target->is_dictionary) return;
    depend_on_prototypes(compilation, map, NULL);
    depend(compilation, DEPENDS_TRANSITION, target, VALUE_HOLE);
    remember_map(compilation, target);
    assume_for_field(compilation, entry, target, target->descriptor_count - 1);
  } else if (map->prototype && !key_is_private(site->name)) {
    Lookup lookup;
    bool exists = lookup_chain(&compilation->vm->model, map->prototype, site->name, &lookup);
    depend_on_prototypes(compilation, map, exists ? lookup.holder : NULL);
    if (exists && lookup.descriptor >= 0) depend_on_field(compilation, lookup.holder->map, lookup.descriptor, is_load);
  }
}

static void assume_for_element(const Compilation *compilation, const Site *site, CacheEntry *entry, Map *map) {
  bool is_holey = kind_is_holey(map->elements_kind);
  if (site->info->kind == SITE_SET_KEYED) {
    if (kind_is_fast(map->elements_kind) && (is_holey || site->store_mode == STORE_GROWING))
      depend_on_prototypes(compilation, map, NULL);
  } else if (!kind_is_typed(map->elements_kind) &&
             (entry->allows_out_of_bounds || (is_holey && holes_are_absences(compilation->vm, map)))) {
    depend(compilation, DEPENDS_PROPERTY_CELL, NULL, VALUE_HOLE);
  }
}

static bool can_compile(const Vm *vm, const Site *site, const CacheEntry *entry) {
  const Map *map = entry->map;
  if (site->state == CACHE_HOMOMORPHIC) return true;
  if (entry->expects_own && site->stub_kind == SITE_GET_NAMED) return vm->model.profile->dictionary_loads_are_guarded;
  if (site->name != VALUE_HOLE) return !map->is_dictionary && entry->handler != HANDLER_SLOW;
  if (map == vm->roots.primitive_maps[PRIMITIVE_STRING]) return site->entry_count == 1;
  return kind_is_fast(map->elements_kind) || kind_is_typed(map->elements_kind);
}

// A prototype has left it for another fast map. V8: Map::is_abandoned_prototype_map.
static bool is_abandoned(const Map *map) { return map_is_prototype(map) && !map->owns_descriptors; }

bool site_lacks_feedback(Site *site) {
  for (unsigned i = 0; i < site->entry_count; i++) {
    if (!is_abandoned(site_entry(site, i)->map)) return false;
  }
  return site->state != CACHE_MEGAMORPHIC;
}

static bool maglev_skips(const Profile *profile, const Site *site) {
  if (site->target_code) return profile->maglev_skips_closures;
  if (site->info->kind == SITE_SET_KEYED) return site->name != VALUE_HOLE && profile->maglev_skips_keyed_names;
  return site->info->kind == SITE_HAS_KEYED;
}

// A generic site has no guard: optimised code just runs its cache.
static bool is_generic(const Vm *vm, Site *site) {
  SiteKind kind = site->info->kind;
  if (site->info->span.end == 0 || site_follows_for_in(vm, site)) return true;
  if (site->code->compiler == COMPILER_MAGLEV && maglev_skips(vm->model.profile, site)) return true;
  if (site->target_code) return site->target_code->tier == TIER_COLD;
  if (site_family(kind) == SITES_GLOBAL) return site->state == CACHE_UNINITIALIZED;
  if (site->state == CACHE_MEGAMORPHIC || kind == SITE_CLONE) return true;
  if (kind == SITE_DEFINE_IN_LITERAL && site->state == CACHE_POLYMORPHIC) return true;
  for (unsigned i = 0; i < site->entry_count; i++) {
    if (!is_abandoned(site_entry(site, i)->map) && !can_compile(vm, site, site_entry(site, i))) return true;
  }
  return site_defines(site) && site->name == VALUE_HOLE && site->hits > 0;  // It has defined elements.
}

// These two give the value if that is compiled in.
static Value assume_for_variable(const Compilation *compilation, const ScriptVariable *variable) {
  if (!variable->is_const && variable->held != HELD_ANYTHING)
    depend(compilation, DEPENDS_CONST_LET, NULL, variable->name);
  return variable->held == HELD_ONE_VALUE ? variable->value : VALUE_UNDEFINED;
}

static Value assume_for_global(const Compilation *compilation, Key name) {
  Vm *vm = compilation->vm;
  const TableEntry *global = table_find(&vm->heap, vm->roots.global->dictionary, name);
  if (!global) return VALUE_UNDEFINED;
  Held held = global_held(vm, name);
  // A global that has held anything can still be deleted, unless it was declared.
  if (held != HELD_ANYTHING || !(global->details & DONT_DELETE)) depend(compilation, DEPENDS_PROPERTY_CELL, NULL, name);
  if (held == HELD_ONE_TYPE && is_object(global->value) && compilation->code->compiler == COMPILER_TURBOFAN)
    depend_on_stable(compilation, as_object(global->value)->map);
  return held == HELD_ONE_VALUE ? global->value : VALUE_UNDEFINED;
}

static void guard_site(Vm *vm, Site *site) {
  site->is_guarded = !is_generic(vm, site);
  for (unsigned i = 0; site->is_guarded && i < site->entry_count; i++) {
    CacheEntry *entry = site_entry(site, i);
    entry->is_outside_guard = entry->map->is_deprecated && site->code->was_asked && site->state != CACHE_HOMOMORPHIC;
    if (entry->is_outside_guard) entry->guard = NULL;
    site->migrates |= compiled_map(vm, site, entry->map)->is_migration_target;
  }
  keyed_choose_widenings(vm, site);
}

static void assume_for_entry(const Compilation *compilation, const Site *site, CacheEntry *entry) {
  if (is_abandoned(entry->map)) return;
  if (!can_compile(compilation->vm, site, entry) || site->state == CACHE_HOMOMORPHIC || entry->expects_own) return;
  Map *map = compiled_map(compilation->vm, site, entry->map);
  remember_map(compilation, map);
  (site->name == VALUE_HOLE ? assume_for_element : assume_for_name)(compilation, site, entry, map);
}

// A constant's stable map is relied on, and is the only one compiled, whatever the site has met.
static bool assume_constant_map(const Compilation *compilation, Site *site, Map *map) {
  CacheEntry *listed = cache_listed(site, map);
  bool loads_name = site->info->kind == SITE_GET_NAMED && site->code->was_asked;
  if (!map->is_stable || map->is_dictionary || !site->is_guarded || !(listed || loads_name)) return false;
  if (!listed) site->constant_map = map->id;
  depend_on_stable(compilation, map);
  assume_for_entry(compilation, site, listed ? listed : &(CacheEntry){.map = map, .handler = HANDLER_FIELD});
  return true;
}

// A function that is compiled in brings its `prototype` with it. V8: DependOnPrototypeProperty.
static void depend_on_prototype_of(const Compilation *compilation, Value function) {
  if (is_instance(function, JS_FUNCTION_TYPE)) depend(compilation, DEPENDS_INITIAL_MAP, NULL, function);
}

static void assume_for_access(Compilation *compilation, Site *site, Value receiver) {
  compilation->is_unreachable = site->is_guarded && site_lacks_feedback(site);
  if (compilation->is_unreachable) return;
  if (site->name != VALUE_HOLE && receiver == object_value(compilation->vm->roots.global))
    assume_for_global(compilation, site->name);
  if (site->info->kind == SITE_GET_NAMED && site->name == compilation->vm->heap.names.prototype)
    depend_on_prototype_of(compilation, receiver);
  if (is_object(receiver) && assume_constant_map(compilation, site, as_object(receiver)->map)) return;
  if (!site->is_guarded && compilation->vm->model.profile->generic_sites_rely_on_nothing) return;
  compilation->is_generic = !site->is_guarded;
  for (unsigned i = 0; i < site->entry_count; i++) assume_for_entry(compilation, site, site_entry(site, i));
  compilation->is_generic = false;
}

// Takes what one instruction assumes of variables and constants, and notes any constant that it gives.
static void assume_for_instruction(Compilation *compilation, const Word *pc) {
  Value *registers = compilation->constants;
  Value result = VALUE_UNDEFINED;
  switch (opcode_of(pc)) {
    case OP_MOVE: result = REGISTER(2); break;
    case OP_GET_SCRIPT: result = assume_for_variable(compilation, operand_address(pc, 2)); break;
    case OP_SET_SCRIPT: assume_for_variable(compilation, operand_address(pc, 1)); return;
    case OP_GET_GLOBAL:
      if (SITE(2)->is_guarded) result = assume_for_global(compilation, SITE(2)->name);
      break;
    case OP_SET_GLOBAL:
      if (SITE(2)->is_guarded) assume_for_global(compilation, SITE(2)->name);
      return;
    case OP_GET_NAMED: assume_for_access(compilation, SITE(3), REGISTER(2)); break;
    case OP_DEFINE_NAMED:
    case OP_SET_NAMED: assume_for_access(compilation, SITE(3), REGISTER(1)); return;
    case OP_GET_SUPER_NAMED:
    case OP_GET_KEYED:
    case OP_HAS_KEYED: assume_for_access(compilation, SITE(4), REGISTER(2)); break;
    case OP_DEFINE_KEYED:
    case OP_SET_KEYED: assume_for_access(compilation, SITE(4), REGISTER(1)); return;
    case OP_INSTANCE_OF: depend_on_prototype_of(compilation, SITE(4)->target); break;
    case OP_CALL:
    case OP_CALL_PLAIN:
      if (builtin_inline(compilation->vm, SITE(3), compilation->loads[&REGISTER(2) - registers]))
        depend(compilation, DEPENDS_PROPERTY_CELL, NULL, VALUE_HOLE);
      break;
    case OP_REQUIRE:
    case OP_JUMP_NULLISH:
    case OP_JUMP_TRUTHY: return;
    default:
      if (opcode_operands[opcode_of(pc)][0] != 'r' || pc[1] < 0) return;
  }
  REGISTER(1) = result;
  compilation->loads[&REGISTER(1) - registers] = opcode_of(pc) == OP_GET_NAMED ? SITE(3) : NULL;
}

// Where paths meet, a register may hold another value than the one that comes from above.
static void mark_jump_targets(const Code *code, bool *is_target) {
  EACH_INSTRUCTION(pc, code) {
    const char *letters = opcode_operands[opcode_of(pc)];
    for (int i = 0; letters[i]; i++) {
      if (letters[i] == 'j') is_target[TARGET(i + 1) - code->start] = true;
    }
  }
}

void assumptions_take(Vm *vm, Code *code) {
  size_t constants_size = code->register_count * sizeof(Value);
  size_t word_count = code->info->code.end - code->info->code.start;
  Memory *memory = vm->heap.memory;
  Compilation compilation = {vm, code, .constants = memory_allocate(memory, constants_size),
                             .loads = memory_allocate(memory, code->register_count * sizeof(Site *))};
  bool *is_target = memory_allocate(memory, word_count + 1);
  for (uint32_t i = 0; i < code->sites.count; i++) guard_site(vm, code->sites.items[i]);
  mark_jump_targets(code, is_target);
  EACH_INSTRUCTION(pc, code) {
    if (is_target[pc - code->start]) {
      memset(compilation.constants, 0, constants_size);
      compilation.is_unreachable = false;
    }
    compilation.line = line_of(pc);
    bool is_before_loop = code->loop.first && pc < code->loop.first;
    if (!compilation.is_unreachable && !is_before_loop) assume_for_instruction(&compilation, pc);
  }
  memory_free(memory, is_target);
  memory_free(memory, (void *)compilation.loads);
  memory_free(memory, compilation.constants);
}

void assumptions_drop(Vm *vm, Code *code) {
  code->dependencies.count = 0;
  for (uint32_t i = 0; i < code->sites.count; i++) {
    Site *site = code->sites.items[i];
    site->is_guarded = site->migrates = false;
    site->constant_map = 0;
    site->inlined = NULL;
    for (unsigned j = 0; j < site->entry_count; j++) site_entry(site, j)->is_outside_guard = false;
    keyed_choose_widenings(vm, site);
  }
}

static bool is_running(const Vm *vm, const Code *code) {
  for (const Frame *frame = vm->frame; frame > vm->frames; frame--) {
    if (code_of_frame(frame) == code) return true;
  }
  return false;
}

// A dependency on a map is on all its fields, so there the key plays no part.
static void break_dependents(Vm *vm, DependencyGroup group, Map *map, Key key) {
  for (Code *code = vm->loaded.functions; code < vm->loaded.functions + vm->loaded.program->functions.count; code++) {
    for (uint32_t i = 0; i < code->dependencies.count; i++) {
      const Dependency *dependency = &code->dependencies.items[i];
      if (dependency->group != group || dependency->map != map || (!map && dependency->key != key)) continue;
      code_deoptimize(
          vm, code,
          &(Event){EVENT_DEPENDENCY_BROKEN, .group = group, .compiler = code->compiler,
                   .is_running = is_running(vm, code), .from = map, .key = dependency->key, .subject = code});
    }
  }
}

void assumptions_break_on_map(Model *model, Map *map, DependencyGroup group) {
  if (group == DEPENDS_TRANSITION) caches_disarm_deprecated((Vm *)model, map);
  break_dependents((Vm *)model, group, map, VALUE_HOLE);
}

void assumptions_break_on_key(Vm *vm, Key key, DependencyGroup group) { break_dependents(vm, group, NULL, key); }
