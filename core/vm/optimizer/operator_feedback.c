// What an operator has met, kept in its instruction's head. It only widens. V8: BinaryOperationFeedback.
//
//   not yet run, so watched --> Smis --> numbers --> numbers and oddballs --> anything
//                          |--> strings ---------------------------------------|
//                          \--> objects, under == and === --> or nullish ------/
#include "vm/ic/caches.h"
#include "vm/optimizer/tiering.h"
#include "vm/runtime/arithmetic.h"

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

static bool is_for_numbers(Word feedback) { return feedback == FEEDBACK_SMI || (feedback & FEEDBACK_NUMBER); }

static bool covers(Word feedback, Value value) {
  switch (feedback) {
    case FEEDBACK_SMI: return is_smi(value);
    case FEEDBACK_NUMBER: return is_number(value);
    case FEEDBACK_ODDBALL: return is_number_or_oddball(value);
    case FEEDBACK_STRING: return is_string(value);
    case FEEDBACK_OBJECT: return is_object(value);
    default: return is_object_or_nullish(value);
  }
}

static bool covers_both(Word feedback, Operation operation) {
  return covers(feedback, operation.left) && covers(feedback, operation.right);
}

static Word feedback_for(const Heap *heap, Operation operation) {
  Opcode opcode = operation.opcode;
  bool compares = is_comparison(opcode);
  if (covers_both(FEEDBACK_SMI, operation) &&
      (compares || smi_operation(heap, opcode, operation.left, operation.right, &(Value){0})))
    return FEEDBACK_SMI;
  if (covers_both(FEEDBACK_NUMBER, operation)) return FEEDBACK_NUMBER;
  if (covers_both(FEEDBACK_STRING, operation) && (compares || opcode == OP_ADD)) return FEEDBACK_STRING;
  if (!compares) return covers_both(FEEDBACK_ODDBALL, operation) ? FEEDBACK_ODDBALL : FEEDBACK_ANY;
  if (!is_equality(opcode)) return FEEDBACK_ANY;
  if (covers_both(FEEDBACK_OBJECT, operation)) return FEEDBACK_OBJECT;
  return covers_both(FEEDBACK_OBJECT_OR_NULLISH, operation) ? FEEDBACK_OBJECT_OR_NULLISH : FEEDBACK_ANY;
}

static Word merge(Word known, Word met) {
  if (known == met) return known;
  bool are_objects = !is_for_numbers(known) && !is_for_numbers(met) && (known & met & FEEDBACK_OBJECT);
  return are_objects || (is_for_numbers(known) && is_for_numbers(met)) ? known | met : FEEDBACK_ANY;
}

static DeoptReason reason_for_smi_result(Operation operation) {
  int32_t left = as_smi(operation.left);
  int32_t right = as_smi(operation.right);
  bool divides = operation.opcode == OP_DIVIDE || operation.opcode == OP_REMAINDER;
  bool scales = operation.opcode != OP_ADD && operation.opcode != OP_SUBTRACT;
  if (operation.opcode == OP_SHIFT_RIGHT_UNSIGNED) return DEOPT_LOST_PRECISION;
  if (divides && right == 0) return DEOPT_DIVISION_BY_ZERO;
  if (operation.opcode == OP_REMAINDER || (scales && (left == 0 || right == 0))) return DEOPT_MINUS_ZERO;
  return divides && right != -1 ? DEOPT_LOST_PRECISION : DEOPT_OVERFLOW;
}

// Why code that was compiled for `known` cannot run this operation; or NO_DEOPT.
static DeoptReason reason_for(Word known, Operation operation) {
  // Arithmetic on numbers takes oddballs too.
  if (known == FEEDBACK_NUMBER && is_arithmetic(operation.opcode)) known = FEEDBACK_ODDBALL;
  // An object is only ever identical to itself, whatever stands on the right.
  if (operation.opcode == OP_JUMP_STRICT_EQUAL && !is_for_numbers(known) && known != FEEDBACK_STRING)
    operation.right = operation.left;
  if (covers_both(known, operation)) return known == FEEDBACK_SMI ? reason_for_smi_result(operation) : NO_DEOPT;
  if (known == FEEDBACK_SMI) return DEOPT_NOT_A_SMI;
  if (known == FEEDBACK_NUMBER) return DEOPT_NOT_A_HEAP_NUMBER;
  if (known == FEEDBACK_ODDBALL) return DEOPT_NOT_A_NUMBER_OR_ODDBALL;
  if (is_smi(covers(known, operation.left) ? operation.right : operation.left)) return DEOPT_SMI;
  if (known == FEEDBACK_STRING) return is_equality(operation.opcode) ? DEOPT_WRONG_INSTANCE_TYPE : DEOPT_NOT_A_STRING;
  return known == FEEDBACK_OBJECT ? DEOPT_NOT_AN_OBJECT : DEOPT_NOT_AN_OBJECT_OR_NULLISH;
}

void operator_learn(Vm *vm, const Word *pc) {
  Code *code = code_of_frame(vm->frame);
  Opcode opcode = opcode_of(pc);
  Operation operation = operation_at(pc, vm->frame->registers);
  Word known = feedback_of(pc);
  if (known == FEEDBACK_ODDBALL && covers_both(known, operation)) return;
  Word merged = feedback_for(&vm->heap, operation);
  if (!is_watched(pc) && (merged == FEEDBACK_SMI || merge(known, merged) == known)) return;
  if (known == FEEDBACK_SMI && is_watched(pc)) {
    DeoptReason unseen = is_unary(opcode)    ? DEOPT_UNSEEN_UNARY
                         : is_binary(opcode) ? DEOPT_UNSEEN_BINARY
                                             : DEOPT_UNSEEN_COMPARE;
    if (!(*pc & HEAD_LATER_CASE) || vm->model.profile->switch_cases_learn_apart) guard_failed(vm, code, unseen);
  } else if ((merged = merge(known, merged)) != known && code->tier == TIER_OPTIMIZED) {
    DeoptReason reason = reason_for(known, operation);
    if (reason == NO_DEOPT && code->was_asked) return;  // Optimised code takes no feedback.
    if (reason != NO_DEOPT) guard_failed(vm, code, reason);
  }
  // Only a watched operator learns from Smis, so one that expects none stays watched.
  bool stays_watched = !is_for_numbers(merged) && !code_is_merely_hot(code);
  *(Word *)pc = (*pc & ~FEEDBACK_ANY) | merged;
  set_watched((Word *)pc, stays_watched);
}
