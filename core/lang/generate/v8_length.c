#include "lang/generate/v8_length.h"

#include <string.h>

// A row is a size, which operand is read through the accumulator, and whether the first one is a result.
enum { SIZE_MASK = 0x1F, READS_FIRST = 0x20, READS_SECOND = 0x40, READS_THIRD = 0x60, READS_SHIFT = 5, GIVES = 0x80 };
enum { LOAD_SIZE = 2, STORE_SIZE = 1, OPERATOR_SIZE = 3 };

#define AS_TRUE(name, ...) [OP_##name] = true,
static const bool has_two_operands[OPCODE_COUNT] = {BINARY_OPCODES(AS_TRUE) COMPARISON_OPCODES(AS_TRUE)};

static const uint8_t rows[OPCODE_COUNT] = {
    [OP_LOAD] = GIVES,
    [OP_INCREMENT] = 2 | READS_SECOND | GIVES,
    [OP_DECREMENT] = 2 | READS_SECOND | GIVES,
    [OP_NEGATE] = 2 | READS_SECOND | GIVES,
    [OP_BIT_NOT] = 2 | READS_SECOND | GIVES,
    [OP_TO_NUMBER] = 2 | READS_SECOND | GIVES,
    [OP_TO_STRING] = 1 | READS_SECOND | GIVES,
    [OP_TO_KEY] = 1 | READS_SECOND | GIVES,
    [OP_TYPE_OF] = 1 | READS_SECOND | GIVES,
    [OP_INSTANCE_OF] = 3 | READS_THIRD | GIVES,
    [OP_JUMP] = V8_JUMP,
    [OP_LOOP] = 4,
    [OP_JUMP_TRUTHY] = V8_JUMP | READS_FIRST,
    [OP_JUMP_NULLISH] = V8_JUMP | READS_FIRST,
    [OP_JUMP_SAME] = V8_JUMP | READS_FIRST,
    [OP_RETURN] = 1 | READS_FIRST,
    [OP_THROW] = 1 | READS_FIRST,
    [OP_RETHROW] = 1 | READS_FIRST,
    [OP_THROW_ERROR] = 5,
    [OP_GET_SCRIPT] = 4 | GIVES,
    [OP_SET_SCRIPT] = 2 | READS_SECOND,
    [OP_INIT_SCRIPT] = 2 | READS_SECOND,
    [OP_GET_CONTEXT] = 4 | GIVES,
    [OP_SET_CONTEXT] = 2 | READS_FIRST,
    [OP_INIT_CONTEXT] = 2 | READS_FIRST,
    [OP_NEW_CONTEXT] = 8,
    [OP_COPY_CONTEXT] = 25,
    [OP_GET_GLOBAL] = 3 | GIVES,
    [OP_SET_GLOBAL] = 3 | READS_FIRST,
    [OP_DELETE_GLOBAL] = 8 | GIVES,
    [OP_GET_NAMED] = 4 | GIVES,
    [OP_SET_NAMED] = 4 | READS_SECOND,
    [OP_DEFINE_NAMED] = 4 | READS_SECOND,
    [OP_GET_KEYED] = 3 | READS_THIRD | GIVES,
    [OP_HAS_KEYED] = 3 | READS_SECOND | GIVES,
    [OP_SET_KEYED] = 4 | READS_THIRD,
    [OP_DEFINE_KEYED] = 5 | READS_THIRD,
    [OP_DELETE] = 2 | READS_THIRD | GIVES,
    [OP_DEFINE_ACCESSOR] = 12,
    [OP_GET_SUPER] = 4 | GIVES,
    [OP_GET_SUPER_NAMED] = 4 | GIVES,
    [OP_SET_SUPER] = 11,
    [OP_NEW_OBJECT] = 4 | GIVES,
    [OP_NEW_EMPTY_OBJECT] = 1 | GIVES,
    [OP_CLONE_OBJECT] = 4 | GIVES,
    [OP_COPY_PROPERTIES] = 7,
    [OP_SET_PROTOTYPE] = 8,
    [OP_NEW_ARRAY] = 4 | GIVES,
    [OP_INIT_ELEMENT] = 7 | READS_THIRD,
    [OP_SPREAD_ARRAY] = 1 | READS_SECOND | GIVES,
    [OP_APPEND] = 9 | READS_SECOND,
    [OP_NEW_REGEXP] = 5 | GIVES,
    [OP_TEMPLATE_OBJECT] = 3 | GIVES,
    [OP_NEW_FUNCTION] = 4 | GIVES,
    [OP_NEW_CLASS] = 15,
    [OP_GATHER_ARGUMENTS] = 2,
    [OP_CALL] = 4 | GIVES,
    [OP_CALL_PLAIN] = 3 | GIVES,
    [OP_CONSTRUCT] = 7 | GIVES,
    [OP_CALL_SPREAD] = 5 | GIVES,
    [OP_CONSTRUCT_SPREAD] = 7 | GIVES,
    [OP_CALL_RUNTIME] = 5 | GIVES,
    [OP_ITERATE] = 7,
    [OP_FOR_IN_START] = 11 | READS_SECOND,
    [OP_FOR_IN_NEXT] = 16 | GIVES,
};

