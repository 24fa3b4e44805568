// https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.replace%
//
// Every match is found before the first callback runs, so a callback sees the last one in RegExp.$1 and its kin.
#include "builtins/regexp/regexps.h"

typedef struct {
  Builder builder;
  String *flat;
  Value replacer;
  String *template;  // NULL if the replacer is a function.
  uint32_t copied;   // The subject is dealt with up to here.
} Replacing;

enum { EXTRA_ARGUMENTS = 3 };  // After the groups' texts: the position, the subject and `groups`.

// `match->texts` is needed for a function, and must then have room for the extra arguments.
static bool replace_match(Replacing *replacing, const Occurrence *match) {
  Builder *builder = &replacing->builder;
  Vm *vm = builder->vm;
  // Only a program's own `exec` can go backwards. Its replacement is still worked out.
  Builder unused = {.vm = vm};
  if (match->span.start < replacing->copied) {
    builder = &unused;
  } else {
    append_slice(builder, replacing->flat, replacing->copied, match->span.start);
    replacing->copied = match->span.end;
  }
  if (replacing->template) return add_substitution(builder, match, replacing->template);
  Value *extra = match->texts + match->group_count;
  // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): with no template there are texts.
  extra[0] = smi_value((int32_t)match->span.start);
  extra[1] = string_value(replacing->flat);
  extra[2] = match->groups;
  uint32_t count = match->group_count + EXTRA_ARGUMENTS - (match->groups == VALUE_UNDEFINED);
  return append_value(builder, vm_call(vm, replacing->replacer, VALUE_UNDEFINED, count, match->texts));
}

static bool replace_at_offsets(Replacing *replacing, Value pattern, const int32_t *offsets) {
  enum { FEW_GROUPS = 8 };
  Vm *vm = replacing->builder.vm;
  uint32_t count = code_of_pattern(pattern)->group_count;
  Occurrence match = {replacing->flat, {offsets[0], offsets[1]}, count, .offsets = offsets, .groups = VALUE_UNDEFINED};
  Value few[FEW_GROUPS + EXTRA_ARGUMENTS];
  if (!replacing->template || pattern_part(pattern, PATTERN_NAMES) != VALUE_UNDEFINED) {
    match.texts = count <= FEW_GROUPS ? few : fixed_array_new(&vm->heap, count + EXTRA_ARGUMENTS)->items;
    for (uint32_t i = 0; i < count; i++) {
      match.texts[i] = group_text(vm, replacing->flat, offsets, i);
      if (!vm_spend(vm, 1)) return false;
    }
    match.groups = named_groups(vm, pattern, match.texts);
  }
  return replace_match(replacing, &match);
}

// The offsets of one match after another.
typedef struct {
  ByteArray *store;
  uint32_t size;
} OffsetList;

static bool keep_offsets(Vm *vm, OffsetList *list, uint32_t size) {
  if (!list->store || list->size + size > list->store->length) {
    uint64_t room = ((uint64_t)list->size + size) * 2;
    if (!vm_reserve(vm, room)) return false;
    ByteArray *larger = byte_array_new(&vm->heap, (uint32_t)room);
    if (list->store) memcpy(larger->bytes, list->store->bytes, list->size);
    list->store = larger;
  }
  memcpy(list->store->bytes + list->size, last_offsets(vm), size);
  list->size += size;
  return true;
}

static bool replace_plainly(Replacing *replacing, RegExp *regexp) {
  Vm *vm = replacing->builder.vm;
  String *flat = replacing->flat;
  Value pattern = regexp->pattern;
  uint32_t flags = flags_of(regexp);
  if (!(flags & REGEXP_GLOBAL)) {
    Value is_found = find_next_match(vm, regexp, flat);
    return is_found == VALUE_TRUE ? replace_at_offsets(replacing, pattern, last_offsets(vm)) : !is_exception(is_found);
  }
  set_last_index(vm, object_value(regexp), smi_value(0));
  uint32_t size = code_of_pattern(pattern)->group_count * 2 * sizeof(int32_t);
  OffsetList waiting = {0};
  bool makes_garbage = replacing->template && pattern_part(pattern, PATTERN_NAMES) != VALUE_UNDEFINED;
  HeapMark mark = heap_mark(&vm->heap);
  for (uint64_t at = 0; at <= flat->length;) {
    Value is_found = find_match(vm, pattern, flat, (uint32_t)at);
    if (is_exception(is_found)) return false;
    if (is_found == VALUE_FALSE) break;
    const int32_t *span = last_offsets(vm);
    at = span[0] == span[1] ? index_after(flat, span[1], flags) : (uint64_t)span[1];
    if (!(replacing->template ? replace_at_offsets(replacing, pattern, span) : keep_offsets(vm, &waiting, size)))
      return false;
    if (makes_garbage) drop_garbage_now(vm, &mark, &replacing->builder);
  }
  mark = heap_mark(&vm->heap);
  for (uint32_t at = 0; at < waiting.size; at += size) {
    if (!replace_at_offsets(replacing, pattern, (const int32_t *)(waiting.store->bytes + at))) return false;
    drop_garbage(vm, &mark, &replacing->builder);
  }
  return true;
}

