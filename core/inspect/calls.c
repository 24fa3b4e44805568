#include "inspect/calls.h"

#include "inspect/phrase.h"
#include "inspect/properties.h"
#include "inspect/variables.h"

enum { MAX_PARAMETERS = 20 };

static const char *parameter_name(Inspector *inspector, const Code *code, uint32_t parameter) {
  const Program *program = inspector->vm.loaded.program;
  for (uint32_t i = program->scopes.count; i--;) {
    const ScopeInfo *scope = &program->scopes.items[i];
    for (uint32_t j = 0; &program->functions.items[scope->function] == code->info && j < scope->variable_count; j++) {
      const VariableInfo *variable = &program->variables.items[scope->first_variable + j];
      if (variable->storage != IN_REGISTER || variable->index != (int32_t)parameter + FIRST_PARAMETER_REGISTER)
        continue;
      if (!variable->is_internal) return variable_name(inspector, variable);
    }
  }
  return phrase(inspector, "argument%u", parameter + 1);
}

static const char *parameters_of(Inspector *inspector, const Code *code) {
  const char *list = "";
  for (uint32_t parameter = 0; parameter < code->info->length && parameter < MAX_PARAMETERS; parameter++) {
    list = phrase(inspector, parameter ? "%s, %s" : "%s%s", list, parameter_name(inspector, code, parameter));
  }
  return list;
}

// Can it follow a dot, as a phrase shows it?
static bool is_plain_name(Inspector *inspector, Key key) {
  if (!is_string(key)) return false;
  const char *name = phrase(inspector, "%K", key);
  size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$0123456789");
  return length == as_string(key)->length && !name[length] && strspn(name, "0123456789") == 0;
}

// Code that gives the object at the top level, or NULL.
static const char *expression_for(const Census *census, const Found *found) {
  const Found *step = found;
  for (int count = 0; step->reach == BY_PROPERTY; step = &census->objects.items[step->holder]) {
    if (++count > MAX_PATH_STEPS || !(key_is_index(step->key) || is_plain_name(census->inspector, step->key)))
      return NULL;
  }
  return step->reach == BY_TOP_LEVEL_VARIABLE ? path_of(census, found) : NULL;
}

static bool is_closure_of(Value value, const Code *code) {
  return is_object(value) && as_object(value)->cell.type == CELL_CLOSURE && function_code(as_function(value)) == code;
}

static const char *construction_of(const Census *census, const Found *function) {
  const char *path = expression_for(census, function);
  const Code *code = function_code((const Function *)function->object);
  return path ? phrase(census->inspector, "new %s(%s)", path, parameters_of(census->inspector, code)) : NULL;
}

// Code that gives an object on which `key` finds the holder's property: one that the program has, or else a new one.
static const char *receiver_for(const Census *census, const Found *holder, Key key) {
  Model *model = &census->inspector->vm.model;
  const Found *owner = &census->objects.items[holder->holder];
  bool is_of_constructor = holder->reach == BY_PROPERTY && owner->object->cell.type == CELL_CLOSURE &&
                           ((const Function *)owner->object)->prototype == object_value(holder->object);
  if (!is_of_constructor) return expression_for(census, holder);
  for (uint32_t i = 0; i < census->objects.count; i++) {
    const Found *found = &census->objects.items[i];
    Lookup lookup;
    if (map_is_prototype(found->object->map) || !lookup_chain(model, found->object, key, &lookup)) continue;
    const char *path = lookup.holder == holder->object ? expression_for(census, found) : NULL;
    if (path) return path;
  }
  return construction_of(census, owner);
}

// What follows `receiver.key` to run the code, or NULL if the property does not hold it.
static const char *use_of(Inspector *inspector, const Property *property, const Code *code) {
  if (is_closure_of(property->value, code)) return phrase(inspector, "(%s)", parameters_of(inspector, code));
  if (!property->is_accessor || is_smi(property->value)) return NULL;
  const AccessorPair *pair = as_pointer(property->value);
  if (is_closure_of(pair->setter, code)) return phrase(inspector, " = %s", parameter_name(inspector, code, 0));
  return is_closure_of(pair->getter, code) ? "" : NULL;
}

// Of a method or an accessor that the holder has.
static const char *call_through(const Census *census, const Found *holder, const Code *code) {
  Inspector *inspector = census->inspector;
  for (Property property = {0}; next_property(holder->object, &property);) {
    const char *use = use_of(inspector, &property, code);
    const char *receiver =
        use && is_plain_name(inspector, property.key) ? receiver_for(census, holder, property.key) : NULL;
    if (receiver) return phrase(inspector, "%s.%K%s", receiver, property.key, use);
  }
  return NULL;
}

static bool needs_new(const Found *found) {
  const Function *function = (const Function *)found->object;
  const FunctionInfo *info = function_code(function)->info;
  bool builds_this = info->kind == FUNCTION_NORMAL && info->expected_properties && found->reach != BY_PROPERTY;
  return function_is_class(info->kind) || function->initial_map || builds_this;
}

// A census does not list accessors, so their holders are searched. Of the closures, only a class has any worth a look.
static bool might_hold_accessors(const Found *found) {
  const Object *object = found->object;
  return object->cell.type != CELL_CLOSURE || function_is_class(function_code((const Function *)object)->info->kind);
}

const char *call_of(const Census *census, const Code *code) {
  Inspector *inspector = census->inspector;
  for (uint32_t i = 0; i < census->landmarks.count; i++) {
    const Found *found = &census->objects.items[census->landmarks.items[i]];
    const char *call = NULL;
    if (!is_closure_of(object_value(found->object), code)) {
      if (code->info->kind == FUNCTION_METHOD && might_hold_accessors(found)) call = call_through(census, found, code);
    } else if (needs_new(found)) {
      call = construction_of(census, found);
    } else if (found->reach == BY_PROPERTY && !key_is_index(found->key)) {
      call = call_through(census, &census->objects.items[found->holder], code);
    } else if (expression_for(census, found)) {
      call = phrase(inspector, "%s(%s)", path_of(census, found), parameters_of(inspector, code));
    }
    if (call) return call;
  }
  return NULL;
}
