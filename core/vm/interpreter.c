// The inner loop. Each case is only the quick way to run its instruction, for the operands that its feedback expects.
//
// It calls nothing: WebAssembly has no callee-saved registers, so one call anywhere in the loop would put `pc` and
// `registers` in memory for every instruction. For all else it returns to run_loop.c.
#include "vm/quick.h"

#define NEXT(name)     \
  pc += LENGTH_##name; \
  continue

// A conditional jump's sense and target are its last two operands.
#define BRANCH(name, test)               \
  if ((test) == pc[LENGTH_##name - 2]) { \
    pc = TARGET(LENGTH_##name - 1);      \
    continue;                            \
  }                                      \
  NEXT(name)

#define TRY(quick_way) \
  if (UNLIKELY(!(quick_way))) goto slow

// Before anything that counts a cost.
#define NOTE_LINE() (vm->model.line = line_of(pc))

#define OPERATOR_CASE(label, name, right)                                       \
  case OP_##label:                                                              \
    TRY(quick_arithmetic(vm, OP_##name, pc, REGISTER(2), right, &REGISTER(1))); \
    NEXT(label);

#define COMPARISON_CASE(label, name, right)                           \
  case OP_##label: {                                                  \
    bool truth;                                                       \
    TRY(quick_comparison(OP_##name, pc, REGISTER(1), right, &truth)); \
    BRANCH(label, truth);                                             \
  }

#define OPERATOR_CASES(name) OPERATOR_CASE(name, name, REGISTER(3)) OPERATOR_CASE(name##_K, name, CONSTANT(3))
#define COMPARISON_CASES(name) COMPARISON_CASE(name, name, REGISTER(2)) COMPARISON_CASE(name##_K, name, CONSTANT(2))

ALWAYS_INLINE bool is_opcode(const Word *pc, Opcode opcode) {
  unsigned head = *(const uint8_t *)pc;
  OPAQUE(head);
  return head == opcode;
}

// Goes straight to the next instruction's case if it is the likely one, which saves a dispatch.
#define EXPECT(name) \
  if (is_opcode(pc, OP_##name)) goto case_##name

#define LEAVE_FOR(need) \
  do {                  \
    vm->frame->pc = pc; \
    return need;        \
  } while (0)

// NOLINTNEXTLINE(readability-function-cognitive-complexity, readability-function-size)
NEVER_INLINE __attribute__((flatten)) Need interpret(Vm *vm) {
  Value *registers = vm->frame->registers;
  const Word *pc = vm->resume;
  Call call;
  Value result;
  const CacheEntry *entry;
#ifdef SHAPELAB_STRESS
  const char *top_at_entry = vm->heap.top;
#endif

  for (;;) {
#ifdef SHAPELAB_STRESS
    if (vm->heap.top != top_at_entry) LEAVE_FOR(NEEDS_POLL);
#endif
    EXPECT(GET_NAMED);
    switch (*(const uint8_t *)pc) {
      case OP_MOVE: REGISTER(1) = REGISTER(2); NEXT(MOVE);
      case OP_LOAD: REGISTER(1) = CONSTANT(2); NEXT(LOAD);
      case OP_STEP:
        if (UNLIKELY(--vm->steps_left == 0)) LEAVE_FOR(NEEDS_STEP);
        NEXT(STEP);

        // clang-format off
      OPERATOR_CASES(ADD) OPERATOR_CASES(SUBTRACT) OPERATOR_CASES(MULTIPLY) OPERATOR_CASES(DIVIDE)
      OPERATOR_CASES(REMAINDER) OPERATOR_CASES(BIT_AND) OPERATOR_CASES(BIT_OR)
      OPERATOR_CASES(BIT_XOR) OPERATOR_CASES(SHIFT_LEFT) OPERATOR_CASES(SHIFT_RIGHT) OPERATOR_CASES(SHIFT_RIGHT_UNSIGNED)
      OPERATOR_CASE(DECREMENT, SUBTRACT, smi_value(1))
      OPERATOR_CASE(NEGATE, MULTIPLY, smi_value(-1)) OPERATOR_CASE(BIT_NOT, BIT_XOR, smi_value(-1))
      COMPARISON_CASES(JUMP_LESS_EQUAL) COMPARISON_CASES(JUMP_GREATER)
      COMPARISON_CASES(JUMP_GREATER_EQUAL) COMPARISON_CASES(JUMP_EQUAL) COMPARISON_CASES(JUMP_STRICT_EQUAL)
            // clang-format on

            case OP_TO_NUMBER : case OP_TO_KEY : TRY(is_number(REGISTER(2)));
        REGISTER(1) = REGISTER(2);
        NEXT(TO_NUMBER);
      case OP_TO_STRING:
        TRY(is_string(REGISTER(2)));
        REGISTER(1) = REGISTER(2);
        NEXT(TO_STRING);
      case OP_TYPE_OF: REGISTER(1) = vm_type_of(vm, REGISTER(2)); NEXT(TYPE_OF);

      // The three instructions that end a turn of a counting loop, and start the next.
      case OP_INCREMENT:
        TRY(quick_arithmetic(vm, OP_SUBTRACT, pc, REGISTER(2), smi_value(-1), &REGISTER(1)));
        pc += LENGTH_INCREMENT;
        EXPECT(LOOP);
        continue;
      case OP_LOOP:
      case_LOOP:
        pc = TARGET(1);
        if (UNLIKELY(--vm->heap.fuel < 0)) LEAVE_FOR(NEEDS_POLL);
        EXPECT(JUMP_LESS);
        EXPECT(JUMP_LESS_K);
        continue;
        // clang-format off
      case_JUMP_LESS: COMPARISON_CASE(JUMP_LESS, JUMP_LESS, REGISTER(2))
      case_JUMP_LESS_K: COMPARISON_CASE(JUMP_LESS_K, JUMP_LESS, CONSTANT(2))
        // clang-format on

      case OP_JUMP: pc = TARGET(1); continue;
      case OP_JUMP_TRUTHY: BRANCH(JUMP_TRUTHY, to_boolean(REGISTER(1)));
      case OP_JUMP_NULLISH: BRANCH(JUMP_NULLISH, is_nullish(REGISTER(1)));
      case OP_JUMP_SAME: BRANCH(JUMP_SAME, REGISTER(1) == CONSTANT(2));
      case OP_REQUIRE: TRY(meets_requirement(REGISTER(1), pc[2])); NEXT(REQUIRE);

      case OP_GET_SCRIPT:
        result = ((ScriptVariable *)operand_address(pc, 2))->value;
        TRY(!is_hole(result));
        REGISTER(1) = result;
        NEXT(GET_SCRIPT);
      case OP_SET_SCRIPT: {
        ScriptVariable *variable = operand_address(pc, 1);
        TRY(has_held(variable->held, REGISTER(2)));
        variable->value = REGISTER(2);
        NEXT(SET_SCRIPT);
      }
      case OP_GET_CONTEXT:
        result = *context_slot(REGISTER(2), pc[3], pc[4]);
        TRY(!is_hole(result));
        REGISTER(1) = result;
        NEXT(GET_CONTEXT);
      case OP_SET_CONTEXT:
      case OP_INIT_CONTEXT: {
        Value *slot = context_slot(REGISTER(2), pc[3], pc[4]);
        TRY(!is_hole(*slot) || opcode_of(pc) == OP_INIT_CONTEXT);
        *slot = REGISTER(1);
        NEXT(SET_CONTEXT);
      }
      case OP_NEW_CONTEXT: {
        size_t size = context_size(vm, pc[3]);
        TRY(heap_has_free(&vm->heap, size));
        REGISTER(1) = context_new(vm, REGISTER(2), pc[3], size);
        NEXT(NEW_CONTEXT);
      }
      case OP_GET_GLOBAL: {
        const TableEntry *global = quick_global(vm, SITE(2));
        TRY(global && !(global->details & IS_ACCESSOR));
        REGISTER(1) = unboxed(global->value);
        NEXT(GET_GLOBAL);
      }
      case OP_SET_GLOBAL: {
        TableEntry *global = quick_global(vm, SITE(2));
        TRY(global && !(global->details & (IS_ACCESSOR | READ_ONLY)) && has_held(SITE(2)->held, REGISTER(1)));
        NOTE_LINE();
        TRY(heap_has_free(&vm->heap, sizeof(HeapNumber)));
        global->value = boxed(&vm->model, REGISTER(1));
        NEXT(SET_GLOBAL);
      }

      case OP_GET_KEYED:
        if (LIKELY(is_smi(REGISTER(3)))) {
          TRY(quick_element_load(vm, SITE(4), REGISTER(2), as_smi(REGISTER(3)), &REGISTER(1)));
          NEXT(GET_KEYED);
        }
        TRY(entry = quick_entry_for_key(vm, SITE(4), REGISTER(2), REGISTER(3)));
        TRY(quick_load(vm, SITE(4), entry, REGISTER(2), &REGISTER(1)));
        NEXT(GET_KEYED);
      case OP_GET_NAMED:
      case_GET_NAMED : {
        Site *site = SITE(3);
        Value receiver = REGISTER(2);
        TRY(entry = quick_entry(vm, site, receiver));
        if (LIKELY(quick_load(vm, site, entry, receiver, &REGISTER(1)))) {
          pc += LENGTH_GET_NAMED;
          EXPECT(CALL);
          continue;
        }
        TRY(entry->handler == HANDLER_ACCESSOR);
        site->hits++;
        call = (Call){entry->value, receiver, .count = 0, .result = &REGISTER(1), .resume = pc + LENGTH_GET_NAMED};
        goto call;
      }

      case OP_GET_SUPER_NAMED:
        TRY(is_object(REGISTER(2)) && (entry = cache_find_listed(SITE(3), as_object(REGISTER(2))->map)));
        TRY(quick_load(vm, SITE(3), entry, REGISTER(2), &REGISTER(1)));
        NEXT(GET_SUPER_NAMED);

      case OP_SET_KEYED:
      case OP_DEFINE_KEYED:
        NOTE_LINE();
        if (LIKELY(is_smi(REGISTER(2)))) {
          TRY(quick_element_store(vm, SITE(4), REGISTER(1), as_smi(REGISTER(2)), REGISTER(3)));
          NEXT(SET_KEYED);
        }
        TRY(entry = quick_entry_for_key(vm, SITE(4), REGISTER(1), REGISTER(2)));
        TRY(quick_store(vm, SITE(4), entry, REGISTER(1), REGISTER(3)));
        NEXT(SET_KEYED);
      case OP_SET_NAMED:
      case OP_DEFINE_NAMED: {
        NOTE_LINE();
        Site *site = SITE(3);
        Value receiver = REGISTER(1);
        TRY(entry = quick_entry(vm, site, receiver));
        if (LIKELY(quick_store(vm, site, entry, receiver, REGISTER(2)))) {
          NEXT(SET_NAMED);
        }
        TRY(entry->handler == HANDLER_ACCESSOR);
        site->hits++;
        call = (Call){entry->value, receiver, &pc[2], 1, &vm->discarded, pc + LENGTH_SET_NAMED};
        goto call;
      }

      case OP_NEW_OBJECT:
        NOTE_LINE();
        TRY(quick_literal(vm, operand_address(pc, 2), &REGISTER(1)));
        NEXT(NEW_OBJECT);
      case OP_INIT_ELEMENT:
        NOTE_LINE();
        TRY(quick_fill(vm, as_object(REGISTER(1)), pc[2], REGISTER(3)));
        NEXT(INIT_ELEMENT);
      case OP_NEW_FUNCTION: {
        NOTE_LINE();
        Code *code = operand_address(pc, 2);
        TRY(heap_has_free(&vm->heap, code->function_map->object_size));
        REGISTER(1) = object_value(closure_new(vm, code, as_pointer(REGISTER(3))));
        NEXT(NEW_FUNCTION);
      }
      case OP_GET_NEW_TARGET:
        REGISTER(1) = vm->frame->is_construct ? vm->new_target : VALUE_UNDEFINED;
        NEXT(GET_NEW_TARGET);
      case OP_GET_PROTOTYPE: {
        const Object *prototype = as_object(REGISTER(2))->map->prototype;
        REGISTER(1) = prototype ? object_value(prototype) : VALUE_NULL;
        NEXT(GET_PROTOTYPE);
      }
      case OP_COERCE_THIS: TRY(is_object(registers[THIS_REGISTER])); NEXT(COERCE_THIS);

      case OP_FOR_IN_NEXT: TRY(quick_for_in_step(&REGISTER(2), &REGISTER(1))); NEXT(FOR_IN_NEXT);
      case OP_ITERATE:
        TRY(quick_array_step(REGISTER(2), REGISTER(3), SITE(4), &REGISTER(1)));
        pc = TARGET(5);
        continue;

      case OP_CONSTRUCT:
        NOTE_LINE();
        call = call_with_registers(pc + LENGTH_CONSTRUCT - 1, REGISTER(2), VALUE_HOLE, &REGISTER(1));
        TRY(is_expected_callee(SITE(3), call.callee) && quick_receiver(vm, vm->frame, &call, REGISTER(4)));
        vm->new_target = REGISTER(4);
        vm->frame->pc = pc;
        push_closure(vm, vm->frame, registers, &call)->is_construct = true;
        goto enter;
      case OP_CALL:
      case_CALL:
        call = call_with_registers(pc + LENGTH_CALL - 1, REGISTER(2), REGISTER(4), &REGISTER(1));
        TRY(is_expected_callee(SITE(3), call.callee));
        goto call;
      case OP_CALL_PLAIN:
        call = call_with_registers(pc + LENGTH_CALL_PLAIN - 1, REGISTER(2), VALUE_UNDEFINED, &REGISTER(1));
        TRY(is_expected_callee(SITE(3), call.callee));
      call : {
        Frame *caller = vm->frame;
        caller->pc = pc;
        TRY(is_object(call.callee));
        if (UNLIKELY(!is_plain_closure(as_object(call.callee)))) {
          TRY(as_object(call.callee)->cell.type == CELL_NATIVE && has_room(vm, caller, NATIVE_ROOM + call.count));
          push_native(vm, caller, registers, &call);
          return NEEDS_NATIVE;
        }
        TRY(has_room(vm, caller, function_code(as_function(call.callee))->register_count + call.count));
        push_closure(vm, caller, registers, &call);
      }
      enter:
        registers = vm->frame->registers;
        pc = vm->frame->pc;
        if (UNLIKELY(--vm->heap.fuel < 0)) return NEEDS_POLL;
        continue;
      case OP_RETURN: {
        Frame *frame = vm->frame;
        *frame->result = returned_value(frame, REGISTER(1));
        pc = frame->resume;
        registers = frame[-1].registers;
        vm->frame = frame - 1;
        continue;
      }
      case OP_RESUME_NATIVE: return NEEDS_NATIVE;
      case OP_LEAVE: return NEEDS_TO_LEAVE;

      default: LEAVE_FOR(*pc & HEAD_TRAP ? NEEDS_TRAP : NEEDS_SLOW_PATH);
    }
  }

slow:
  LEAVE_FOR(NEEDS_SLOW_PATH);
}