// Of any object that an `exec` gave.
static bool replace_result(Replacing *replacing, Value result) {
  Vm *vm = replacing->builder.vm;
  uint64_t count;
  if (!vm_length_of(vm, as_object(result), &count)) return false;
  if (count == 0) count = 1;
  if (!vm_reserve(vm, count * sizeof(Value))) return false;
  String *matched = flat_string_of(vm, vm_get(vm, result, 0));
  Value index = matched ? get_named(vm, result, "index") : VALUE_EXCEPTION;
  double position;
  if (is_exception(index) || !vm_to_integer(vm, index, &position)) return false;
  uint32_t length = replacing->flat->length;
  uint32_t start = position < 0 ? 0 : position > length ? length : (uint32_t)position;
  Occurrence match = {replacing->flat,
                      {start, start + matched->length},
                      (uint32_t)count,
                      .texts = fixed_array_new(&vm->heap, (uint32_t)count + EXTRA_ARGUMENTS)->items};
  match.texts[0] = string_value(matched);
  for (uint32_t i = 1; i < count; i++) {
    Value text = vm_get(vm, result, i);
    if (text != VALUE_UNDEFINED) text = string_result(flat_string_of(vm, text));
    if (is_exception(text) || !vm_spend(vm, 1)) return false;
    match.texts[i] = text;
  }
  match.groups = get_named(vm, result, "groups");
  if (replacing->template && match.groups != VALUE_UNDEFINED && !is_exception(match.groups)) {
    match.groups = object_result(vm_to_object(vm, match.groups));
  }
  return !is_exception(match.groups) && replace_match(replacing, &match);
}

static bool replace_by_exec(Replacing *replacing, Value regexp) {
  Vm *vm = replacing->builder.vm;
  int32_t flags = read_flags(vm, regexp, &(String *){0});
  if (flags == THREW || (flags & REGEXP_GLOBAL && is_exception(set_last_index(vm, regexp, smi_value(0))))) return false;
  ValueList results = {0};
  for (Value result; (result = regexp_exec(vm, regexp, replacing->flat)) != VALUE_NULL;) {
    if (is_exception(result)) return false;
    value_list_add(&vm->heap, &results, result);
    if (!(flags & REGEXP_GLOBAL)) break;
    if (!take_matched_text(vm, regexp, result, replacing->flat, flags)) return false;
  }
  HeapMark mark = heap_mark(&vm->heap);
  for (uint32_t i = 0; i < results.count; i++) {
    if (!replace_result(replacing, results.array->items[i])) return false;
    drop_garbage(vm, &mark, &replacing->builder);
  }
  return true;
}

Value regexp_replace(Vm *vm, Frame *call) {
  Value regexp = receiver_of(call);
  String *flat = require_object_receiver(vm, call) ? string_argument(vm, call, 0) : NULL;
  Replacing replacing = {{.vm = vm}, flat, .replacer = argument(call, 1)};
  if (!flat || (!is_callable(replacing.replacer) && !(replacing.template = string_argument(vm, call, 1))))
    return VALUE_EXCEPTION;
  bool is_done = regexp_is_plain(vm, regexp) ? replace_plainly(&replacing, as_regexp(regexp))
                                             : replace_by_exec(&replacing, regexp);
  return is_done ? finish_replacing(&replacing.builder, flat, replacing.copied) : VALUE_EXCEPTION;
}
