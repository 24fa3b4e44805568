// What an operator has met, kept in its instruction's head. It only widens. V8: BinaryOperationFeedback.
//
//   not yet run (HEAD_TRAP) --> Smis --> numbers --> numbers and oddballs --> anything
//                          \--> strings, or objects under === -----------------/
#include "vm/arithmetic.h"
#include "vm/instructions.h"
#include "vm/tiering.h"

enum { FEEDBACK_SMI = 0, FEEDBACK_ODDBALL = FEEDBACK_NUMBER | FEEDBACK_OBJECT };

Operation operation_at(const Word *pc, Value *registers) {
  Opcode opcode = opcode_of(pc);
  if (is_unary(opcode)) {
    Opcode binary = opcode == OP_NEGATE ? OP_MULTIPLY : opcode == OP_BIT_NOT ? OP_BIT_XOR : OP_SUBTRACT;
    return (Operation){binary, REGISTER(2), smi_value(opcode == OP_DECREMENT ? 1 : -1)};
  }
  int left = is_comparison(opcode) ? 1 : 2;
  if (takes_constant(opcode)) return (Operation){opcode - 1, REGISTER(left), CONSTANT(left + 1)};
  return (Operation){opcode, REGISTER(left), REGISTER(left + 1)};
}

static bool is_numeric(Value value) { return is_number(value) || tag_of(value) == TAG_ODDBALL; }

static Word feedback_for(const Heap *heap, Operation operation) {
  Value left = operation.left;
  Value right = operation.right;
  bool compares = is_comparison(operation.opcode);
  Value result;
  if (is_smi(left | right) &&
      (compares || smi_arithmetic(heap, operation.opcode, as_smi(left), as_smi(right), &result)))
    return FEEDBACK_SMI;
  if (is_number(left) && is_number(right)) return FEEDBACK_NUMBER;
  if (is_string(left) && is_string(right) && (compares || operation.opcode == OP_ADD)) return FEEDBACK_STRING;
  if (operation.opcode >= OP_JUMP_EQUAL) return is_object(left) && is_object(right) ? FEEDBACK_OBJECT : FEEDBACK_ANY;
  return is_numeric(left) && is_numeric(right) ? FEEDBACK_ODDBALL : FEEDBACK_ANY;
}

static DeoptReason reason_for_smi_result(Operation operation) {
  int32_t left = as_smi(operation.left);
  int32_t right = as_smi(operation.right);
  bool divides = operation.opcode == OP_DIVIDE || operation.opcode == OP_REMAINDER;
  if (divides && right == 0) return DEOPT_DIVISION_BY_ZERO;
  if (operation.opcode == OP_REMAINDER || (operation.opcode >= OP_MULTIPLY && (left == 0 || right == 0)))
    return DEOPT_MINUS_ZERO;
  return (divides && right != -1) || operation.opcode == OP_SHIFT_RIGHT_UNSIGNED ? DEOPT_LOST_PRECISION
                                                                                 : DEOPT_OVERFLOW;
}

static DeoptReason reason_for(Word known, Operation operation) {
  bool has_smi = is_smi(operation.left) || is_smi(operation.right);
  if (known == FEEDBACK_STRING) return has_smi ? DEOPT_SMI : DEOPT_NOT_A_STRING;
  if (known == FEEDBACK_OBJECT) return has_smi ? DEOPT_SMI : DEOPT_NOT_AN_OBJECT;
  if (known == FEEDBACK_SMI)
    return is_smi(operation.left | operation.right) ? reason_for_smi_result(operation) : DEOPT_NOT_A_SMI;
  return operation.opcode < OP_BIT_AND ? DEOPT_NOT_A_NUMBER_OR_ODDBALL : DEOPT_NOT_A_HEAP_NUMBER;
}

static bool is_for_numbers(Word feedback) { return feedback != FEEDBACK_STRING && feedback != FEEDBACK_OBJECT; }

void operator_learn(Vm *vm, const Word *pc) {
  Code *code = code_of_frame(vm->frame);
  Operation operation = operation_at(pc, vm->frame->registers);
  Word known = *pc & FEEDBACK_ANY;
  Word met = feedback_for(&vm->heap, operation);
  Word merged = met;
  if (known == FEEDBACK_SMI && (*pc & HEAD_TRAP)) {
    Opcode opcode = opcode_of(pc);
    guard_failed(vm, code,
                 is_unary(opcode)    ? DEOPT_UNSEEN_UNARY
                 : is_binary(opcode) ? DEOPT_UNSEEN_BINARY
                                     : DEOPT_UNSEEN_COMPARE);
  } else if (met != known) {
    merged = is_for_numbers(known) && is_for_numbers(met) ? known | met : FEEDBACK_ANY;
    // Optimised arithmetic on numbers takes oddballs too.
    bool is_tolerated = known == FEEDBACK_NUMBER && met == FEEDBACK_ODDBALL && operation.opcode < OP_BIT_AND;
    if (merged != known && !is_tolerated) guard_failed(vm, code, reason_for(known, operation));
  }
  // Smis always take the short cut, so an operator that expects none stays watched, until it is merely hot.
  bool stays_watched = !is_for_numbers(merged) && (code->tier != TIER_OPTIMIZED || code->was_asked);
  *(Word *)pc = (*pc & ~(FEEDBACK_ANY | HEAD_TRAP)) | merged | (stays_watched ? HEAD_TRAP : 0);
}
