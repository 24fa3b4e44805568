// What an operator has met, kept in its instruction's head. It only widens. V8: BinaryOperationFeedback.
//
//   not yet run, so watched --> Smis --> numbers --> with oddballs; under ==, with booleans --> anything
//                          |--> strings ------------------------------------------------------|
//                          |--> symbols, under == and === ------------------------------------|
//                          \--> objects, under == and === --> or nullish ---------------------/
#include "vm/ic/caches.h"
#include "vm/optimizer/tiering.h"
#include "vm/runtime/arithmetic.h"

Operation operation_at(const Word *pc, Value *registers) {
  Opcode opcode = opcode_of(pc);
  if (opcode == OP_TO_NUMBER) return (Operation){opcode, REGISTER(2), REGISTER(2)};
  if (is_unary(opcode)) {
    Opcode binary = opcode == OP_NEGATE ? OP_MULTIPLY : opcode == OP_BIT_NOT ? OP_BIT_XOR : OP_SUBTRACT;
    return (Operation){binary, REGISTER(2), smi_value(opcode == OP_DECREMENT ? 1 : -1)};
  }
  int left = is_comparison(opcode) ? 1 : 2;
  if (takes_constant(opcode)) return (Operation){opcode - 1, REGISTER(left), CONSTANT(left + 1)};
  return (Operation){opcode, REGISTER(left), REGISTER(left + 1)};
}

// The bit of a switch's later case is free once the comparison has run.
enum { FEEDBACK_SYMBOL = FEEDBACK_BOOLEAN | HEAD_LATER_CASE };

static Word known_at(const Word *pc) {
  return feedback_of(pc) == FEEDBACK_BOOLEAN ? *pc & FEEDBACK_SYMBOL : feedback_of(pc);
}

static bool has_never_run(const Word *pc) { return feedback_of(pc) == FEEDBACK_SMI && is_watched(pc); }

static bool is_for_numbers(Word feedback) {
  return feedback == FEEDBACK_SMI || (feedback != FEEDBACK_SYMBOL && (feedback & FEEDBACK_NUMBER));
}

static bool covers(Word feedback, Value value) {
  switch (feedback) {
    case FEEDBACK_SMI: return is_smi(value);
    case FEEDBACK_NUMBER: return is_number(value);
    case FEEDBACK_BOOLEAN: return is_number(value) || value == VALUE_TRUE || value == VALUE_FALSE;
    case FEEDBACK_ODDBALL: return is_number_or_oddball(value);
    case FEEDBACK_STRING: return is_string(value);
    case FEEDBACK_SYMBOL: return is_symbol(value);
    case FEEDBACK_OBJECT: return is_object(value);
    default: return is_object_or_nullish(value);
  }
}

static bool covers_both(Word feedback, Operation operation) {
  return covers(feedback, operation.left) && covers(feedback, operation.right);
}

static Word feedback_for_equality(Operation operation) {
  if (covers_both(FEEDBACK_SYMBOL, operation)) return FEEDBACK_SYMBOL;
  if (operation.opcode == OP_JUMP_EQUAL && covers_both(FEEDBACK_BOOLEAN, operation)) return FEEDBACK_BOOLEAN;
  if (covers_both(FEEDBACK_OBJECT, operation)) return FEEDBACK_OBJECT;
  return covers_both(FEEDBACK_OBJECT_OR_NULLISH, operation) ? FEEDBACK_OBJECT_OR_NULLISH : FEEDBACK_ANY;
}

