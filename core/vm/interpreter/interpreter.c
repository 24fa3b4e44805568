// The inner loop. Each case is only a fast path for its instruction, for the operands that its feedback expects.
//
// The fast paths are in fast_paths/ and vm/ic. Each gives false, having changed nothing, where it does not apply.
//
// It calls nothing: WebAssembly has no callee-saved registers, so one call anywhere in the loop would put `pc` and
// `registers` in memory for every instruction. For all else it returns to run_loop.c.
//
// WebAssembly takes no hints about branches, and is laid out in the order of the source. So a case starts with its
// commonest operands, and finishes with those before it looks at any others.
#include "vm/ic/global_hits.h"
#include "vm/interpreter/fast_paths/loops.h"
#include "vm/interpreter/fast_paths/natives.h"
#include "vm/interpreter/fast_paths/objects.h"
#include "vm/interpreter/fast_paths/properties.h"
#include "vm/interpreter/fast_paths/variables.h"

// Is it the next instruction? OPAQUE keeps this a test, where the compiler would fold it into the switch.
ALWAYS_INLINE bool is_opcode(const Word *pc, Opcode opcode) {
  unsigned head = *(const uint8_t *)pc;
  OPAQUE(head);
  return head == opcode;
}

// clang-format off
#define CASE(name) case OP_##name: case_##name: __attribute__((unused))

// Goes straight to the next instruction's case if it is the likely one, which saves a dispatch.
#define EXPECT(name) if (is_opcode(pc, OP_##name)) goto case_##name
#define DISPATCH() { EXPECT(STEP); continue; }
#define NEXT(name) { pc += LENGTH_##name; DISPATCH() }
#define NEXT_EXPECTING(name, likely) { pc += LENGTH_##name; EXPECT(likely); DISPATCH() }

