#include "inspect/variables.h"

#include "inspect/phrase.h"
#include "model/properties.h"

enum { MAX_NAME_BYTES = 80 };

const char *variable_name(Inspector *inspector, const VariableInfo *variable) {
  const Constant *name = &inspector->vm.loaded.program->constants.items[variable->name];
  if (name->length <= MAX_NAME_BYTES) return name->chars;
  Text text = text_new(&inspector->scratch);
  text_add_bytes(&text, name->chars, MAX_NAME_BYTES + 1);
  clip(&text, MAX_NAME_BYTES);
  return text.bytes;
}

const Code *visible_code(const Frame *frame) {
  const Function *callee = callee_of(frame);
  if (callee->object.cell.type != CELL_CLOSURE) return NULL;
  const Code *code = function_code(callee);
  return code->info->line || code->info->kind == FUNCTION_SCRIPT ? code : NULL;
}

// `frame` is NULL for the scope of an outer function or an earlier script, whose registers are gone.
static Value value_of(Vm *vm, const VariableInfo *variable, const Frame *frame, Value context) {
  Lookup lookup;
  switch (variable->storage) {
    case IN_REGISTER:
      return frame && frame_pc(frame) - vm->loaded.code >= (ptrdiff_t)variable->valid_from
                 ? frame->registers[variable->index]
                 : VALUE_HOLE;
    case IN_CONTEXT: return ((FixedArray *)as_pointer(context))->items[CONTEXT_FIRST_SLOT + variable->index];
    case IN_SCRIPT: return vm->loaded.variables[variable->index].value;
    default:
      lookup_own(&vm->model, vm->roots.global, vm->loaded.constants[variable->name], &lookup);
      return lookup.state == PROPERTY_DATA ? property_read(&vm->model, &lookup) : VALUE_HOLE;
  }
}

static void add_scope(Inspector *inspector, Variables *list, const ScopeInfo *scope, const Frame *frame,
                      Value context) {
  Vm *vm = &inspector->vm;
  const Program *program = vm->loaded.program;
  for (uint32_t i = 0; i < scope->variable_count; i++) {
    const VariableInfo *variable = &program->variables.items[scope->first_variable + i];
    const char *name = variable_name(inspector, variable);
    if (variable->is_internal) continue;
    Value value = value_of(vm, variable, frame, context);
    // Of hidden code, only the objects are of interest: the reader's code is about them.
    if (value == VALUE_HOLE || (!variable->line && (!is_object(value) || is_callable(value)))) continue;
    if (list->count && strcmp(name, "this") == 0 && list->items[0].value == value)
      continue;  // An arrow has captured it.
    *LIST_ADD(&inspector->scratch, *list) =
        (Variable){name, value, variable, scope, .is_captured = !frame && scope->parent != NO_INDEX};
  }
}

Variables variables_of(Inspector *inspector, const Frame *frame) {
  Vm *vm = &inspector->vm;
  Variables list = {0};
  const Code *code = visible_code(frame);
  if (!code) return list;
  const Program *program = vm->loaded.program;
  FunctionKind kind = code->info->kind;
  Value receiver = frame->registers[THIS_REGISTER];
  if (kind != FUNCTION_SCRIPT && kind != FUNCTION_ARROW && is_object(receiver) &&
      as_object(receiver) != vm->roots.global) {
    *LIST_ADD(&inspector->scratch, list) = (Variable){.name = "this", .value = receiver};
  }
  uint32_t at = frame_pc(frame) - vm->loaded.code;
  for (uint32_t i = program->scopes.count; i--;) {
    const ScopeInfo *scope = &program->scopes.items[i];
    bool is_open = scope->function == code - vm->loaded.functions && at >= scope->code.start && at < scope->code.end;
    bool is_of_earlier_script =
        kind == FUNCTION_SCRIPT && scope->parent == NO_INDEX && scope->function < code - vm->loaded.functions;
    if (is_of_earlier_script) add_scope(inspector, &list, scope, NULL, 0);
    if (!is_open) continue;
    add_scope(inspector, &list, scope, frame, scope->context_slots ? frame->registers[scope->context_register] : 0);
  }
  const FixedArray *context = kind == FUNCTION_SCRIPT ? NULL : callee_of(frame)->context;
  while (context && context->length) {
    add_scope(inspector, &list, &program->scopes.items[as_smi(context->items[CONTEXT_SCOPE])], NULL,
              cell_value(context));
    context = outer_context(context);
  }
  return list;
}

bool is_shadowed(const Variable *variable, const Variables *visible) {
  for (uint32_t i = 0; i < visible->count; i++) {
    if (strcmp(visible->items[i].name, variable->name) == 0) return visible->items[i].info != variable->info;
  }
  return false;
}

const char *scope_of(Inspector *inspector, const Variable *variable) {
  const LoadedProgram *loaded = &inspector->vm.loaded;
  const ScopeInfo *scope = variable->scope;
  if (!scope) return "this call";
  if (scope->parent == NO_INDEX) return "top level";
  if (loaded->program->scopes.items[scope->parent].function != scope->function)
    return phrase(inspector, "function %F", &loaded->functions[scope->function]);
  return phrase(inspector, "block, %L", variable->info->line);
}