static Word feedback_for(const Vm *vm, Operation operation) {
  Opcode opcode = operation.opcode;
  bool compares = is_comparison(opcode);
  if (covers_both(FEEDBACK_SMI, operation) &&
      (!is_binary(opcode) || smi_operation(&vm->heap, opcode, operation.left, operation.right, &(Value){0})))
    return FEEDBACK_SMI;
  if (covers_both(FEEDBACK_NUMBER, operation)) return FEEDBACK_NUMBER;
  if (covers_both(FEEDBACK_STRING, operation) && (compares || opcode == OP_ADD)) return FEEDBACK_STRING;
  if (is_equality(opcode)) return feedback_for_equality(operation);
  bool takes_oddballs = is_binary(opcode) || (compares && vm->model.profile->orderings_learn_oddballs);
  return takes_oddballs && covers_both(FEEDBACK_ODDBALL, operation) ? FEEDBACK_ODDBALL : FEEDBACK_ANY;
}

static Word merge(Word known, Word met) {
  if (known == met) return known;
  bool are_objects = !is_for_numbers(known) && !is_for_numbers(met) && (known & met & FEEDBACK_OBJECT);
  return are_objects || (is_for_numbers(known) && is_for_numbers(met)) ? known | met : FEEDBACK_ANY;
}

// For two Smis whose result is none. Optimised code computes in 32 bits, however wide a Smi is.
static DeoptReason reason_for_result(const Word *pc, Operation operation, bool is_maglev) {
  Opcode opcode = operation.opcode;
  int32_t left = as_smi(operation.left);
  int32_t right = as_smi(operation.right);
  if (opcode == OP_SHIFT_RIGHT_UNSIGNED)
    return takes_constant(opcode_of(pc)) && left < 0 && right == 0 && !is_maglev ? DEOPT_LOST_PRECISION : NO_DEOPT;
  if (is_bitwise(opcode)) return NO_DEOPT;
  if (opcode == OP_REMAINDER) return right == 0 || is_maglev ? DEOPT_DIVISION_BY_ZERO : DEOPT_MINUS_ZERO;
  if (opcode == OP_DIVIDE && is_maglev) return DEOPT_NOT_INT32;
  if (opcode == OP_DIVIDE && right == 0) return DEOPT_DIVISION_BY_ZERO;
  double result = double_arithmetic(opcode, left, right);
  if (result == 0) return is_maglev ? DEOPT_OVERFLOW : DEOPT_MINUS_ZERO;
  if (opcode == OP_DIVIDE && right != -1) return DEOPT_LOST_PRECISION;
  return result < INT32_MIN || result > INT32_MAX ? DEOPT_OVERFLOW : NO_DEOPT;
}

// For an operand that `known` does not cover.
static DeoptReason reason_for_operand(Word known, Opcode opcode, Value operand, bool is_maglev) {
  switch (known) {
    case FEEDBACK_SMI: return DEOPT_NOT_A_SMI;
    case FEEDBACK_BOOLEAN: return DEOPT_NOT_A_NUMBER_OR_BOOLEAN;
    case FEEDBACK_ODDBALL: return DEOPT_NOT_A_NUMBER_OR_ODDBALL;
    case FEEDBACK_NUMBER:
      if (!is_maglev) return DEOPT_NOT_A_HEAP_NUMBER;
      if (opcode == OP_TO_NUMBER) return DEOPT_NOT_A_NUMBER;
      return is_bitwise(opcode) ? DEOPT_NOT_A_NUMBER_OR_ODDBALL : DEOPT_NOT_A_DOUBLE;
    default: break;
  }
  if (is_smi(operand) && !is_maglev) return DEOPT_SMI;
  if (known == FEEDBACK_SYMBOL) return DEOPT_NOT_A_SYMBOL;
  if (known != FEEDBACK_STRING) return known == FEEDBACK_OBJECT ? DEOPT_NOT_AN_OBJECT : DEOPT_NOT_AN_OBJECT_OR_NULLISH;
  // Strings that are compared for equality have mostly been interned ones, which have a check of their own.
  return !is_equality(opcode) ? DEOPT_NOT_A_STRING : is_maglev ? DEOPT_WRONG_MAP : DEOPT_WRONG_INSTANCE_TYPE;
}