// A conditional jump's sense and target are its last two operands.
#define BRANCH(name, test) { \
  if ((test) != pc[LENGTH_##name - 2]) NEXT(name) \
  pc = TARGET(LENGTH_##name - 1); \
  DISPATCH() }

#define TRY(fast_path) if (UNLIKELY(!(fast_path))) goto slow
#define LEAVE_FOR(need) { vm->frame->pc = pc; return need; }

// Makes what follows read its operands again. To keep them for it would cost the code above its machine registers.
#define AFRESH() __asm__ volatile("" : "+r"(pc) : : "memory")

// Before anything that counts a cost.
#define NOTE_LINE() (vm->model.line = line_of(pc))

#define GIVES_SMI(name, second) \
  (right = (second), LIKELY(try_smi_arithmetic(vm, OP_##name, REGISTER(2), right, &REGISTER(1))))
#define TRY_NUMBERS(name) TRY(try_arithmetic(vm, OP_##name, pc, REGISTER(2), right, &REGISTER(1)))

// An operator and its _K twin each have their own way with Smis, and share one for other numbers.
#define OPERATOR_CASES(name) \
  case OP_##name##_K: \
    if (GIVES_SMI(name, CONSTANT(3))) NEXT(name) \
    goto name##_numbers; \
  CASE(name); \
    if (GIVES_SMI(name, REGISTER(3))) NEXT(name) \
  name##_numbers: \
    if (LIKELY(try_double_arithmetic(OP_##name, pc, REGISTER(2), right, &REGISTER(1)))) NEXT(name) \
    AFRESH(); \
    TRY_NUMBERS(name); \
    NEXT(name)

#define UNARY_CASE(name, binary, operand) \
  case OP_##name: \
    if (GIVES_SMI(binary, smi_value(operand))) NEXT(name) \
    TRY_NUMBERS(binary); \
    NEXT(name)

#define COMPARE_SMIS(name, second) \
  right = (second); \
  if (LIKELY(are_smis(REGISTER(1), right))) BRANCH(name, COMPARE(OP_##name, as_smi(REGISTER(1)), as_smi(right)))

#define COMPARISON_CASES(name) \
  CASE(name##_K); \
    COMPARE_SMIS(name, CONSTANT(2)) \
    goto name##_others; \
  CASE(name); \
    COMPARE_SMIS(name, REGISTER(2)) \
  name##_others: \
    TRY(try_comparison(OP_##name, pc, REGISTER(1), right, &truth)); \
    BRANCH(name, truth)

// NOLINTNEXTLINE(readability-function-cognitive-complexity, readability-function-size)
NEVER_INLINE FLATTEN Need interpret(Vm *vm) {
  Value *registers = vm->frame->registers;
  const Word *pc = vm->resume;
  // These pass between cases that end alike.
  Value right;
  Value receiver = VALUE_UNDEFINED;
  Key name;
  const Word *next;
  Frame *draft;
  const Function *callee;
  uint32_t count;
  bool truth = false;
#ifdef SHAPELAB_STRESS
  const char *top_at_entry = vm->heap.top;
#endif

  for (;;) {
#ifdef SHAPELAB_STRESS
    if (vm->heap.top != top_at_entry) LEAVE_FOR(NEEDS_POLL)
#endif
    EXPECT(GET_NAMED);
    switch (*(const uint8_t *)pc) {
      case OP_MOVE: REGISTER(1) = REGISTER(2); NEXT(MOVE)
      case OP_LOAD: REGISTER(1) = CONSTANT(2); NEXT_EXPECTING(LOAD, RETURN)

      // Operators

      OPERATOR_CASES(MULTIPLY) OPERATOR_CASES(ADD) OPERATOR_CASES(SUBTRACT) OPERATOR_CASES(DIVIDE)
      OPERATOR_CASES(REMAINDER) OPERATOR_CASES(BIT_AND) OPERATOR_CASES(BIT_OR) OPERATOR_CASES(BIT_XOR)
      OPERATOR_CASES(SHIFT_LEFT) OPERATOR_CASES(SHIFT_RIGHT) OPERATOR_CASES(SHIFT_RIGHT_UNSIGNED)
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
        if (GIVES_SMI(ADD, smi_value(1))) NEXT_EXPECTING(INCREMENT, LOOP)
        TRY_NUMBERS(ADD);
        NEXT(INCREMENT)
      CASE(LOOP);
        pc = TARGET(1);
        if (UNLIKELY(--vm->heap.fuel < 0)) LEAVE_FOR(NEEDS_POLL)
        EXPECT(JUMP_LESS);
        EXPECT(JUMP_LESS_K);
        continue;
      COMPARISON_CASES(JUMP_LESS) COMPARISON_CASES(JUMP_LESS_EQUAL) COMPARISON_CASES(JUMP_GREATER)
      COMPARISON_CASES(JUMP_GREATER_EQUAL) COMPARISON_CASES(JUMP_EQUAL) COMPARISON_CASES(JUMP_STRICT_EQUAL)

      case OP_JUMP: pc = TARGET(1); DISPATCH()
      case OP_JUMP_TRUTHY:
        if (LIKELY(is_oddball(REGISTER(1)))) BRANCH(JUMP_TRUTHY, to_boolean(REGISTER(1)))
        AFRESH();
        BRANCH(JUMP_TRUTHY, to_boolean(REGISTER(1)))
      case OP_JUMP_NULLISH: BRANCH(JUMP_NULLISH, is_nullish(REGISTER(1)))
      case OP_JUMP_SAME: BRANCH(JUMP_SAME, REGISTER(1) == CONSTANT(2))
      case OP_REQUIRE: TRY(meets_requirement(REGISTER(1), pc[2])); NEXT(REQUIRE)
      case OP_FOR_IN_NEXT: TRY(try_for_in_step(&REGISTER(2), &REGISTER(1))); NEXT(FOR_IN_NEXT)
      case OP_ITERATE:
        TRY(try_array_step(REGISTER(2), REGISTER(3), SITE(4), &REGISTER(1)));
        pc = TARGET(5);
        DISPATCH()

      // Variables

      case OP_GET_SCRIPT: TRY(try_read(&VARIABLE(2)->value, &REGISTER(1))); NEXT(GET_SCRIPT)
      case OP_SET_SCRIPT: TRY(try_script_store(VARIABLE(1), REGISTER(2))); NEXT(SET_SCRIPT)
      case OP_GET_CONTEXT:
        if (LIKELY(pc[3] == 0 && try_read(context_slot(REGISTER(2), 0, pc[4]), &REGISTER(1)))) NEXT(GET_CONTEXT)
        AFRESH();
        TRY(try_read(context_slot(REGISTER(2), pc[3], pc[4]), &REGISTER(1)));
        NEXT(GET_CONTEXT)
      case OP_SET_CONTEXT:
      case OP_INIT_CONTEXT: {
        Value *slot = context_slot(REGISTER(2), pc[3], pc[4]);
        TRY(*slot != VALUE_HOLE || opcode_of(pc) == OP_INIT_CONTEXT);
        *slot = REGISTER(1);
        NEXT(SET_CONTEXT)
      }
      case OP_NEW_CONTEXT: NOTE_LINE(); TRY(try_new_context(vm, REGISTER(2), pc[3], &REGISTER(1))); NEXT(NEW_CONTEXT)
      case OP_GET_GLOBAL: TRY(hit_global_load(vm, SITE(2), &REGISTER(1))); NEXT(GET_GLOBAL)
      case OP_SET_GLOBAL: NOTE_LINE(); TRY(hit_global_store(vm, SITE(2), REGISTER(1), WITHOUT_CALLS)); NEXT(SET_GLOBAL)

      // Properties. An access's last operand is its site, so `next[-1]` finds that for any of them.

      case OP_GET_KEYED:
        if (LIKELY(is_smi(REGISTER(3)) && is_first_hit(SITE(4), REGISTER(2), HANDLER_ELEMENT) &&
                   hit_present_element(SITE(4), as_object(REGISTER(2)), REGISTER(3), &REGISTER(1)))) NEXT(GET_KEYED)
        AFRESH();
        name = key_as_smi_if_whole(vm, REGISTER(3));
        if (is_smi(name)) {
          TRY(hit_indexed_load(vm, SITE(4), REGISTER(2), name, &REGISTER(1), WITHOUT_CALLS));
          NEXT(GET_KEYED)
        }
        TRY(is_name(name) && is_object(REGISTER(2)));
        next = pc + LENGTH_GET_KEYED;
        goto load;
      case OP_GET_SUPER_NAMED:
        // A getter would be called on the wrong receiver.
        TRY(is_object(REGISTER(2)) && SITE(4)->entry_count == 1 && SITE(4)->first.handler != HANDLER_ACCESSOR);
        name = SITE(4)->name;
        next = pc + LENGTH_GET_SUPER_NAMED;
        goto load;
      CASE(GET_NAMED);
        if (LIKELY(is_first_hit(SITE(3), REGISTER(2), HANDLER_FIELD) &&
                   hit_load(vm, SITE(3), &SITE(3)->first, REGISTER(2), &REGISTER(1)))) NEXT(GET_NAMED)
        AFRESH();
        if (LIKELY(is_first_map(SITE(3), REGISTER(2)) &&
                   hit_load(vm, SITE(3), &SITE(3)->first, REGISTER(2), &REGISTER(1)))) NEXT_EXPECTING(GET_NAMED, CALL)
        AFRESH();
        name = SITE(3)->name;
        next = pc + LENGTH_GET_NAMED;
      load: {
        NOTE_LINE();
        Site *site = (Site *)((char *)pc + next[-1]);
        const Map *map = vm_map_of(vm, REGISTER(2));
        TRY(map);
        const CacheEntry *entry = cache_find(vm, site, map, name);
        TRY(entry);
        if (LIKELY(hit_named_load(vm, site, entry, REGISTER(2), name, &REGISTER(1)))) {
          count_stub_lookup(vm, site, map);
          pc = next;
          EXPECT(CALL);
          DISPATCH()
        }
        TRY(may_enter_accessor(vm, entry));
        count_stub_lookup(vm, site, map);
        draft = return_to(draft_frame(vm->frame, hit_accessor(site, entry), REGISTER(2), count = 0), next, &REGISTER(1));
        callee = as_function(entry->value);
        goto drafted;
      }

      case OP_SET_KEYED:
      case OP_DEFINE_KEYED:
        if (LIKELY(is_smi(REGISTER(2)) && is_first_hit(SITE(4), REGISTER(1), HANDLER_ELEMENT) &&
                   hit_overwrite(SITE(4), as_object(REGISTER(1)), REGISTER(2), REGISTER(3)))) NEXT(SET_KEYED)
        AFRESH();
        NOTE_LINE();
        name = key_as_smi_if_whole(vm, REGISTER(2));
        if (is_smi(name)) {
          TRY(hit_indexed_store(vm, SITE(4), REGISTER(1), name, REGISTER(3), WITHOUT_CALLS));
          NEXT(SET_KEYED)
        }
        TRY(is_name(name) && is_object(REGISTER(1)));
        next = pc + LENGTH_SET_KEYED;
        goto store;
      case OP_SET_NAMED:
      case OP_DEFINE_NAMED:
        if (LIKELY(is_first_map(SITE(3), REGISTER(1)))) {
          if (LIKELY(hit_plain_store(SITE(3), &SITE(3)->first, as_object(REGISTER(1)), REGISTER(2)))) NEXT(SET_NAMED)
          if (hit_box_store(SITE(3), &SITE(3)->first, as_object(REGISTER(1)), REGISTER(2))) NEXT(SET_NAMED)
        }
        AFRESH();
        NOTE_LINE();
        TRY(is_object(REGISTER(1)));
        name = SITE(3)->name;
        next = pc + LENGTH_SET_NAMED;
      store: {
        Site *site = (Site *)((char *)pc + next[-1]);
        Object *object = as_object(REGISTER(1));
        const CacheEntry *entry = cache_find(vm, site, object->map, name);
        TRY(entry);
        if (LIKELY(hit_named_store(vm, site, entry, object, name, *register_at(registers, next[-2]), WITHOUT_CALLS))) {
          count_stub_lookup(vm, site, object->map);
          pc = next;
          DISPATCH()
        }
        TRY(may_enter_accessor(vm, entry));
        count_stub_lookup(vm, site, object->map);
        draft = return_to(draft_frame(vm->frame, hit_accessor(site, entry), REGISTER(1), count = 1), next, &vm->discarded);
        arguments_of(draft)[0] = *register_at(registers, next[-2]);
        callee = as_function(entry->value);
        goto drafted;
      }
      case OP_GET_PROTOTYPE: REGISTER(1) = object_or_null(as_object(REGISTER(2))->map->prototype); NEXT(GET_PROTOTYPE)

      // Literals

      case OP_NEW_OBJECT: NOTE_LINE(); TRY(try_literal(vm, operand_address(pc, 2), &REGISTER(1))); NEXT(NEW_OBJECT)
      case OP_NEW_ARRAY: NOTE_LINE(); TRY(try_array_literal(vm, operand_address(pc, 2), &REGISTER(1))); NEXT(NEW_ARRAY)
      case OP_INIT_ELEMENT: TRY(try_plain_element_write(as_object(REGISTER(1)), pc[2], REGISTER(3))); NEXT(INIT_ELEMENT)
      case OP_NEW_FUNCTION: {
        NOTE_LINE();
        Code *code = operand_address(pc, 2);
        TRY(heap_has_free(&vm->heap, code->function_map->object_size));
        REGISTER(1) = object_value(closure_new(vm, code, as_pointer(REGISTER(3))));
        NEXT(NEW_FUNCTION)
      }

      // Calls

      case OP_CONSTRUCT:
        NOTE_LINE();
        TRY(is_expected_callee(SITE(3), REGISTER(2)) && pc[5] <= MAX_DRAFT_ARGUMENTS);
        TRY(try_receiver(vm, REGISTER(2), REGISTER(4), pc[5], &receiver));
        vm->new_target = REGISTER(4);
        callee = as_function(REGISTER(2));
        count = pc[5];
        draft = draft_call(vm, pc, registers, &pc[5], receiver);
        draft->is_construct = true;
        goto enter;
      case OP_RESUME_ARRAY_ITERATION:
        if (UNLIKELY(!(draft = try_array_iteration(vm, vm->frame)))) return NEEDS_NATIVE;
        callee = callee_of(draft);
        count = draft->count;
        goto enter;
      case OP_CALL_PLAIN:
        receiver = VALUE_UNDEFINED;
        next = &pc[4];
        goto call;
      CASE(CALL);
        receiver = REGISTER(4);
        next = &pc[5];
      call:
        callee = as_function(REGISTER(2));
        count = *next;
        TRY(is_expected_callee(SITE(3), REGISTER(2)) && is_object(REGISTER(2)) && count <= MAX_DRAFT_ARGUMENTS);
        draft = draft_call(vm, pc, registers, next, receiver);
      drafted:
        if (UNLIKELY(!may_enter(vm, draft - 1, callee, count))) goto native;
      enter:
        draft[-1].pc = pc;
        registers = draft->registers;
        pc = enter_closure(vm, draft, callee, count)->pc;
        if (UNLIKELY(--vm->heap.fuel < 0)) return NEEDS_POLL;
        continue;
      native:
        TRY(may_enter_native(vm, draft - 1, callee, count));
        if ((right = try_inlined_native(vm, inlined_as(function_native(callee)), draft)) != VALUE_HOLE) {
          *draft->result = right;
          pc = draft->resume;
          DISPATCH()
        }
        draft[-1].pc = pc;
        enter_native(vm, draft, line_of(pc));
        return NEEDS_NATIVE;

      CASE(RETURN); {
        Frame *frame = vm->frame;
        *frame->result = returned_value(frame, REGISTER(1));
        pc = frame->resume;
        registers = frame[-1].registers;
        vm->frame = frame - 1;
        DISPATCH()
      }
      case OP_GET_NEW_TARGET: REGISTER(1) = vm->frame->is_construct ? vm->new_target : VALUE_UNDEFINED; NEXT(GET_NEW_TARGET)
      case OP_COERCE_THIS: TRY(is_object(registers[THIS_REGISTER])); NEXT(COERCE_THIS)

      // It comes last, so that every jump to it goes forwards: WebAssembly cannot enter a loop in two places.
      CASE(STEP);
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
