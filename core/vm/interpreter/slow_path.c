// Invariant: this runs every instruction in full, for any operands, and is the authority on what each one does. A fast
// path may only give the same result, events and counts sooner. The reference build runs nothing else.
#include "vm/frames.h"
#include "vm/ic/caches.h"
#include "vm/optimizer/tiering.h"
#include "vm/runtime/arithmetic.h"
#include "vm/runtime/contexts.h"

static OnFailure failure_in(const Frame *frame) {
  return code_of_frame(frame)->info->is_strict ? THROW_ON_FAILURE : FAIL_QUIETLY;
}

static Value delete_property(Vm *vm, Value target, Value key_value) {
  Object *object = vm_to_object(vm, target);
  Key key = object ? vm_to_key(vm, key_value) : VALUE_EXCEPTION;
  return is_exception(key) ? key : vm_delete(vm, object, key, failure_in(vm->frame));
}

static Value access_super(Vm *vm, const Word *pc, Value *registers) {
  bool is_store = opcode_of(pc) == OP_SET_SUPER;
  if (!is_object(REGISTER(2))) return throw_nullish_access(vm, REGISTER(2), REGISTER(3), is_store);
  Key key = vm_to_key(vm, REGISTER(3));
  if (is_exception(key)) return key;
  if (code_of_frame(vm->frame)->tier != TIER_COLD) prototypes_make_fast(&vm->model, as_object(REGISTER(2)));
  Lookup lookup;
  lookup_counted(vm, REGISTER(2), key, &lookup);
  if (!is_store) return read_or_call(vm, &lookup, REGISTER(4));
  return write_or_call(vm, &lookup, REGISTER(1), REGISTER(4), ADDED_BY_NAME, failure_in(vm->frame));
}

static Value copy_properties(Vm *vm, const Word *pc, Value *registers) {
  FixedArray *excluded = fixed_array_new(&vm->heap, pc[3]);
  for (uint32_t i = 0; i < excluded->length; i++) {
    excluded->items[i] = vm_to_key(vm, REGISTER(4 + i));
    if (is_exception(excluded->items[i])) return VALUE_EXCEPTION;
  }
  bool is_done =
      vm_copy_properties(vm, as_object(REGISTER(1)), REGISTER(2), COPY_BY_DEFINING, excluded->items, excluded->length);
  return is_done ? VALUE_UNDEFINED : VALUE_EXCEPTION;
}

static Value call_runtime(Vm *vm, const Word *pc, Value *registers) {
  FixedArray *arguments = fixed_array_new(&vm->heap, pc[3]);
  for (uint32_t i = 0; i < arguments->length; i++) arguments->items[i] = REGISTER(4 + i);
  Function *function = native_new(vm, &vm->runtime_functions[pc[2]], as_string(vm->heap.names.empty));
  return push_call(vm, object_value(function), VALUE_UNDEFINED, VALUE_UNDEFINED, arguments->length, arguments->items);
}

// Those whose second operand is a key, to be converted first.
static Value define_member(Vm *vm, const Word *pc, Value *registers) {
  Object *object = as_object(REGISTER(1));
  Key key = vm_to_key(vm, REGISTER(2));
  if (is_exception(key)) return key;
  if (opcode_of(pc) == OP_DEFINE_METHOD) return class_define_method(vm, object, key, REGISTER(3));
  if (opcode_of(pc) == OP_NAME_FUNCTION) {
    name_function(vm, (Function *)object, key, pc[3]);
  } else if (key == vm->heap.names.prototype && (object->cell.flags & FUNCTION_IS_CLASS)) {
    return class_define_method(vm, object, key, VALUE_UNDEFINED);
  } else {
    property_define_accessor(&vm->model, object, key, REGISTER(3), REGISTER(4), pc[5] ? 0 : DONT_ENUM);
  }
  return VALUE_UNDEFINED;
}

static Value throw_message(Vm *vm, ErrorType type, Value message, Value subject) {
  Text format = text_new(vm->heap.memory);
  text_add_string(&format, as_string(message));
  const char *chars = text_chars(&format);
  Text text = text_new(vm->heap.memory);
  for (; *chars; chars++) {
    if (subject != VALUE_HOLE && chars[0] == '%' && (chars[1] == 't' || chars[1] == 'v')) {
      vm_format(vm, &text, *++chars == 't' ? "%t" : "%v", subject);
    } else {
      text_add_char(&text, *chars);
    }
  }
  vm_throw_error(vm, type, "%s", text_chars(&text));
  text_free(&text);
  text_free(&format);
  return VALUE_EXCEPTION;
}