// Fails the guard of code that was compiled for `known`, if it cannot run this operation. Gives whether it can.
static bool passes_guard(Vm *vm, Code *code, const Word *pc, Word known, Operation operation) {
  bool is_maglev = code->compiler == COMPILER_MAGLEV;
  if (known == FEEDBACK_SMI && operation.opcode == OP_POWER) known = FEEDBACK_NUMBER;
  // TurboFan's arithmetic on numbers takes oddballs too.
  if (known == FEEDBACK_NUMBER && is_arithmetic(operation.opcode) && !is_maglev) known = FEEDBACK_ODDBALL;
  // And it knows that an object or a symbol is identical only to itself, whatever stands on the right.
  if (operation.opcode == OP_JUMP_STRICT_EQUAL && !is_for_numbers(known) && known != FEEDBACK_STRING && !is_maglev)
    operation.right = operation.left;
  Value operand = covers(known, operation.left) ? operation.right : operation.left;
  if (!covers(known, operand)) {
    guard_failed_on_value(vm, code, reason_for_operand(known, operation.opcode, operand, is_maglev), operand);
    return false;
  }
  DeoptReason reason = known == FEEDBACK_SMI ? reason_for_result(pc, operation, is_maglev) : NO_DEOPT;
  if (reason != NO_DEOPT) guard_failed(vm, code, reason);
  return reason == NO_DEOPT;
}

// The same, for code that was compiled before the operator had ever run.
static bool passes_unseen(Vm *vm, Code *code, const Word *pc) {
  Opcode opcode = opcode_of(pc);
  if (opcode == OP_TO_NUMBER) return true;
  DeoptReason reason = is_unary(opcode)    ? DEOPT_UNSEEN_UNARY
                       : is_binary(opcode) ? DEOPT_UNSEEN_BINARY
                                           : DEOPT_UNSEEN_COMPARE;
  if (!(*pc & HEAD_LATER_CASE) || vm->model.profile->switch_cases_learn_apart) guard_failed(vm, code, reason);
  return false;
}

void operator_learn(Vm *vm, const Word *pc) {
  Code *code = code_of_frame(vm->frame);
  Operation operation = operation_at(pc, vm->frame->registers);
  Word known = known_at(pc);
  if (known == FEEDBACK_ODDBALL && covers_both(known, operation)) return;
  Word met = feedback_for(vm, operation);
  bool is_first = has_never_run(pc);
  Word merged = is_first ? met : merge(known, met);
  // Unwatched, it learns nothing from what a fast path takes.
  bool is_taken = met == FEEDBACK_SMI || (met == FEEDBACK_NUMBER && (known & FEEDBACK_NUMBER));
  if (!is_watched(pc) && (is_taken || merged == known)) return;
  if (code->tier == TIER_OPTIMIZED && (is_first || merged != known)) {
    bool passes = is_first ? passes_unseen(vm, code, pc) : passes_guard(vm, code, pc, known, operation);
    if (passes && code->was_asked) return;  // Optimised code takes no feedback.
  }
  *(Word *)pc = (*pc & ~FEEDBACK_ANY) | merged;
  // Only a watched operator learns from Smis, so one that expects none stays watched.
  set_watched((Word *)pc, !is_for_numbers(merged) && !code_is_merely_hot(code));
}

const char *operator_expectation(const Word *pc) {
  if (!takes_feedback(opcode_of(pc)) || has_never_run(pc)) return NULL;
  switch (known_at(pc)) {
    case FEEDBACK_ANY: return NULL;
    case FEEDBACK_SMI: return "Smis";
    case FEEDBACK_NUMBER: return "numbers";
    case FEEDBACK_BOOLEAN: return "numbers and booleans";
    case FEEDBACK_ODDBALL: return "numbers, booleans, `null` and `undefined`";
    case FEEDBACK_STRING: return "strings";
    case FEEDBACK_SYMBOL: return "symbols";
    case FEEDBACK_OBJECT: return "objects";
    default: return "objects, `null` and `undefined`";
  }
}
