// What `replace` puts in place of a match: https://tc39.es/ecma262/#sec-getsubstitution
#include "builtins/string/strings.h"
#include "regexp/regexp.h"

static void add_group(Builder *builder, const Occurrence *match, uint32_t group) {
  if (match->texts) {
    Value text = match->texts[group];
    if (text != VALUE_UNDEFINED) append_string(builder, string_flat(&builder->vm->heap, as_string(text)));
  } else if (group == 0) {
    append_slice(builder, match->flat, match->span.start, match->span.end);
  } else if (match->offsets[2 * group] != UNMATCHED) {
    append_slice(builder, match->flat, match->offsets[2 * group], match->offsets[2 * group + 1]);
  }
}

static uint32_t digit_at(const String *template, uint32_t at) {
  return at < template->length ? string_at(template, at) - (uint32_t)'0' : UINT32_MAX;
}

// Each of these adds what follows the $ before `at` stands for, and gives where that ends. Or `at`, if it is plain
// text.

static uint32_t add_numbered(Builder *builder, const Occurrence *match, const String *template, uint32_t at) {
  uint32_t group = digit_at(template, at);
  uint32_t second = digit_at(template, at + 1);
  bool has_two_digits = group <= 9 && second <= 9 && group * 10 + second < match->group_count;
  if (has_two_digits) group = group * 10 + second;
  if (group == 0 || group >= match->group_count || (!has_two_digits && group > 9)) return at;
  add_group(builder, match, group);
  return at + 1 + has_two_digits;
}

static int64_t add_named(Builder *builder, const Occurrence *match, String *template, uint32_t at) {
  Vm *vm = builder->vm;
  if (match->groups == VALUE_UNDEFINED) return at;
  uint32_t end = find_unit(template, '>', at, template->length);
  if (!spend_on_characters(vm, end - at)) return THREW;
  if (end == template->length) return at;
  Value text = vm_get(vm, match->groups, key_from_string(&vm->heap, string_slice(&vm->heap, template, at + 1, end)));
  return text == VALUE_UNDEFINED || append_value(builder, text) ? (int64_t)end + 1 : THREW;
}

static int64_t add_reference(Builder *builder, const Occurrence *match, String *template, uint32_t at) {
  uint32_t length = match->flat->length;
  switch (string_at(template, at)) {
    case '$': append_code_point(builder, '$'); break;
    case '&': add_group(builder, match, 0); break;
    case '`': append_slice(builder, match->flat, 0, match->span.start); break;
    case '\'': append_slice(builder, match->flat, match->span.end < length ? match->span.end : length, length); break;
    case '<': return add_named(builder, match, template, at);
    default: return add_numbered(builder, match, template, at);
  }
  return at + 1;
}

bool add_substitution(Builder *builder, const Occurrence *match, String *template) {
  uint32_t start = 0;
  for (uint32_t at; (at = find_unit(template, '$', start, template->length) + 1) < template->length;) {
    append_slice(builder, template, start, at - 1);
    int64_t end = add_reference(builder, match, template, at);
    if (end == THREW || !builder_spend(builder)) return false;
    if (end == at) append_code_point(builder, '$');
    start = (uint32_t)end;
  }
  append_slice(builder, template, start, template->length);
  return builder_spend(builder);
}

Value finish_replacing(Builder *builder, String *flat, uint32_t copied) {
  Vm *vm = builder->vm;
  Value start = builder_result(builder);
  if (is_exception(start) || copied >= flat->length) return start;
  return vm_string_result(
      vm, string_concat(&vm->heap, as_string(start), string_cut_out(&vm->heap, flat, copied, flat->length)));
}