static Value read_variable(Vm *vm, const ScriptVariable *variable) {
  return variable->value == VALUE_HOLE ? throw_uninitialized(vm, variable->name) : variable->value;
}

// Reads the slot, or writes the first operand to it.
static Value access_context(Vm *vm, const Word *pc, Value *registers) {
  Value *slot = context_slot(REGISTER(2), pc[3], pc[4]);
  if (*slot == VALUE_HOLE && opcode_of(pc) != OP_INIT_CONTEXT)
    return throw_uninitialized(vm, context_variable_name(vm, context_at(REGISTER(2), pc[3]), pc[4]));
  return opcode_of(pc) == OP_GET_CONTEXT ? *slot : (*slot = REGISTER(1));
}

static Value require(Vm *vm, Value value, Requirement requirement, Value message) {
  if (meets_requirement(value, requirement)) return VALUE_UNDEFINED;
  bool is_about_binding = requirement == REQUIRE_INITIALIZED || requirement == REQUIRE_UNINITIALIZED;
  return throw_message(vm, is_about_binding ? REFERENCE_ERROR : TYPE_ERROR, message, value);
}

static Value new_empty_object(Vm *vm) {
  Object *object = object_new_plain(&vm->model);
  if (code_of_frame(vm->frame)->tier == TIER_COLD) EMIT(&vm->model, CREATED, .object = object, .to = object->map);
  return object_value(object);
}

static void set_literal_prototype(Vm *vm, Object *literal, Value prototype) {
  if (is_object(prototype) || prototype == VALUE_NULL)
    object_set_prototype(&vm->model, literal, is_object(prototype) ? as_object(prototype) : NULL);
}

static void init_element(Model *model, Object *array, uint32_t index, Value value) {
  elements_transition_by_store(model, array, kind_widened(model, kind_of(array), value), value);
  array->elements->items[index] = element_slot(model, kind_of(array), value);
}

static Value coerced_this(Vm *vm, Value receiver) {
  return object_value(is_nullish(receiver) ? vm->roots.global : vm_to_object(vm, receiver));
}

static Value *register_if_any(const Word *pc, Value *registers, int operand) {
  return pc[operand] < 0 ? NULL : &REGISTER(operand);
}

static Value operate(Vm *vm, const Word *pc, Value *registers) {
  if (feedback_of(pc) != FEEDBACK_ANY) operator_learn(vm, pc);
  Operation operation = operation_at(pc, registers);
  return binary_operation(vm, operation.opcode, operation.left, operation.right);
}

static Value convert_to_number(Vm *vm, const Word *pc, Value value) {
  if (feedback_of(pc) != FEEDBACK_ANY) operator_learn(vm, pc);
  return vm_to_number(vm, value);
}

static Value test_instance(Vm *vm, Site *site, Value value, Value constructor) {
  if (!is_expected_callee(site, constructor)) cache_learn_target(vm, site, constructor, DEOPT_UNSEEN_INSTANCEOF);
  return vm_instance_of(vm, value, constructor);
}

// Each way to end an instruction gives false if it threw.

static bool go_to(Vm *vm, const Word *next) {
  vm->resume = vm->frame->pc = next;
  return true;
}

// `result` is where the outcome goes, now or when the frame that was pushed for it returns.
static bool complete(Vm *vm, const Word *pc, Value *result, Value outcome) {
  if (is_exception(outcome)) return false;
  const Word *next = pc + instruction_length(pc);
  if (outcome == VALUE_CALLING) return go_to(vm, return_to(vm->frame, next, result)->pc);
  *result = outcome;
  return go_to(vm, next);
}

static bool branch(Vm *vm, const Word *pc, Value truth) {
  return !is_exception(truth) && go_to(vm, after_branch(pc, (int)instruction_length(pc), truth == VALUE_TRUE));
}

// Moves a loop on: with a value to `more`, or with the hole to `done`.
static bool advance(Vm *vm, Value *result, Value value, const Word *more, const Word *done) {
  if (is_exception(value)) return false;
  if (value != VALUE_HOLE) *result = value;
  return go_to(vm, value == VALUE_HOLE ? done : more);
}

// clang-format off
#define GIVES(outcome) return complete(vm, pc, &REGISTER(1), outcome)
#define PERFORMS(outcome) return complete(vm, pc, &vm->discarded, outcome)
#define AS_CASE(name, operands) case OP_##name:

// It has no default, so that the compiler names any opcode that is left out.
// NOLINTNEXTLINE(readability-function-size)
bool execute_slowly(Vm *vm) {
  Frame *frame = vm->frame;
  const Word *pc = frame->pc;
  Value *registers = frame->registers;
  switch (opcode_of(pc)) {
    case OP_MOVE: GIVES(REGISTER(2));
    case OP_LOAD: GIVES(CONSTANT(2));
    case OP_STEP: break;  // The loop that runs instructions counts steps.

    BINARY_OPCODES(AS_CASE) UNARY_OPCODES(AS_CASE) GIVES(operate(vm, pc, registers));
    COMPARISON_OPCODES(AS_CASE) return branch(vm, pc, operate(vm, pc, registers));
    case OP_TO_NUMBER: GIVES(convert_to_number(vm, pc, REGISTER(2)));
    case OP_TO_STRING: GIVES(string_result(vm_to_string(vm, REGISTER(2))));
    case OP_TO_KEY: GIVES(vm_to_primitive(vm, REGISTER(2), HINT_STRING));
    case OP_TYPE_OF: GIVES(vm_type_of(vm, REGISTER(2)));
    case OP_INSTANCE_OF: GIVES(test_instance(vm, SITE(4), REGISTER(2), REGISTER(3)));

    case OP_JUMP:
    case OP_LOOP: return go_to(vm, TARGET(1));
    case OP_JUMP_TRUTHY: return branch(vm, pc, boolean_value(to_boolean(REGISTER(1))));
    case OP_JUMP_NULLISH: return branch(vm, pc, boolean_value(is_nullish(REGISTER(1))));
    case OP_JUMP_SAME: return branch(vm, pc, boolean_value(REGISTER(1) == CONSTANT(2)));
    case OP_RETURN: return_to_caller(vm, returned_value(frame, REGISTER(1))); return true;
    case OP_THROW: PERFORMS(vm_throw(vm, REGISTER(1)));
    case OP_RETHROW: vm->exception = REGISTER(1); return false;
    case OP_THROW_ERROR: PERFORMS(throw_message(vm, pc[1], CONSTANT(2), VALUE_HOLE));
    case OP_REQUIRE: PERFORMS(require(vm, REGISTER(1), pc[2], CONSTANT(3)));
    case OP_REFUSE: PERFORMS(vm_refuse(vm, "%v", CONSTANT(1)));

    case OP_GET_SCRIPT: GIVES(read_variable(vm, VARIABLE(2)));
    case OP_SET_SCRIPT: PERFORMS(script_store(vm, VARIABLE(1), REGISTER(2)));
    case OP_INIT_SCRIPT: VARIABLE(1)->value = REGISTER(2); break;
    case OP_GET_CONTEXT: GIVES(access_context(vm, pc, registers));
    case OP_SET_CONTEXT:
    case OP_INIT_CONTEXT: PERFORMS(access_context(vm, pc, registers));
    case OP_NEW_CONTEXT: GIVES(context_new(vm, REGISTER(2), pc[3]));
    case OP_COPY_CONTEXT: GIVES(context_copy(vm, as_pointer(REGISTER(1))));
    case OP_GET_GLOBAL: GIVES(global_load(vm, SITE(2), pc[3]));
    case OP_SET_GLOBAL: PERFORMS(global_store(vm, SITE(2), REGISTER(1)));
    case OP_DECLARE_GLOBAL: PERFORMS(global_declare(vm, CONSTANT(1), REGISTER(2)));
    case OP_DELETE_GLOBAL: GIVES(vm_delete(vm, vm->roots.global, CONSTANT(2), FAIL_QUIETLY));

    case OP_GET_NAMED: GIVES(named_load(vm, SITE(3), REGISTER(2), SITE(3)->name));
    case OP_SET_NAMED:
    case OP_DEFINE_NAMED: PERFORMS(named_store(vm, SITE(3), REGISTER(1), SITE(3)->name, REGISTER(2)));
    case OP_GET_KEYED:
    case OP_HAS_KEYED: GIVES(keyed_load(vm, SITE(4), REGISTER(2), REGISTER(3)));
    case OP_SET_KEYED:
    case OP_DEFINE_KEYED: PERFORMS(keyed_store(vm, SITE(4), REGISTER(1), REGISTER(2), REGISTER(3)));
    case OP_DELETE: GIVES(delete_property(vm, REGISTER(2), REGISTER(3)));
    case OP_DEFINE_ACCESSOR:
    case OP_DEFINE_METHOD:
    case OP_NAME_FUNCTION: PERFORMS(define_member(vm, pc, registers));
    case OP_GET_PROTOTYPE: GIVES(vm_get_prototype_of(vm, as_object(REGISTER(2))));
    case OP_GET_SUPER: GIVES(access_super(vm, pc, registers));
    case OP_GET_SUPER_NAMED: GIVES(named_load_from(vm, SITE(4), REGISTER(2), REGISTER(3), SITE(4)->name));
    case OP_SET_SUPER: PERFORMS(access_super(vm, pc, registers));
    case OP_NEW_PRIVATE_NAME:
      GIVES(symbol_value(symbol_new(&vm->heap, as_string(CONSTANT(2)), pc[3] ? SYMBOL_BRAND : SYMBOL_PRIVATE_NAME)));

    case OP_NEW_OBJECT:
    case OP_NEW_ARRAY: GIVES(literal_evaluate(vm, operand_address(pc, 2)));
    case OP_NEW_EMPTY_OBJECT: GIVES(new_empty_object(vm));
    case OP_CLONE_OBJECT: GIVES(clone_object(vm, SITE(3), REGISTER(2)));
    case OP_COPY_PROPERTIES: PERFORMS(copy_properties(vm, pc, registers));
    case OP_SET_PROTOTYPE: set_literal_prototype(vm, as_object(REGISTER(1)), REGISTER(2)); break;
    case OP_INIT_ELEMENT: init_element(&vm->model, as_object(REGISTER(1)), pc[2], REGISTER(3)); break;
    case OP_SPREAD_ARRAY: GIVES(object_result(vm_spread(vm, REGISTER(2))));
    case OP_APPEND: array_append(vm, as_array(REGISTER(1)), REGISTER(2)); break;
    case OP_NEW_REGEXP: GIVES(vm->new_regexp(vm, as_string(CONSTANT(2)), pc[3]));
    case OP_TEMPLATE_OBJECT: GIVES(literal_template(vm, operand_address(pc, 2)));

    case OP_NEW_FUNCTION: GIVES(object_value(closure_new(vm, operand_address(pc, 2), as_pointer(REGISTER(3)))));
    case OP_NEW_CLASS: GIVES(class_start(vm, as_function(REGISTER(2)), REGISTER(3)));
    case OP_FINISH_CLASS: class_finish(vm, as_function(REGISTER(1)), pc[2]); break;
    case OP_GATHER_ARGUMENTS:
      gather_arguments(vm, frame, register_if_any(pc, registers, 1), register_if_any(pc, registers, 2));
      break;
    case OP_ALIAS_ARGUMENTS: alias_argument(vm, as_pointer(REGISTER(1)), REGISTER(2), pc[3], pc[4]); break;
    case OP_GET_NEW_TARGET: GIVES(running_new_target(vm));
    case OP_COERCE_THIS: registers[THIS_REGISTER] = coerced_this(vm, registers[THIS_REGISTER]); break;
    case OP_CALL:
    case OP_CALL_PLAIN:
    case OP_CONSTRUCT:
    case OP_CALL_SPREAD:
    case OP_CONSTRUCT_SPREAD: GIVES(call_instruction(vm, pc, registers));
    case OP_CALL_RUNTIME: GIVES(call_runtime(vm, pc, registers));

    case OP_ITERATE:
      if (!may_skip_protocol(REGISTER(2), REGISTER(3), SITE(4))) break;
      return advance(vm, &REGISTER(1), vm->step_iterator(vm, as_pointer(REGISTER(2))), TARGET(5), TARGET(6));
    case OP_FOR_IN_START: if (for_in_start(vm, &REGISTER(1), REGISTER(2))) break; return false;
    case OP_FOR_IN_NEXT: return advance(vm, &REGISTER(1), for_in_next(vm, &REGISTER(2)), pc + LENGTH_FOR_IN_NEXT, TARGET(3));

    // These stand in no function's code. They are how a frame returns to C.
    case OP_RESUME_NATIVE:
    case OP_RESUME_ARRAY_ITERATION:
    case OP_LEAVE:
    case OPCODE_COUNT: __builtin_unreachable();
  }
  PERFORMS(VALUE_UNDEFINED);
}
// clang-format on
