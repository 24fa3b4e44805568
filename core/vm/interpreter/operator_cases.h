// The cases of `interpret` for an operator, written once for all of them. Private to interpreter.c.
//
// An operator and its _K twin each have their own path for Smis, and share one for other operands through `right`.
#ifndef SHAPELAB_VM_INTERPRETER_OPERATOR_CASES_H
#define SHAPELAB_VM_INTERPRETER_OPERATOR_CASES_H

#include "vm/interpreter/dispatch.h"
#include "vm/interpreter/fast_paths/operators.h"

// clang-format off
#define GIVES_SMI(name, second) \
  (right = (second), LIKELY(try_smi_arithmetic(vm, OP_##name, REGISTER(2), right, &REGISTER(1))))
#define TRY_NUMBERS(name) TRY(try_arithmetic(vm, OP_##name, pc, REGISTER(2), right, &REGISTER(1)))

#define BINARY_CASES(name) \
  case OP_##name##_K: \
    if (GIVES_SMI(name, CONSTANT(3))) NEXT(name) \
    goto name##_numbers; \
  case OP_##name: \
    if (GIVES_SMI(name, REGISTER(3))) NEXT(name) \
  name##_numbers: \
    if (LIKELY(try_double_arithmetic(OP_##name, pc, REGISTER(2), right, &REGISTER(1)))) NEXT(name) \
    READ_OPERANDS_AGAIN(); \
    TRY_NUMBERS(name); \
    NEXT(name)

// As the binary operator that gives the same result with this operand.
#define UNARY_CASE(name, binary, operand) \
  case OP_##name: \
    if (GIVES_SMI(binary, smi_value(operand))) NEXT(name) \
    TRY_NUMBERS(binary); \
    NEXT(name)

#define BRANCH_IF_SMIS(name, second) \
  right = (second); \
  if (LIKELY(are_smis(REGISTER(1), right))) BRANCH(name, COMPARE(OP_##name, as_smi(REGISTER(1)), as_smi(right)))

#define COMPARISON_CASES(name) \
  PREDICTED_CASE(name##_K); \
    BRANCH_IF_SMIS(name, CONSTANT(2)) \
    goto name##_others; \
  PREDICTED_CASE(name); \
    BRANCH_IF_SMIS(name, REGISTER(2)) \
  name##_others: \
    TRY(try_comparison(OP_##name, pc, REGISTER(1), right, &truth)); \
    BRANCH(name, truth)
// clang-format on

#endif
