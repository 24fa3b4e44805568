// Running the matcher under the run's budget, and the rules for `lastIndex`.
#include "builtins/regexp/regexps.h"

enum { STEPS_PER_WORK = 4 };

// A slice is read where it lies, so that a tokeniser which cuts each token off its text stays linear.
static MatchSubject subject_in(Heap *heap, String *string) {
  StringView view = string_view(heap, string);
  bool is_wide = string_is_wide(view.flat);
  return (MatchSubject){string_bytes(view.flat) + (view.start << is_wide), (int32_t)view.length, is_wide};
}

Value find_match(Vm *vm, Value pattern, String *string, uint32_t start) {
  if (!vm->matcher) {
    vm->matcher = memory_allocate(vm->heap.memory, sizeof(Matcher));
    vm->matcher->memory = vm->heap.memory;
  }
  const RegExpCode *code = code_of_pattern(pattern);
  match_begin(vm->matcher, code, subject_in(&vm->heap, string), (int32_t)start);
  vm->work_left -= code->group_count;
  MatchStatus status;
  do {
    uint32_t steps;
    status = match_advance(vm->matcher, &steps);
    if (status == MATCH_FOUND) vm->roots.last_subject = vm->roots.last_input = string;
    if (!vm_spend(vm, steps / STEPS_PER_WORK)) return VALUE_EXCEPTION;
  } while (status == MATCH_PAUSED);
  if (status == MATCH_TOO_DEEP) return vm_range_error(vm, "Maximum call stack size exceeded");
  return boolean_value(status == MATCH_FOUND);
}

// On its first map, a RegExp's one field is a writable `lastIndex`.
static bool has_first_map(const Vm *vm, Value regexp) { return as_object(regexp)->map == vm->roots.regexp_map; }

Value set_last_index(Vm *vm, Value regexp, Value index) {
  if (!has_first_map(vm, regexp) || !is_smi(index))
    return vm_set(vm, regexp, vm->heap.names.lastIndex, index, THROW_ON_FAILURE);
  object_slots(as_object(regexp))[0] = index;
  return VALUE_TRUE;
}

static bool read_last_index(Vm *vm, Value regexp, uint64_t *index) {
  Value value = has_first_map(vm, regexp) ? unboxed(object_slots(as_object(regexp))[0])
                                          : vm_get(vm, regexp, vm->heap.names.lastIndex);
  if (!is_smi(value)) return !is_exception(value) && vm_to_length(vm, value, index);
  *index = as_smi(value) < 0 ? 0 : as_smi(value);
  return true;
}

// https://tc39.es/ecma262/#sec-regexpbuiltinexec
static Value match_from_last_index(Vm *vm, RegExp *regexp, String *string, uint64_t *start) {
  if (!read_last_index(vm, object_value(regexp), start)) return VALUE_EXCEPTION;
  bool keeps_place = flags_of(regexp) & (REGEXP_GLOBAL | REGEXP_STICKY);
  if (!keeps_place) *start = 0;
  Value is_found = *start > string->length ? VALUE_FALSE : find_match(vm, regexp->pattern, string, (uint32_t)*start);
  if (!keeps_place || is_exception(is_found)) return is_found;
  Value end = smi_value(is_found == VALUE_TRUE ? last_offsets(vm)[1] : 0);
  return is_exception(set_last_index(vm, object_value(regexp), end)) ? VALUE_EXCEPTION : is_found;
}

Value find_next_match(Vm *vm, RegExp *regexp, String *string) {
  return match_from_last_index(vm, regexp, string, &(uint64_t){0});
}

static Value builtin_exec(Vm *vm, RegExp *regexp, String *string) {
  uint64_t start;
  Value is_found = match_from_last_index(vm, regexp, string, &start);
  if (is_found != VALUE_TRUE) return is_exception(is_found) ? is_found : VALUE_NULL;
  return match_result(vm, regexp->pattern, string, (uint32_t)start);
}

// https://tc39.es/ecma262/#sec-regexp.prototype.exec
Value regexp_builtin_exec(Vm *vm, Frame *call) {
  if (!is_regexp(receiver_of(call))) return throw_incompatible_receiver(vm, call, "RegExp");
  String *string = vm_to_string(vm, argument(call, 0));
  return string ? builtin_exec(vm, as_regexp(receiver_of(call)), string) : VALUE_EXCEPTION;
}

// https://tc39.es/ecma262/#sec-regexpexec
Value regexp_exec(Vm *vm, Value regexp, String *string) {
  Value exec = regexp_is_plain(vm, regexp) ? VALUE_UNDEFINED : get_named(vm, regexp, "exec");
  if (is_exception(exec)) return exec;
  if (is_callable(exec)) {
    Value result = vm_call(vm, exec, regexp, 1, (Value[]){string_value(string)});
    if (is_object(result) || result == VALUE_NULL || is_exception(result)) return result;
    return vm_type_error(vm, "RegExp exec method returned something other than an Object or null");
  }
  if (is_regexp(regexp)) return builtin_exec(vm, as_regexp(regexp), string);
  return throw_about(vm, "Method RegExp.prototype.exec called on incompatible receiver %v", regexp);
}

// https://tc39.es/ecma262/#sec-regexp.prototype.test
Value regexp_test(Vm *vm, Frame *call) {
  Value regexp = receiver_of(call);
  String *string = require_object_receiver(vm, call) ? vm_to_string(vm, argument(call, 0)) : NULL;
  if (!string) return VALUE_EXCEPTION;
  if (regexp_is_plain(vm, regexp)) return find_next_match(vm, as_regexp(regexp), string);
  Value result = regexp_exec(vm, regexp, string);
  return is_exception(result) ? result : boolean_value(result != VALUE_NULL);
}

uint64_t index_after(const String *flat, uint64_t index, uint32_t flags) {
  return index + 1 +
         (flags & REGEXP_EITHER_UNICODE && index < flat->length &&
          code_point_at(flat, (uint32_t)index) >= FIRST_ASTRAL);
}

String *take_matched_text(Vm *vm, Value regexp, Value result, const String *flat, uint32_t flags) {
  Value first = vm_get(vm, result, 0);
  String *text = is_exception(first) || !vm_spend(vm, WORK_OF_A_KEY) ? NULL : vm_to_string(vm, first);
  if (!text || text->length > 0) return text;
  uint64_t index;
  if (!read_last_index(vm, regexp, &index)) return NULL;
  Value next = integer_value(&vm->heap, (int64_t)index_after(flat, index, flags));
  return is_exception(set_last_index(vm, regexp, next)) ? NULL : text;
}
