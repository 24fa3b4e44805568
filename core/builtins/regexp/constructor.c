// RegExp itself, its literals, and the accessors for its source and flags.
#include "builtins/regexp/regexps.h"

#define FLAG_BIT_COUNT (sizeof REGEXP_FLAG_LETTERS - 1)

Value acts_as_regexp(Vm *vm, Value value) {
  if (!is_object(value)) return VALUE_FALSE;
  Value matcher = vm_get(vm, value, vm->heap.names.symbol_match);
  if (is_exception(matcher)) return matcher;
  return boolean_value(matcher == VALUE_UNDEFINED ? is_regexp(value) : to_boolean(matcher));
}

bool require_object_receiver(Vm *vm, const Frame *call) {
  if (!is_object(receiver_of(call))) throw_incompatible_receiver(vm, call, "RegExp");
  return is_object(receiver_of(call));
}

static Value flags_text(Vm *vm, uint32_t flags) {
  Text text = text_new(vm->heap.memory);
  text_add_regexp_flags(&text, flags);
  return string_value(string_from_text(&vm->heap, &text));
}

Value regexp_to_text(Vm *vm, const RegExp *regexp) {
  return formatted_string(vm, "/%v/%v", regexp->source, flags_text(vm, flags_of(regexp)));
}

static String *string_or_empty(Vm *vm, Value value) {
  String *string = flat_string_of(vm, value == VALUE_UNDEFINED ? vm->heap.names.empty : value);
  return string && spend_on_characters(vm, string->length) ? string : NULL;
}

// https://tc39.es/ecma262/#sec-regexpinitialize
static Value initialize(Vm *vm, RegExp *regexp, Value source_value, Value flags_value) {
  String *source = string_or_empty(vm, source_value);
  String *letters = source ? string_or_empty(vm, flags_value) : NULL;
  if (!letters) return VALUE_EXCEPTION;
  Text text = text_new(vm->heap.memory);
  text_add_narrowed(&text, letters);
  int32_t flags = regexp_parse_flags(text.bytes, text.length);
  text_free(&text);
  if (flags == INVALID_REGEXP_FLAGS) {
    return vm_throw_error(vm, SYNTAX_ERROR, "Invalid flags supplied to RegExp constructor '%S'", letters);
  }
  Value result = object_value(regexp);
  if (!regexp_set_pattern(vm, regexp, source, flags)) return VALUE_EXCEPTION;
  return is_exception(set_last_index(vm, result, smi_value(0))) ? VALUE_EXCEPTION : result;
}

static RegExp *regexp_allocate(Vm *vm, Map *map) {
  RegExp *regexp = object_new(&vm->model, map);
  object_slots(&regexp->object)[0] = smi_value(0);
  return regexp;
}

Value regexp_create(Vm *vm, Value source, Value flags) {
  return initialize(vm, regexp_allocate(vm, vm->roots.regexp_map), source, flags);
}

