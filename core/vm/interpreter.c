// The loop. Each case is only the quick way to run its instruction, for the operands that its feedback expects.
// Anything else goes to slow_path.c, which can run any instruction in full and is where feedback is learnt.
#include "vm/arithmetic.h"
#include "vm/quick.h"
#include "vm/tiering.h"

const Word leave_code[] = {OP_LEAVE};
const Word native_code[] = {OP_RESUME_NATIVE};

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

#define COMPARISON_CASE(label, name, right)                               \
  case OP_##label: {                                                      \
    bool truth;                                                           \
    TRY(quick_comparison(vm, OP_##name, pc, REGISTER(1), right, &truth)); \
    BRANCH(label, truth);                                                 \
  }

#define OPERATOR_CASES(name) OPERATOR_CASE(name, name, REGISTER(3)) OPERATOR_CASE(name##_K, name, CONSTANT(3))
#define COMPARISON_CASES(name) COMPARISON_CASE(name, name, REGISTER(2)) COMPARISON_CASE(name##_K, name, CONSTANT(2))

#ifdef SHAPELAB_STRESS
#define HAS_ALLOCATED() (vm->heap.top != top_at_entry || vm->heap.large_chunks != large_at_entry)
#endif

// NOLINTNEXTLINE(readability-function-cognitive-complexity, readability-function-size)
Exit interpret(Vm *vm) {
  Frame *frame = vm->frame;
  Value *registers = frame->registers;
  const Word *pc = frame->pc;
  Call call;
  Value result;
  const CacheEntry *entry;
  Value receiver;
#ifdef SHAPELAB_STRESS
  const char *top_at_entry = vm->heap.top;
  const Chunk *large_at_entry = vm->heap.large_chunks;
#endif

  for (;;) {
#ifdef SHAPELAB_STRESS
    if (HAS_ALLOCATED() && pc != leave_code) goto poll;
#endif
    unsigned opcode = *pc & (OPCODE_MASK | HEAD_TRAP);
  dispatch:
    switch (opcode) {
      case OP_MOVE: REGISTER(1) = REGISTER(2); NEXT(MOVE);
      case OP_LOAD: REGISTER(1) = CONSTANT(2); NEXT(LOAD);
      case OP_STEP:
        if (UNLIKELY(--vm->steps_left == 0)) {
          frame->pc = pc;
          if (!vm_end_step(vm, pc)) return vm->is_halted ? EXIT_THREW : EXIT_AT_STEP;
        }
        NEXT(STEP);

        // clang-format off
      OPERATOR_CASES(ADD) OPERATOR_CASES(SUBTRACT) OPERATOR_CASES(MULTIPLY) OPERATOR_CASES(DIVIDE)
      OPERATOR_CASES(REMAINDER) OPERATOR_CASES(POWER) OPERATOR_CASES(BIT_AND) OPERATOR_CASES(BIT_OR)
      OPERATOR_CASES(BIT_XOR) OPERATOR_CASES(SHIFT_LEFT) OPERATOR_CASES(SHIFT_RIGHT) OPERATOR_CASES(SHIFT_RIGHT_UNSIGNED)
      OPERATOR_CASE(INCREMENT, SUBTRACT, smi_value(-1)) OPERATOR_CASE(DECREMENT, SUBTRACT, smi_value(1))
      OPERATOR_CASE(NEGATE, MULTIPLY, smi_value(-1)) OPERATOR_CASE(BIT_NOT, BIT_XOR, smi_value(-1))
      COMPARISON_CASES(JUMP_LESS) COMPARISON_CASES(JUMP_LESS_EQUAL) COMPARISON_CASES(JUMP_GREATER)
      COMPARISON_CASES(JUMP_GREATER_EQUAL) COMPARISON_CASES(JUMP_EQUAL) COMPARISON_CASES(JUMP_STRICT_EQUAL)
            // clang-format on

            case OP_TO_NUMBER : case OP_TO_KEY : TRY(is_number(REGISTER(2)));
        REGISTER(1) = REGISTER(2);
        NEXT(TO_NUMBER);
      case OP_TYPE_OF: REGISTER(1) = vm_type_of(vm, REGISTER(2)); NEXT(TYPE_OF);

      case OP_JUMP: pc = TARGET(1); continue;
      case OP_LOOP:
        pc = TARGET(1);
        if (UNLIKELY(--vm->heap.fuel < 0)) goto poll;
        continue;
      case OP_JUMP_TRUTHY: BRANCH(JUMP_TRUTHY, to_boolean(REGISTER(1)));
      case OP_JUMP_NULLISH: BRANCH(JUMP_NULLISH, is_nullish(REGISTER(1)));
      case OP_JUMP_SAME: BRANCH(JUMP_SAME, REGISTER(1) == CONSTANT(2));
      case OP_REQUIRE: TRY(meets_requirement(REGISTER(1), pc[2])); NEXT(REQUIRE);

      case OP_GET_SCRIPT:
        result = ((ScriptVariable *)operand_address(pc, 2))->value;
        TRY(result != VALUE_HOLE);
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
        TRY(result != VALUE_HOLE);
        REGISTER(1) = result;
        NEXT(GET_CONTEXT);
      case OP_SET_CONTEXT:
      case OP_INIT_CONTEXT: {
        Value *slot = context_slot(REGISTER(2), pc[3], pc[4]);
        TRY(*slot != VALUE_HOLE || opcode_of(pc) == OP_INIT_CONTEXT);
        *slot = REGISTER(1);
        NEXT(SET_CONTEXT);
      }
      case OP_NEW_CONTEXT: REGISTER(1) = context_new(vm, REGISTER(2), pc[3]); NEXT(NEW_CONTEXT);
      case OP_COPY_CONTEXT: {
        const FixedArray *context = as_pointer(REGISTER(1));
        REGISTER(1) = cell_value(fixed_array_resized(&vm->heap, context, context->length));
        NEXT(COPY_CONTEXT);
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
        global->value = boxed(&vm->model, REGISTER(1));
        NEXT(SET_GLOBAL);
      }

      case OP_GET_KEYED:
        receiver = REGISTER(2);
        if (LIKELY(is_smi(REGISTER(3)))) {
          TRY(quick_element_load(vm, SITE(4), receiver, as_smi(REGISTER(3)), &REGISTER(1)));
          NEXT(GET_KEYED);
        }
        TRY(entry = quick_entry_for_key(vm, SITE(4), receiver, REGISTER(3), SITE_GET_NAMED));
        TRY(quick_load(vm, SITE(4), entry, receiver, REGISTER(3), &REGISTER(1)));
        NEXT(GET_KEYED);
      case OP_GET_NAMED:
        receiver = REGISTER(2);
        TRY(entry = quick_entry(vm, SITE(3), receiver, SITE_GET_NAMED));
        if (UNLIKELY(!quick_load(vm, SITE(3), entry, receiver, SITE(3)->name, &REGISTER(1)))) {
          TRY(entry->handler == HANDLER_ACCESSOR);
          SITE(3)->hits++;
          call = (Call){entry->value, receiver, .count = 0, .result = &REGISTER(1), .resume = pc + LENGTH_GET_NAMED};
          goto call;
        }
        NEXT(GET_NAMED);

      case OP_SET_KEYED:
      case OP_DEFINE_KEYED:
        NOTE_LINE();
        receiver = REGISTER(1);
        if (LIKELY(is_smi(REGISTER(2)))) {
          TRY(quick_element_store(vm, SITE(4), receiver, as_smi(REGISTER(2)), REGISTER(3)));
          NEXT(SET_KEYED);
        }
        TRY(entry = quick_entry_for_key(vm, SITE(4), receiver, REGISTER(2), SITE(4)->stub_kind));
        TRY(quick_store(vm, SITE(4), entry, receiver, REGISTER(2), REGISTER(3)));
        NEXT(SET_KEYED);
      case OP_SET_NAMED:
      case OP_DEFINE_NAMED:
        NOTE_LINE();
        receiver = REGISTER(1);
        TRY(entry = quick_entry(vm, SITE(3), receiver, SITE(3)->stub_kind));
        if (UNLIKELY(!quick_store(vm, SITE(3), entry, receiver, SITE(3)->name, REGISTER(2)))) {
          TRY(entry->handler == HANDLER_ACCESSOR);
          SITE(3)->hits++;
          call = (Call){entry->value, receiver, &pc[2], 1, &vm->discarded, pc + LENGTH_SET_NAMED};
          goto call;
        }
        NEXT(SET_NAMED);

      case OP_NEW_OBJECT:
      case OP_NEW_ARRAY:
        NOTE_LINE();
        REGISTER(1) = quick_literal(vm, operand_address(pc, 2));
        NEXT(NEW_OBJECT);
      case OP_INIT_ELEMENT:
        NOTE_LINE();
        TRY(quick_fill(vm, as_object(REGISTER(1)), pc[2], REGISTER(3)));
        NEXT(INIT_ELEMENT);
      case OP_NEW_FUNCTION: {
        NOTE_LINE();
        Code *code = operand_address(pc, 2);
        REGISTER(1) = object_value(closure_new(vm, code, as_pointer(REGISTER(3))));
        NEXT(NEW_FUNCTION);
      }
      case OP_GET_NEW_TARGET:
        REGISTER(1) = frame->is_construct ? vm->new_target : VALUE_UNDEFINED;
        NEXT(GET_NEW_TARGET);
      case OP_GET_PROTOTYPE: {
        const Object *prototype = as_object(REGISTER(2))->map->prototype;
        REGISTER(1) = prototype ? object_value(prototype) : VALUE_NULL;
        NEXT(GET_PROTOTYPE);
      }
      case OP_COERCE_THIS: TRY(is_object(registers[THIS_REGISTER])); NEXT(COERCE_THIS);

      case OP_ITERATE:
        TRY(quick_array_step(REGISTER(2), REGISTER(3), SITE(4), &REGISTER(1)));
        pc = TARGET(5);
        continue;

      case OP_CONSTRUCT:
        NOTE_LINE();
        call = call_with_registers(pc + LENGTH_CONSTRUCT - 1, REGISTER(2), VALUE_HOLE, &REGISTER(1));
        TRY(is_expected_callee(SITE(3), call.callee) && quick_receiver(vm, frame, &call, REGISTER(4)));
        vm->new_target = REGISTER(4);
        frame->pc = pc;
        frame = push_closure(vm, frame, registers, &call);
        frame->is_construct = true;
        goto enter;
      case OP_CALL:
        call = call_with_registers(pc + LENGTH_CALL - 1, REGISTER(2), REGISTER(4), &REGISTER(1));
        TRY(is_expected_callee(SITE(3), call.callee));
        goto call;
      case OP_CALL_PLAIN:
        call = call_with_registers(pc + LENGTH_CALL_PLAIN - 1, REGISTER(2), VALUE_UNDEFINED, &REGISTER(1));
        TRY(is_expected_callee(SITE(3), call.callee));
      call:
        TRY(is_object(call.callee));
        frame->pc = pc;
        if (LIKELY(is_plain_closure(as_object(call.callee)))) {
          TRY(has_room(vm, frame, function_code(as_function(call.callee))->register_count + call.count));
          frame = push_closure(vm, frame, registers, &call);
          goto enter;
        }
        TRY(as_object(call.callee)->cell.type == CELL_NATIVE && has_room(vm, frame, NATIVE_ROOM + call.count));
        NOTE_LINE();
        frame = push_native(vm, frame, registers, &call);
        goto run_native;
      case OP_RESUME_NATIVE:
        vm->model.line = frame->line;
      run_native:
        result = function_native(callee_of(frame))->function(vm, frame);
        if (LIKELY(result != VALUE_CALLING)) {
          if (UNLIKELY(is_exception(result))) goto unwind;
          goto leave_frame;
        }
        frame = vm->frame;
      enter:
        registers = frame->registers;
        pc = frame->pc;
        if (UNLIKELY(--vm->heap.fuel < 0)) goto poll;
        continue;
      case OP_RETURN:
        result = REGISTER(1);
        if (UNLIKELY(frame->is_construct) && !is_object(result)) result = registers[THIS_REGISTER];
      leave_frame:
        *frame->result = result;
        pc = frame->resume;
        vm->frame = --frame;
        registers = frame->registers;
        continue;
      case OP_LEAVE: return EXIT_RETURNED;

      default:
        if (!(opcode & HEAD_TRAP)) goto slow;
        frame->pc = pc;
        NOTE_LINE();
        tiering_trap(vm, pc);
        opcode &= OPCODE_MASK;
        goto dispatch;
    }

  slow:
    frame->pc = pc;
    NOTE_LINE();
    if (execute_slowly(vm)) {
      frame = vm->frame;
      goto enter;
    }
  unwind:
    if (!vm_unwind(vm)) return EXIT_THREW;
    frame = vm->frame;
    goto enter;
  }

poll:
  frame->pc = pc;
  return EXIT_POLL;
}
