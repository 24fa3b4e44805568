// The calls that are running, and their variables.
#include "inspect/snapshot.h"
#include "inspect/variables.h"
#include "vm/interpreter/instructions.h"

enum { MAX_VARIABLES = 40 };

static bool has_namesake(const Variable *variable, const Variables *all) {
  for (uint32_t i = 0; i < all->count; i++) {
    if (&all->items[i] != variable && strcmp(all->items[i].name, variable->name) == 0) return true;
  }
  return false;
}

static void add_variable(Inspector *inspector, const Variable *variable, const Variables *all) {
  Text *out = &inspector->out;
  const VariableInfo *first = inspector->vm.loaded.program->variables.items;
  json_begin_object(out, ITEM);
  json_integer(out, "id", variable->info ? variable->info - first + 1 : 0);
  json_string(out, "name", variable->name);
  json_bool(out, "captured", variable->is_captured);
  if (has_namesake(variable, all)) {
    add_words(inspector, "scope", scope_of(inspector, variable));
    json_bool(out, "shadowed", is_shadowed(variable, all));
  }
  add_value(inspector, variable->value, SHOWN_AS_NUMBER);
  json_end_object(out);
}

static void add_frame(Inspector *inspector, const Frame *frame, uint32_t line) {
  Text *out = &inspector->out;
  Variables variables = variables_of(inspector, frame);
  uint32_t shown = variables.count < MAX_VARIABLES ? variables.count : MAX_VARIABLES;
  json_begin_object(out, ITEM);
  add_function_name(inspector, "name", visible_code(frame));
  json_integer(out, "depth", frame - script_frame(&inspector->vm));
  add_place(inspector, line);
  json_begin_array(out, "variables");
  for (uint32_t i = 0; i < shown; i++) add_variable(inspector, &variables.items[i], &variables);
  json_end_array(out);
  json_integer(out, "hiddenVariables", variables.count - shown);
  json_end_object(out);
}

void add_stack(Census *census) {
  Inspector *inspector = census->inspector;
  const Vm *vm = &inspector->vm;
  uint32_t hidden = 0;
  json_begin_array(&inspector->out, "stack");
  for (const Frame *frame = vm->frame; inspector->log.lines && frame >= script_frame(vm); frame--) {
    if (!visible_code(frame)) continue;
    if (frame_is_shown(vm, frame)) {
      add_frame(inspector, frame, frame == vm->frame ? census->story.line : line_of(frame_pc(frame)));
    } else {
      hidden++;
    }
  }
  json_end_array(&inspector->out);
  json_integer(&inspector->out, "hiddenFrames", hidden);
}
