#include "builtins/string/builder.h"

#include "builtins/library.h"

enum { FIRST_ROOM = 64, WORD_SIZE = sizeof(uint64_t), LONGEST_COPY_BY_WORDS = 64 };

static NEVER_INLINE bool make_room(Builder *builder, uint32_t added, bool is_wide) {
  uint32_t needed = builder->length + added;
  String *old = builder->buffer;
  builder->is_too_long |= needed > MAX_STRING_LENGTH;
  if (builder->is_too_long) return false;
  if (old && needed <= old->length && is_wide <= string_is_wide(old)) return true;
  is_wide |= old && string_is_wide(old);
  uint32_t room = needed + builder->length + FIRST_ROOM;
  if (room > MAX_STRING_LENGTH) room = MAX_STRING_LENGTH;
  builder->buffer = string_allocate(&builder->vm->heap, room, is_wide);
  builder->narrow_room = is_wide ? 0 : room;
  builder->vm->work_left -= room / CHARACTERS_PER_WORK;
  if (old) string_copy(builder->buffer, 0, old, 0, builder->length);
  return true;
}

FLATTEN NEVER_INLINE void append_slice(Builder *builder, const String *flat, uint32_t start, uint32_t end) {
  uint32_t count = end - start;
  // A short piece goes a word at a time, if both cells have room for the last word to overshoot.
  uint32_t copied = (count + WORD_SIZE - 1) & -WORD_SIZE;
  if (count <= LONGEST_COPY_BY_WORDS && has_narrow_room(builder, copied + 1) && !string_is_wide(flat) &&
      sizeof *flat + start + copied <= flat->cell.size) {
    uint8_t *to = narrow_end(builder);
    for (uint32_t i = 0; i < count; i += WORD_SIZE) memcpy(to + i, string_bytes(flat) + start + i, WORD_SIZE);
  } else if (make_room(builder, count, string_is_wide(flat))) {
    string_copy(builder->buffer, builder->length, flat, start, count);
  } else {
    return;
  }
  builder->length += count;
}

void append_string(Builder *builder, const String *flat) { append_slice(builder, flat, 0, flat->length); }

static NEVER_INLINE void append_unit(Builder *builder, uint32_t unit) {
  if (!make_room(builder, 1, unit > UINT8_MAX)) return;
  if (builder->narrow_room) {
    string_bytes(builder->buffer)[builder->length++] = (uint8_t)unit;
  } else {
    string_units(builder->buffer)[builder->length++] = (uint16_t)unit;
  }
}

FLATTEN NEVER_INLINE void append_code_point(Builder *builder, uint32_t code_point) {
  if (code_point <= UINT8_MAX && has_narrow_room(builder, 1)) {
    string_bytes(builder->buffer)[builder->length++] = (uint8_t)code_point;
    return;
  }
  if (code_point >= FIRST_ASTRAL) {
    append_unit(builder, 0xD800 + ((code_point - FIRST_ASTRAL) >> 10));
    code_point = 0xDC00 + (code_point & 0x3FF);
  }
  append_unit(builder, code_point);
}

void append_ascii(Builder *builder, const char *chars) {
  while (*chars) append_code_point(builder, (uint8_t)*chars++);
}

void append_number(Builder *builder, double number) {
  if (has_narrow_room(builder, NUMBER_TEXT_SIZE)) {
    builder->length += number_to_chars(number, (char *)narrow_end(builder));
  } else {
    append_string(builder, string_from_number(&builder->vm->heap, number));
  }
}

FLATTEN bool builder_spend(Builder *builder) {
  if (builder->is_too_long) vm_string_result(builder->vm, NULL);
  return !builder->is_too_long && vm_spend(builder->vm, 1);
}

FLATTEN bool append_value(Builder *builder, Value value) {
  if (is_number(value)) {
    append_number(builder, as_number(value));
  } else {
    bool is_flat = is_string(value) && as_string(value)->cell.type == CELL_STRING;
    const String *string = is_flat ? as_string(value) : flat_string_of(builder->vm, value);
    if (!string) return false;
    append_string(builder, string);
  }
  return builder_spend(builder);
}

Value builder_result(Builder *builder) {
  if (!builder_spend(builder)) return VALUE_EXCEPTION;
  return string_value(string_slice(&builder->vm->heap, builder->buffer, 0, builder->length));
}
