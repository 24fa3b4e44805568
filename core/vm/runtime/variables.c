// Top-level variables and globals. V8 notes what each has held, so that optimised code can treat it as a constant.
#include "vm/ic/global_hits.h"
#include "vm/optimizer/tiering.h"

Value throw_uninitialized(Vm *vm, Key name) {
  bool is_this = is_string(name) && string_at(as_string(name), 0) == '.';
  if (is_this) {
    return vm_throw_error(
        vm, REFERENCE_ERROR,
        "Must call super constructor in derived class before accessing 'this' or returning from derived constructor");
  }
  return vm_throw_error(vm, REFERENCE_ERROR, "Cannot access '%k' before initialization", name);
}

Value context_variable_name(Vm *vm, const FixedArray *context, int32_t slot) {
  const Program *program = vm->loaded.program;
  const VariableInfo *variable =
      &program->variables.items[program->scopes.items[as_smi(context->items[CONTEXT_SCOPE])].first_variable];
  while (variable->storage != IN_CONTEXT || variable->index != slot) variable++;
  return vm->loaded.constants[variable->name];
}

// From V8 13 on, a `let` that holds only numbers keeps them unboxed, and so decides how they read back.
static Value keep_number_state(const Vm *vm, ScriptVariable *variable, Value value) {
  const Profile *profile = vm->model.profile;
  if (variable->held != HELD_DOUBLES && profile->script_lets_keep_smis && is_double(value))
    value = number_value(&vm->heap, as_double(value));
  if (!profile->script_lets_keep_doubles || !is_number(value)) {
    variable->held = HELD_ANYTHING;
  } else if (variable->held == HELD_DOUBLES || is_double(value)) {
    variable->held = HELD_DOUBLES;
    return double_value(as_number(value));
  } else {
    variable->held = HELD_SMIS;
  }
  return value;
}

Value script_store(Vm *vm, ScriptVariable *variable, Value value) {
  if (variable->value == VALUE_HOLE) return throw_uninitialized(vm, variable->name);
  if (variable->is_const) return vm_type_error(vm, "Assignment to constant variable.");
  if (has_held(variable->held, value)) return variable->value = value;
  Held before = variable->held;
  bool is_same = before == HELD_ONE_VALUE && value == variable->value;
  if (!is_same) variable->value = keep_number_state(vm, variable, value);
  // Before V8 13, optimised code gives up at any store to a `let` that is still constant.
  Code *code = code_of_frame(vm->frame);
  if (before == HELD_ONE_VALUE && code->was_asked && !vm->model.profile->script_lets_keep_doubles)
    guard_failed(vm, code, DEOPT_CONST_LET_CHANGED);
  if (variable->held != before) assumptions_break_on_key(vm, variable->name, DEPENDS_CONST_LET);
  return variable->value;
}

static Value find_global(Vm *vm, Site *site, Lookup *lookup) {
  Object *global = vm->roots.global;
  if (lookup_chain(&vm->model, global, site->name, lookup) && lookup->holder == global) {
    site->index = (uint32_t)(lookup->entry - global->dictionary->entries->items);
    if (site->state == CACHE_UNINITIALIZED && code_is_by(site->code, COMPILER_MAGLEV))
      guard_failed_at_site(vm, site, DEOPT_UNSEEN_GLOBAL, VALUE_HOLE);
    if (site_is_warm(site)) site->state = CACHE_MONOMORPHIC;
  }
  return lookup_has(vm, lookup);
}

static Value throw_undefined(Vm *vm, const Site *site) {
  return vm_throw_error(vm, REFERENCE_ERROR, "%k is not defined", site->name);
}

void declare_lexicals(Vm *vm, const Code *script) {
  LoadedProgram *loaded = &vm->loaded;
  if (script == loaded->functions) return;
  const ScopeInfo *scope = loaded->program->scopes.items;
  while (&loaded->functions[scope->function] != script) scope++;
  Table *declared = table_new(&vm->heap, sizeof(Table), 0);
  for (uint32_t i = 0; i < scope->variable_count; i++) {
    const VariableInfo *info = &loaded->program->variables.items[scope->first_variable + i];
    if (info->storage == IN_SCRIPT)
      table_add(&vm->heap, declared, loaded->constants[info->name], smi_value(info->index));
  }
  for (Site *site = loaded->sites; site < loaded->sites + loaded->program->sites.count; site++) {
    bool is_global = site->info->kind == SITE_GET_GLOBAL || site->info->kind == SITE_SET_GLOBAL;
    const TableEntry *entry = is_global ? table_find(&vm->heap, declared, site->name) : NULL;
    if (!entry) continue;
    site->lexical = &loaded->variables[as_smi(entry->value)];
    site->index = UINT32_MAX;
  }
}

