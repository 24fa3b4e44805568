// RegExp.$1 and its kin, which tell of the last successful match.
// https://github.com/tc39/proposal-regexp-legacy-features
#include "builtins/regexp/regexps.h"

enum { INPUT = 10, LAST_GROUP, LEFT_CONTEXT, RIGHT_CONTEXT };  // Below these, a variant is a group's number.

static Value get_static(Vm *vm, Frame *call) {
  unsigned part = variant_of(call);
  Value empty = vm->heap.names.empty;
  String *string = part == INPUT ? vm->roots.last_input : vm->roots.last_subject;
  if (!string || part == INPUT) return string ? string_value(string) : empty;
  const int32_t *offsets = last_offsets(vm);
  uint32_t count = vm->matcher->found_groups;
  if (part == LEFT_CONTEXT) return group_text(vm, string, (int32_t[]){0, offsets[0]}, 0);
  if (part == RIGHT_CONTEXT) return group_text(vm, string, (int32_t[]){offsets[1], (int32_t)string->length}, 0);
  bool exists = part == LAST_GROUP ? count > 1 : part < count;
  Value text = exists ? group_text(vm, string, offsets, part == LAST_GROUP ? count - 1 : part) : VALUE_UNDEFINED;
  return text == VALUE_UNDEFINED ? empty : text;
}

// V8 gives each a setter, and only that of the input does anything.
static Value set_static(Vm *vm, Frame *call) {
  if (variant_of(call) != INPUT) return VALUE_UNDEFINED;
  String *input = vm_to_string(vm, argument(call, 0));
  if (input) vm->roots.last_input = input;
  return input ? VALUE_UNDEFINED : VALUE_EXCEPTION;
}

// clang-format off
#define STATIC(name, part) {"get " name, get_static, 0, part, 0}, {"set " name, set_static, 1, part, 0}

const Native regexp_statics[] = {
    STATIC("input", INPUT),                STATIC("$_", INPUT),
    STATIC("lastMatch", 0),                STATIC("$&", 0),
    STATIC("lastParen", LAST_GROUP),       STATIC("$+", LAST_GROUP),
    STATIC("leftContext", LEFT_CONTEXT),   STATIC("$`", LEFT_CONTEXT),
    STATIC("rightContext", RIGHT_CONTEXT), STATIC("$'", RIGHT_CONTEXT),
    STATIC("$1", 1), STATIC("$2", 2), STATIC("$3", 3), STATIC("$4", 4), STATIC("$5", 5),
    STATIC("$6", 6), STATIC("$7", 7), STATIC("$8", 8), STATIC("$9", 9),
    SPECIES_GETTER,
    {0},
};
// clang-format on