// The bytes of a Smi operand with its prefix, or 0 for any other constant.
static uint32_t smi_width(const Constant *constant) {
  double number = constant->number;
  if (constant->type != CONSTANT_NUMBER || !(number >= INT32_MIN && number <= INT32_MAX) || number != (int32_t)number) {
    return 0;
  }
  return number == (int8_t)(int32_t)number ? 1 : number == (int16_t)(int32_t)number ? 3 : 5;
}

static uint32_t load_size(const Constant *constant) {
  if (constant->type == CONSTANT_NUMBER ? constant->number == 0 : constant->type != CONSTANT_STRING) return 1;
  return smi_width(constant) ? 1 + smi_width(constant) : LOAD_SIZE;
}

void v8_drop_result(V8Length *v8) {
  if (v8->was_just_stored && v8->accumulator >= v8->first_temporary) v8->length -= STORE_SIZE;
  v8->was_just_stored = false;
}

void v8_count(V8Length *v8, const Program *program, Opcode opcode, const Word operands[]) {
  const Constant *constants = program->constants.items;
  unsigned row = rows[opcode];
  if (opcode == OP_STEP || opcode == OP_REQUIRE) return;
  if (opcode == OP_LOAD) row += load_size(&constants[operands[1]]);
  if (opcode == OP_MOVE) row = operands[1] == v8->accumulator ? READS_SECOND | GIVES : V8_MOVE;
  if (opcode == OP_NEW_ARRAY && program->literals.items[operands[1]].entry_count == 0) row -= 2;
  if (has_two_operands[opcode]) {
    bool has_constant = strchr(opcode_operands[opcode], 'k') != NULL;
    bool is_jump = strchr(opcode_operands[opcode], 'j') != NULL;
    if (is_jump) {
      row = OPERATOR_SIZE + V8_JUMP + (has_constant ? load_size(&constants[operands[1]]) : READS_SECOND);
    } else if (has_constant && smi_width(&constants[operands[2]])) {
      // The feedback slot's operand is as wide as the Smi.
      uint32_t width = smi_width(&constants[operands[2]]);
      row = (width == 1 ? OPERATOR_SIZE : 2 * width) + READS_SECOND + GIVES;
    } else {
      row = OPERATOR_SIZE + (has_constant ? LOAD_SIZE : READS_THIRD) + GIVES;
    }
  }
  unsigned read = (row & READS_THIRD) >> READS_SHIFT;
  if (read && operands[read - 1] == v8->accumulator) {
    v8_drop_result(v8);
  } else if (read) {
    v8->length += LOAD_SIZE;
  }
  v8->length += row & SIZE_MASK;
  v8_forget(v8);
  if (row & GIVES) {
    v8->length += STORE_SIZE;
    v8->accumulator = operands[0];
    v8->was_just_stored = true;
  }
}