Value global_load(Vm *vm, Site *site, bool may_be_absent) {
  Value result;
  if (hit_global_load(vm, site, &result)) return result;
  if (site->lexical) return site->lexical->value == VALUE_HOLE ? throw_undefined(vm, site) : site->lexical->value;
  Lookup lookup;
  Value exists = find_global(vm, site, &lookup);
  if (is_exception(exists)) return exists;
  if (exists == VALUE_FALSE && !may_be_absent) return throw_undefined(vm, site);
  return read_or_call(vm, &lookup, object_value(vm->roots.global));
}

Held global_held(Vm *vm, Key name) {
  const TableEntry *entry = table_find(&vm->heap, vm->loaded.global_changes, name);
  return entry ? entry->details : HELD_ONE_VALUE;
}

// V8: RemainsConstantType. Strings that were built at run time have several maps.
static bool have_one_type(Vm *vm, Value a, Value b) {
  const Map *map = vm_map_of(vm, a);
  if (!map || map != vm_map_of(vm, b) || is_number(a)) return false;
  if (is_string(a)) return string_is_interned(as_string(a)) && string_is_interned(as_string(b));
  return !is_object(a) || map->is_stable;
}

// V8: PropertyCell::UpdatedType.
static Held held_after(Vm *vm, Held held, Value old, Value value) {
  if (held == HELD_ANYTHING || (held == HELD_ONE_VALUE && old == value)) return held;
  if (is_smi(old) && is_smi(value)) return HELD_SMIS;
  if (is_double(old) && is_double(value)) return HELD_DOUBLES;
  return have_one_type(vm, old, value) ? HELD_ONE_TYPE : HELD_ANYTHING;
}

// A global that has only ever been undefined takes its first value as its one value.
static bool awaits_value(Vm *vm, Key name, Value old) {
  return old == VALUE_UNDEFINED && !table_find(&vm->heap, vm->loaded.global_changes, name);
}

void global_will_change(Vm *vm, Key name, Value old, Value value) {
  TableEntry *change = table_find(&vm->heap, vm->loaded.global_changes, name);
  if (value == VALUE_HOLE) {
    if (change) table_remove(&vm->heap, vm->loaded.global_changes, change);
  } else {
    bool is_first = awaits_value(vm, name, old);
    Held before = global_held(vm, name);
    Held after = is_first ? HELD_ONE_VALUE : held_after(vm, before, old, value);
    if (after == before && !is_first) return;
    (change ? change : table_add(&vm->heap, vm->loaded.global_changes, name, VALUE_UNDEFINED))->details = after;
  }
  assumptions_break_on_key(vm, name, DEPENDS_PROPERTY_CELL);
}

// Optimised code checks that what it stores leaves the global as it has been.
static void check_stored_value(Vm *vm, Site *site, Value old, Value value) {
  Held held = global_held(vm, site->name);
  if (awaits_value(vm, site->name, old) || held_after(vm, held, old, value) == held) return;
  DeoptReason reason = held == HELD_SMIS ? DEOPT_NOT_A_SMI : is_smi(value) ? DEOPT_SMI : DEOPT_WRONG_MAP;
  guard_failed_at_site(vm, site, held == HELD_ONE_VALUE ? DEOPT_VALUE_MISMATCH : reason, value);
}

Value global_store(Vm *vm, Site *site, Value value) {
  if (hit_global_store(vm, site, value, WITH_CALLS)) return VALUE_TRUE;
  if (site->lexical) return script_store(vm, site->lexical, value);
  Lookup lookup;
  Value exists = find_global(vm, site, &lookup);
  if (is_exception(exists)) return exists;
  if (exists == VALUE_FALSE && site->info->is_strict) return throw_undefined(vm, site);
  if (site->is_guarded && lookup.state == PROPERTY_DATA) check_stored_value(vm, site, unboxed(*lookup.slot), value);
  Value outcome = write_or_call(vm, &lookup, value, object_value(vm->roots.global), ADDED_BY_NAME, failure_of(site));
  // A hit cannot check a map, so code that is merely hot stops watching for one.
  site->held = global_held(vm, site->name);
  if (site->held == HELD_ONE_TYPE && code_is_merely_hot(site->code)) site->held = HELD_ANYTHING;
  return outcome;
}

Value global_declare(Vm *vm, Key name, Value function) {
  Lookup lookup;
  if (!lookup_own(&vm->model, vm->roots.global, name, &lookup)) {
    property_add(&vm->model, vm->roots.global, name, function == VALUE_HOLE ? VALUE_UNDEFINED : function, DONT_DELETE,
                 ADDED_BY_NAME);
  } else if (function != VALUE_HOLE) {
    if (lookup.attributes == ALL_ATTRIBUTES)
      return vm_throw_error(vm, SYNTAX_ERROR, "Identifier '%k' has already been declared", name);
    lookup.entry->value = function;
    lookup.entry->details = DONT_DELETE;
  }
  return VALUE_UNDEFINED;
}