static Value evaluate_literal(Vm *vm, String *source, uint32_t flags) {
  RegExp *regexp = regexp_allocate(vm, vm->roots.regexp_map);
  return regexp_set_pattern(vm, regexp, source, flags) ? object_value(regexp) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-regexp-pattern-flags
static Value regexp_constructor(Vm *vm, Frame *call) {
  const Names *names = &vm->heap.names;
  Value pattern = argument(call, 0);
  Value source = pattern;
  Value flags = argument(call, 1);
  Value is_pattern = acts_as_regexp(vm, pattern);
  if (is_exception(is_pattern)) return is_pattern;
  if (!call->is_construct && is_pattern == VALUE_TRUE && flags == VALUE_UNDEFINED) {
    Value constructor = vm_get(vm, pattern, names->constructor);
    if (is_exception(constructor)) return constructor;
    if (constructor == object_value(callee_of(call))) return pattern;
  }
  if (is_regexp(pattern)) {
    source = as_regexp(pattern)->source;
    if (flags == VALUE_UNDEFINED) flags = flags_text(vm, flags_of(as_regexp(pattern)));
  } else if (is_pattern == VALUE_TRUE) {
    if (is_exception(source = get_named(vm, pattern, "source"))) return source;
    if (flags == VALUE_UNDEFINED && is_exception(flags = get_named(vm, pattern, "flags"))) return flags;
  }
  Map *map = map_for_construct(vm, call);
  return map ? initialize(vm, regexp_allocate(vm, map), source, flags) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-regexp.prototype.compile
static Value regexp_recompile(Vm *vm, Frame *call) {
  if (!is_regexp(receiver_of(call))) return throw_incompatible_receiver(vm, call, "RegExp");
  Value source = argument(call, 0);
  Value flags = argument(call, 1);
  if (is_regexp(source)) {
    if (flags != VALUE_UNDEFINED)
      return vm_type_error(vm, "Cannot supply flags when constructing one RegExp from another");
    flags = flags_text(vm, flags_of(as_regexp(source)));
    source = as_regexp(source)->source;
  }
  return initialize(vm, as_regexp(receiver_of(call)), source, flags);
}

enum { SOURCE = 0 };

// The variant is a flag, or SOURCE. RegExp.prototype answers too, though it is no RegExp.
static Value get_part(Vm *vm, Frame *call) {
  Value receiver = receiver_of(call);
  unsigned part = variant_of(call);
  if (is_regexp(receiver)) {
    return part == SOURCE ? as_regexp(receiver)->source : boolean_value(flags_of(as_regexp(receiver)) & part);
  }
  if (receiver == object_value(vm->model.roots.regexp_prototype)) {
    return part == SOURCE ? name_key(&vm->heap, "(?:)") : VALUE_UNDEFINED;
  }
  return vm_type_error(vm, "RegExp.prototype.%s getter called on non-RegExp object",
                       native_name(call) + ACCESSOR_PREFIX_LENGTH);
}

// https://tc39.es/ecma262/#sec-get-regexp.prototype.flags
static Value get_flags(Vm *vm, Frame *call) {
  Value receiver = receiver_of(call);
  if (!is_object(receiver)) return throw_about(vm, "RegExp.prototype.flags getter called on non-object %v", receiver);
  if (regexp_is_plain(vm, receiver)) return flags_text(vm, flags_of(as_regexp(receiver)));
  static const char *const names[FLAG_BIT_COUNT] = {"hasIndices", "global",  "ignoreCase",  "multiline",
                                                    "dotAll",     "unicode", "unicodeSets", "sticky"};
  uint32_t flags = 0;
  for (unsigned bit = 0; bit < FLAG_BIT_COUNT; bit++) {
    Value is_set = get_named(vm, receiver, names[bit]);
    if (is_exception(is_set)) return is_set;
    if (to_boolean(is_set)) flags |= 1U << bit;
  }
  return flags_text(vm, flags);
}

int32_t read_flags(Vm *vm, Value regexp, String **letters) {
  if (!(*letters = flat_string_of(vm, get_named(vm, regexp, "flags")))) return THREW;
  uint32_t length = (*letters)->length;
  int32_t flags = 0;
  for (unsigned bit = 0; bit < FLAG_BIT_COUNT; bit++) {
    flags |= (find_unit(*letters, REGEXP_FLAG_LETTERS[bit], 0, length) < length) << bit;
  }
  return vm_spend(vm, length) ? flags : THREW;
}

// https://tc39.es/ecma262/#sec-regexp.prototype.tostring
static Value regexp_to_string(Vm *vm, Frame *call) {
  if (!require_object_receiver(vm, call)) return VALUE_EXCEPTION;
  Builder builder = {.vm = vm};
  for (int part = 0; part < 2; part++) {
    append_code_point(&builder, '/');
    if (!append_value(&builder, get_named(vm, receiver_of(call), part ? "flags" : "source"))) return VALUE_EXCEPTION;
  }
  return builder_result(&builder);
}

void install_regexp(Vm *vm) {
  static const Native constructor = {"RegExp", regexp_constructor, 2, 0, NATIVE_CONSTRUCTOR};
  static const Native methods[] = {
      {"exec", regexp_builtin_exec, 1, 0, 0},
      {"get dotAll", get_part, 0, REGEXP_DOT_ALL, 0},
      {"get flags", get_flags, 0, 0, 0},
      {"get global", get_part, 0, REGEXP_GLOBAL, 0},
      {"get hasIndices", get_part, 0, REGEXP_HAS_INDICES, 0},
      {"get ignoreCase", get_part, 0, REGEXP_IGNORE_CASE, 0},
      {"get multiline", get_part, 0, REGEXP_MULTILINE, 0},
      {"get source", get_part, 0, SOURCE, 0},
      {"get sticky", get_part, 0, REGEXP_STICKY, 0},
      {"get unicode", get_part, 0, REGEXP_UNICODE, 0},
      {"compile", regexp_recompile, 2, 0, 0},
      {"toString", regexp_to_string, 0, 0, 0},
      {"test", regexp_test, 1, 0, 0},
      {"get unicodeSets", get_part, 0, REGEXP_UNICODE_SETS, 0},
      {"@@match", regexp_match, 1, 0, 0},
      {"@@matchAll", regexp_match_all, 1, 0, 0},
      {"@@replace", regexp_replace, 2, 0, 0},
      {"@@search", regexp_search, 1, 0, 0},
      {"@@split", regexp_split, 2, 0, 0},
      {0},
  };
  Function *regexp = install_constructor(vm, &constructor, NULL, JS_REG_EXP_TYPE, HOLEY_ELEMENTS, 1);
  install_members(vm, regexp, regexp_statics, methods);
  map_root_add_field(&vm->model, regexp->initial_map, vm->heap.names.lastIndex, DONT_ENUM | DONT_DELETE);
  vm->roots.regexp_map = regexp->initial_map;
  vm->model.roots.regexp_constructor = &regexp->object;
  vm->model.roots.regexp_prototype = prototype_of_class(regexp);
  vm->new_regexp = evaluate_literal;
  install_match_results(vm);
  install_match_iterator(vm);
}
