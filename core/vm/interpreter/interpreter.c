// The inner loop: a list of instructions, each with the fast paths for the operands that its feedback expects.
//
// A fast path, from fast_paths/ or vm/ic, gives false where it does not apply, having changed nothing. The instruction
// then goes to slow_path.c, which says what it means.
//
// The loop calls nothing: WebAssembly has no callee-saved registers, so one call anywhere in it would put `pc` and
// `registers` in memory for every instruction. Nor does WebAssembly take hints about branches, so a case starts with
// its commonest operands. The other tricks are in dispatch.h.
#include "vm/ic/global_hits.h"
#include "vm/interpreter/fast_paths/calls.h"
#include "vm/interpreter/fast_paths/loops.h"
#include "vm/interpreter/fast_paths/natives.h"
#include "vm/interpreter/fast_paths/objects.h"
#include "vm/interpreter/fast_paths/properties.h"
#include "vm/interpreter/fast_paths/variables.h"
#include "vm/interpreter/operator_cases.h"

// clang-format off
// NOLINTNEXTLINE(readability-function-cognitive-complexity, readability-function-size)
NEVER_INLINE FLATTEN Need interpret(Vm *vm) {
  Value *registers = vm->frame->registers;
  const Word *pc = vm->resume;
  Value right;  // These two are for operator_cases.h,
  bool truth = false;
  NamedAccess access;  // and these for the ends that several cases share.
  Call call;
#ifdef SHAPELAB_STRESS
  const char *top_at_entry = vm->heap.top;
#endif

  for (;;) {
#ifdef SHAPELAB_STRESS
    if (vm->heap.top != top_at_entry) LEAVE_FOR(NEEDS_POLL)
#endif
    PREDICT(GET_NAMED);
    switch (dispatch_byte(pc)) {
      case OP_MOVE: REGISTER(1) = REGISTER(2); NEXT(MOVE)
      case OP_LOAD: REGISTER(1) = CONSTANT(2); NEXT_PREDICTING(LOAD, RETURN)

      // Operators

      BINARY_CASES(MULTIPLY) BINARY_CASES(ADD) BINARY_CASES(SUBTRACT) BINARY_CASES(DIVIDE) BINARY_CASES(REMAINDER)
      BINARY_CASES(BIT_AND) BINARY_CASES(BIT_OR) BINARY_CASES(BIT_XOR)
      BINARY_CASES(SHIFT_LEFT) BINARY_CASES(SHIFT_RIGHT) BINARY_CASES(SHIFT_RIGHT_UNSIGNED)
      UNARY_CASE(DECREMENT, SUBTRACT, 1) UNARY_CASE(NEGATE, MULTIPLY, -1) UNARY_CASE(BIT_NOT, BIT_XOR, -1)
      case OP_POWER_K:
        TRY(CONSTANT(3) == smi_value(2) && (*pc & FEEDBACK_NUMBER));
        right = REGISTER(2);
        goto MULTIPLY_numbers;
      case OP_TO_NUMBER: TRY(is_smi(REGISTER(2)) || (*pc & FEEDBACK_NUMBER)); __attribute__((fallthrough));
      case OP_TO_KEY: TRY(is_number(REGISTER(2))); REGISTER(1) = REGISTER(2); NEXT(TO_NUMBER)
      case OP_TO_STRING: TRY(is_string(REGISTER(2))); REGISTER(1) = REGISTER(2); NEXT(TO_STRING)
      case OP_INSTANCE_OF:
        TRY(is_expected_callee(SITE(4), REGISTER(3)) && try_instance_of(vm, REGISTER(2), REGISTER(3), &REGISTER(1)));
        NEXT(INSTANCE_OF)
      case OP_TYPE_OF: REGISTER(1) = vm_type_of(vm, REGISTER(2)); NEXT(TYPE_OF)

      // Control. The first three end a turn of a counting loop, and start the next.

      case OP_INCREMENT:
        if (GIVES_SMI(ADD, smi_value(1))) NEXT_PREDICTING(INCREMENT, LOOP)
        TRY_NUMBERS(ADD);
        NEXT(INCREMENT)
      PREDICTED_CASE(LOOP);
        pc = TARGET(1);
        if (UNLIKELY(--vm->heap.fuel < 0)) LEAVE_FOR(NEEDS_POLL)
        PREDICT(JUMP_LESS);
        PREDICT(JUMP_LESS_K);
        continue;
      COMPARISON_CASES(JUMP_LESS) COMPARISON_CASES(JUMP_LESS_EQUAL) COMPARISON_CASES(JUMP_GREATER)
      COMPARISON_CASES(JUMP_GREATER_EQUAL) COMPARISON_CASES(JUMP_EQUAL) COMPARISON_CASES(JUMP_STRICT_EQUAL)
      case OP_JUMP: GO_TO(TARGET(1))
      case OP_JUMP_TRUTHY:
        if (LIKELY(is_oddball(REGISTER(1)))) BRANCH(JUMP_TRUTHY, to_boolean(REGISTER(1)))
        READ_OPERANDS_AGAIN();
        BRANCH(JUMP_TRUTHY, to_boolean(REGISTER(1)))
      case OP_JUMP_NULLISH: BRANCH(JUMP_NULLISH, is_nullish(REGISTER(1)))
      case OP_JUMP_SAME: BRANCH(JUMP_SAME, REGISTER(1) == CONSTANT(2))
      case OP_REQUIRE: TRY(meets_requirement(REGISTER(1), pc[2])); NEXT(REQUIRE)
      case OP_FOR_IN_NEXT: TRY(try_for_in_step(&REGISTER(2), &REGISTER(1))); NEXT(FOR_IN_NEXT)
      case OP_ITERATE: TRY(try_array_step(REGISTER(2), REGISTER(3), SITE(4), &REGISTER(1))); GO_TO(TARGET(5))

      // Variables

      case OP_GET_SCRIPT: TRY(try_read(&VARIABLE(2)->value, &REGISTER(1))); NEXT(GET_SCRIPT)
      case OP_SET_SCRIPT: TRY(try_script_store(VARIABLE(1), REGISTER(2))); NEXT(SET_SCRIPT)
      case OP_GET_CONTEXT:
        if (LIKELY(pc[3] == 0 && try_read(context_slot(REGISTER(2), 0, pc[4]), &REGISTER(1)))) NEXT(GET_CONTEXT)
        READ_OPERANDS_AGAIN();
        TRY(try_read(context_slot(REGISTER(2), pc[3], pc[4]), &REGISTER(1)));
        NEXT(GET_CONTEXT)
      case OP_SET_CONTEXT: TRY(try_write(context_slot(REGISTER(2), pc[3], pc[4]), REGISTER(1))); NEXT(SET_CONTEXT)
      case OP_INIT_CONTEXT: *context_slot(REGISTER(2), pc[3], pc[4]) = REGISTER(1); NEXT(INIT_CONTEXT)
      case OP_NEW_CONTEXT: NOTE_LINE(); TRY(try_new_context(vm, REGISTER(2), pc[3], &REGISTER(1))); NEXT(NEW_CONTEXT)
      case OP_GET_GLOBAL: TRY(hit_global_load(vm, SITE(2), &REGISTER(1))); NEXT(GET_GLOBAL)
      case OP_SET_GLOBAL: NOTE_LINE(); TRY(hit_global_store(vm, SITE(2), REGISTER(1), WITHOUT_CALLS)); NEXT(SET_GLOBAL)

      // Properties

      case OP_GET_KEYED: {
        if (LIKELY(try_first_element_load(SITE(4), REGISTER(2), REGISTER(3), &REGISTER(1)))) NEXT(GET_KEYED)
        READ_OPERANDS_AGAIN();
        Value key = key_as_smi_if_whole(vm, REGISTER(3));
        if (is_smi(key)) {
          TRY(hit_indexed_load(vm, SITE(4), REGISTER(2), key, &REGISTER(1), WITHOUT_CALLS));
          NEXT(GET_KEYED)
        }
        TRY(is_name(key) && is_object(REGISTER(2)));
        access = (NamedAccess){key, pc + LENGTH_GET_KEYED};
        goto load_by_name;
      }
      case OP_GET_SUPER_NAMED:
        // A getter would be called on the wrong receiver.
        TRY(is_object(REGISTER(2)) && SITE(4)->entry_count == 1 && SITE(4)->first.handler != HANDLER_ACCESSOR);
        access = (NamedAccess){SITE(4)->name, pc + LENGTH_GET_SUPER_NAMED};
        goto load_by_name;
      PREDICTED_CASE(GET_NAMED);
        if (LIKELY(try_first_field_load(vm, SITE(3), REGISTER(2), &REGISTER(1)))) NEXT(GET_NAMED)
        READ_OPERANDS_AGAIN();
        if (LIKELY(try_first_load(vm, SITE(3), REGISTER(2), &REGISTER(1)))) NEXT_PREDICTING(GET_NAMED, CALL)
        READ_OPERANDS_AGAIN();
        access = (NamedAccess){SITE(3)->name, pc + LENGTH_GET_NAMED};
      load_by_name: {
        NOTE_LINE();
        const CacheEntry *entry;
        if (LIKELY(try_named_load(vm, pc, registers, access, &entry))) {
          pc = access.next;
          PREDICT(CALL);
          GO_TO(pc)
        }
        TRY(try_drafting_getter(vm, pc, registers, access, entry, &call));
        goto enter_callee;
      }

      case OP_SET_KEYED:
      case OP_DEFINE_KEYED: {
        if (LIKELY(try_first_element_store(SITE(4), REGISTER(1), REGISTER(2), REGISTER(3)))) NEXT(SET_KEYED)
        READ_OPERANDS_AGAIN();
        NOTE_LINE();
        Value key = key_as_smi_if_whole(vm, REGISTER(2));
        if (is_smi(key)) {
          TRY(hit_indexed_store(vm, SITE(4), REGISTER(1), key, REGISTER(3), WITHOUT_CALLS));
          NEXT(SET_KEYED)
        }
        TRY(is_name(key));
        access = (NamedAccess){key, pc + LENGTH_SET_KEYED};
        goto store_by_name;
      }
      case OP_SET_NAMED:
      case OP_DEFINE_NAMED:
        if (LIKELY(try_first_store(SITE(3), REGISTER(1), REGISTER(2)))) NEXT(SET_NAMED)
        READ_OPERANDS_AGAIN();
        NOTE_LINE();
        access = (NamedAccess){SITE(3)->name, pc + LENGTH_SET_NAMED};
      store_by_name: {
        const CacheEntry *entry;
        if (LIKELY(try_named_store(vm, pc, registers, access, &entry))) GO_TO(access.next)
        TRY(try_drafting_setter(vm, pc, registers, access, entry, &call));
        goto enter_callee;
      }
      case OP_GET_PROTOTYPE: REGISTER(1) = object_or_null(as_object(REGISTER(2))->map->prototype); NEXT(GET_PROTOTYPE)

      // Literals

      case OP_NEW_OBJECT: NOTE_LINE(); TRY(try_literal(vm, operand_address(pc, 2), &REGISTER(1))); NEXT(NEW_OBJECT)
      case OP_NEW_ARRAY: NOTE_LINE(); TRY(try_array_literal(vm, operand_address(pc, 2), &REGISTER(1))); NEXT(NEW_ARRAY)
      case OP_INIT_ELEMENT: TRY(try_plain_element_write(as_object(REGISTER(1)), pc[2], REGISTER(3))); NEXT(INIT_ELEMENT)
      case OP_NEW_FUNCTION:
        NOTE_LINE();
        TRY(try_closure(vm, operand_address(pc, 2), REGISTER(3), &REGISTER(1)));
        NEXT(NEW_FUNCTION)

      // Calls. Each drafts a frame, and they share the code that enters it.

      case OP_CONSTRUCT: NOTE_LINE(); TRY(try_drafting_construct(vm, pc, registers, &call)); goto enter_closure;
      case OP_RESUME_ARRAY_ITERATION:
        if (UNLIKELY(!try_drafting_callback(vm, vm->frame, &call))) return NEEDS_NATIVE;
        goto enter_closure;
      case OP_CALL_PLAIN: TRY(try_drafting_call(vm, pc, registers, &pc[4], VALUE_UNDEFINED, &call)); goto enter_callee;
      PREDICTED_CASE(CALL); TRY(try_drafting_call(vm, pc, registers, &pc[5], REGISTER(4), &call));
      enter_callee:
        if (UNLIKELY(!may_enter(vm, call.draft - 1, call.callee, call.count))) goto enter_native;
      enter_closure:
        call.draft[-1].pc = pc;
        registers = call.draft->registers;
        pc = enter_closure(vm, call.draft, call.callee, call.count)->pc;
        if (UNLIKELY(--vm->heap.fuel < 0)) return NEEDS_POLL;
        continue;
      enter_native:
        TRY(may_enter_native(vm, call.draft - 1, call.callee, call.count));
        if (try_native_in_loop(vm, call)) GO_TO(call.draft->resume)
        call.draft[-1].pc = pc;
        enter_native(vm, call.draft, line_of(pc));
        return NEEDS_NATIVE;

      PREDICTED_CASE(RETURN); {
        vm->frame->pc = pc;  // A finished run shows the variables that are in scope here.
        const Frame *ended = leave_frame(vm, returned_value(vm->frame, REGISTER(1)));
        registers = ended[-1].registers;
        GO_TO(ended->resume)
      }
      case OP_GET_NEW_TARGET: REGISTER(1) = running_new_target(vm); NEXT(GET_NEW_TARGET)
      case OP_COERCE_THIS: TRY(is_object(registers[THIS_REGISTER])); NEXT(COERCE_THIS)

      // The vm's own. STEP can follow any instruction, so it stands after them all.

      PREDICTED_CASE(STEP);
        if (count_step(vm)) LEAVE_FOR(NEEDS_STEP)
        pc += LENGTH_STEP;
        continue;
      case OP_RESUME_NATIVE: return NEEDS_NATIVE;
      case OP_LEAVE: return NEEDS_TO_LEAVE;
      default: LEAVE_FOR(is_watched(pc) ? NEEDS_TRAP : NEEDS_SLOW_PATH)
    }
  }

slow:
  LEAVE_FOR(NEEDS_SLOW_PATH)
}
// clang-format on
