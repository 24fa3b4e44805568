// The guards and dependencies that V8's compiler would take from a function's feedback.
// V8: AccessInfoFactory, CompilationDependencies, DependentCode.
#include "vm/caches.h"
#include "vm/tiering.h"

typedef struct {
  Vm *vm;
  Code *code;
  uint32_t line;
} Compilation;

static void depend(const Compilation *compilation, DependencyGroup group, Map *map, Key key) {
  Code *code = compilation->code;
  // Only the latest are searched, which keeps a long function linear.
  for (uint32_t i = code->dependencies.count > 64 ? code->dependencies.count - 64 : 0; i < code->dependencies.count;
       i++) {
    const Dependency *known = &code->dependencies.items[i];
    if (known->group == group && known->map == map && known->key == key) return;
  }
  *LIST_ADD(compilation->vm->heap.memory, code->dependencies) = (Dependency){group, compilation->line, map, key};
  if (map) map->has_dependents = true;
}

static void depend_on_stable(const Compilation *compilation, Map *map) {
  if (map->is_stable) depend(compilation, DEPENDS_PROTOTYPE_CHECK, map, VALUE_HOLE);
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

static void assume_for_name(const Compilation *compilation, const Site *site, const CacheEntry *entry, Map *map) {
  bool is_load = site->stub_kind == SITE_GET_NAMED || site->stub_kind == SITE_HAS_KEYED;
  int index = map_find_descriptor(map, site->name);
  if (index >= 0) {
    depend_on_field(compilation, map, index, is_load);
  } else if (entry->handler == HANDLER_ADD_FIELD) {
    Map *target = compilation->code->was_asked ? map_update(&compilation->vm->model, entry->target) : entry->target;
    if (target->is_dictionary) return;
    depend_on_prototypes(compilation, map, NULL);
    depend(compilation, DEPENDS_TRANSITION, target, VALUE_HOLE);
    depend_on_field(compilation, target, target->descriptor_count - 1, false);
  } else if (map->prototype && !key_is_private(site->name)) {
    Lookup lookup;
    bool exists = lookup_chain(&compilation->vm->model, map->prototype, site->name, &lookup);
    depend_on_prototypes(compilation, map, exists ? lookup.holder : NULL);
    if (exists && lookup.descriptor >= 0) depend_on_field(compilation, lookup.holder->map, lookup.descriptor, is_load);
  }
}

static void assume_for_element(const Compilation *compilation, const Site *site, const CacheEntry *entry, Map *map) {
  bool is_holey = kind_is_holey(map->elements_kind);
  if (site->info->kind == SITE_SET_KEYED) {
    if (kind_is_fast(map->elements_kind) && (is_holey || site->store_mode == STORE_GROWING))
      depend_on_prototypes(compilation, map, NULL);
  } else if ((is_holey || entry->is_fragile) && holes_are_absences(compilation->vm, map)) {
    depend(compilation, DEPENDS_PROPERTY_CELL, NULL, VALUE_HOLE);
  }
}

// A generic site has no guard: optimised code just runs its cache.
static bool is_generic(Site *site) {
  if (site->state == CACHE_MEGAMORPHIC || site->info->kind == SITE_CLONE || site->info->kind >= SITE_GET_GLOBAL)
    return true;
  if (site->info->kind == SITE_DEFINE_IN_LITERAL || (site_defines(site) && site->name == VALUE_HOLE)) return true;
  for (unsigned i = 0; i < site->entry_count; i++) {
    const CacheEntry *entry = site_entry(site, i);
    ElementsKind kind = entry->map->elements_kind;
    if (site->name == VALUE_HOLE ? !kind_is_fast(kind) && !kind_is_typed(kind) : entry->map->is_dictionary) return true;
    if (site->stub_kind == SITE_SET_NAMED && entry->handler == HANDLER_SLOW) return true;
  }
  return false;
}

// The object in a top-level variable that has never changed is compiled in. Or NULL.
static const Object *constant_receiver(Vm *vm, const SiteInfo *info) {
  Value value = VALUE_UNDEFINED;
  if (info->receiver_slot != NO_INDEX && vm->image.variables[info->receiver_slot].held == HELD_ONE_VALUE) {
    value = vm->image.variables[info->receiver_slot].value;
  } else if (info->receiver_global != NO_INDEX &&
             global_held(vm, vm->image.constants[info->receiver_global]) == HELD_ONE_VALUE) {
    const TableEntry *global =
        table_find(&vm->heap, vm->roots.global->dictionary, vm->image.constants[info->receiver_global]);
    if (global) value = global->value;
  }
  return is_object(value) ? as_object(value) : NULL;
}

static void assume_for_site(Compilation *compilation, Site *site) {
  Vm *vm = compilation->vm;
  compilation->line = site->info->line;
  if (site->info->kind == SITE_GET_GLOBAL && global_held(vm, site->name) != HELD_ANYTHING) {
    depend(compilation, DEPENDS_PROPERTY_CELL, NULL, site->name);
  }
  site->is_guarded = !is_generic(site);
  if (!site->is_guarded || site->info->kind == SITE_CALL) return;
  const Object *constant = constant_receiver(vm, site->info);
  if (constant && cache_listed(site, constant->map)) depend_on_stable(compilation, constant->map);
  for (unsigned i = 0; i < site->entry_count; i++) {
    CacheEntry *entry = site_entry(site, i);
    Map *map = entry->map;
    // Our own threshold is only an illustration, so what it optimises must not move any object.
    if (map->is_deprecated && compilation->code->was_asked) {
      map = map_update(&vm->model, map);
      entry->is_outside_guard = true;
      entry->guard = NULL;
    }
    site->migrates |= map->is_migration_target;
    (site->name == VALUE_HOLE ? assume_for_element : assume_for_name)(compilation, site, entry, map);
  }
  keyed_choose_widenings(vm, site);
}

void assumptions_take(Vm *vm, Code *code) {
  Compilation compilation = {vm, code, 0};
  for (uint32_t i = 0; i < code->sites.count; i++) assume_for_site(&compilation, code->sites.items[i]);
  EACH_INSTRUCTION(pc, code) {
    if (opcode_of(pc) != OP_GET_SCRIPT) continue;
    const ScriptVariable *variable = operand_address(pc, 2);
    compilation.line = line_of(pc);
    if (!variable->is_const && variable->held == HELD_ONE_VALUE)
      depend(&compilation, DEPENDS_CONST_LET, NULL, variable->name);
  }
}

void assumptions_drop(Vm *vm, Code *code) {
  code->dependencies.count = 0;
  for (uint32_t i = 0; i < code->sites.count; i++) {
    Site *site = code->sites.items[i];
    site->is_guarded = site->migrates = false;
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
  for (Code *code = vm->image.functions; code < vm->image.functions + vm->image.program->functions.count; code++) {
    for (uint32_t i = 0; i < code->dependencies.count; i++) {
      const Dependency *dependency = &code->dependencies.items[i];
      if (dependency->group != group || dependency->map != map || (!map && dependency->key != key)) continue;
      code_deoptimize(vm, code,
                      &(Event){EVENT_DEPENDENCY_BROKEN, group, is_running(vm, code), .from = map,
                               .key = dependency->key, .subject = code});
    }
  }
}

void assumptions_break_on_map(Model *model, Map *map, DependencyGroup group) {
  break_dependents((Vm *)model, group, map, VALUE_HOLE);
}

void assumptions_break_on_variable(Vm *vm, Key name, DependencyGroup group) { break_dependents(vm, group, NULL, name); }
