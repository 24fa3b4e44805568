// Every instruction that can fail, learn or call, in full. The interpreter comes here when its short cut does not
// apply.
#include "vm/frames.h"
#include "vm/interpreter/quick/loops.h"
#include "vm/interpreter/quick/operators.h"
#include "vm/interpreter/quick/variables.h"
#include "vm/optimizer/tiering.h"

// Completes an instruction with its outcome. `result` is where that goes, now or when the pushed frame returns.
static bool complete(Vm *vm, Frame *frame, Value *result, Value outcome) {
  if (is_exception(outcome)) return false;
  const Word *next = frame->pc + instruction_length(frame->pc);
  if (outcome == VALUE_CALLING) {
    return_to(vm->frame, next, result);
  } else {
    *result = outcome;
    frame->pc = next;
  }
  return true;
}

static Value or_exception(Value value, const void *made) { return made ? value : VALUE_EXCEPTION; }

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

// The cache is keyed by the map of the prototype at which the lookup starts. V8: LoadSuperIC.
static Value load_super_named(Vm *vm, Site *site, Value start, Value receiver) {
  Lookup lookup;
  bool has_getter = is_object(start) && lookup_chain(&vm->model, as_object(start), site->name, &lookup) &&
                    lookup.state == PROPERTY_ACCESSOR;
  return has_getter ? read_or_call(vm, &lookup, receiver) : named_load(vm, site, start, site->name);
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

// The instructions that put a result in their first operand.
static Value evaluate(Vm *vm, const Word *pc, Value *registers) {
  Model *model = &vm->model;
  switch (opcode_of(pc)) {
    case OP_TO_NUMBER: return vm_to_number(vm, REGISTER(2));
    case OP_TO_STRING: {
      const String *string = vm_to_string(vm, REGISTER(2));
      return or_exception(string_value(string), string);
    }
    case OP_TO_KEY: return is_object(REGISTER(2)) ? vm_to_primitive(vm, REGISTER(2), HINT_STRING) : REGISTER(2);
    case OP_INSTANCE_OF: return vm_instance_of(vm, REGISTER(2), REGISTER(3));
    case OP_GET_SCRIPT: return throw_uninitialized(vm, VARIABLE(2)->name);
    case OP_GET_CONTEXT:
    case OP_SET_CONTEXT:
      return throw_uninitialized(vm, context_variable_name(vm, context_at(REGISTER(2), pc[3]), pc[4]));
    case OP_NEW_CONTEXT: return context_new(vm, REGISTER(2), pc[3], context_size(vm, pc[3]));
    case OP_NEW_FUNCTION: return object_value(closure_new(vm, operand_address(pc, 2), as_pointer(REGISTER(3))));
    case OP_GET_GLOBAL: return global_load(vm, SITE(2), pc[3]);
    case OP_DELETE_GLOBAL: return vm_delete(vm, vm->roots.global, CONSTANT(2), FAIL_QUIETLY);
    case OP_GET_NAMED: return named_load(vm, SITE(3), REGISTER(2), SITE(3)->name);
    case OP_GET_KEYED:
    case OP_HAS_KEYED: return keyed_load(vm, SITE(4), REGISTER(2), REGISTER(3));
    case OP_DELETE: return delete_property(vm, REGISTER(2), REGISTER(3));
    case OP_GET_SUPER: return access_super(vm, pc, registers);
    case OP_GET_SUPER_NAMED: return load_super_named(vm, SITE(4), REGISTER(2), REGISTER(3));
    case OP_NEW_PRIVATE_NAME:
      return symbol_value(symbol_new(&vm->heap, as_string(CONSTANT(2)), pc[3] ? SYMBOL_BRAND : SYMBOL_PRIVATE_NAME));
    case OP_NEW_EMPTY_OBJECT: {
      Object *object = object_new_plain(model);
      if (code_of_frame(vm->frame)->tier == TIER_COLD) EMIT(model, CREATED, .object = object, .to = object->map);
      return object_value(object);
    }
    case OP_CLONE_OBJECT: return clone_object(vm, SITE(3), REGISTER(2));
    case OP_SPREAD_ARRAY: {
      const Array *array = vm_spread(vm, REGISTER(2));
      return or_exception(object_value(array), array);
    }
    case OP_TEMPLATE_OBJECT: return literal_template(vm, operand_address(pc, 2));
    case OP_NEW_CLASS: return class_start(vm, as_function(REGISTER(2)), REGISTER(3));
    case OP_CALL:
    case OP_CALL_PLAIN:
    case OP_CONSTRUCT:
    case OP_CALL_SPREAD:
    case OP_CONSTRUCT_SPREAD: return call_instruction(vm, pc, registers);
    case OP_CALL_RUNTIME: return call_runtime(vm, pc, registers);
    default: return VALUE_HOLE;
  }
}

// The instructions that are run for their effect.
static Value perform(Vm *vm, const Word *pc, Value *registers) {
  Model *model = &vm->model;
  switch (opcode_of(pc)) {
    case OP_THROW: return vm_throw(vm, REGISTER(1));
    case OP_RETHROW: vm->exception = REGISTER(1); return VALUE_EXCEPTION;
    case OP_THROW_ERROR: return throw_message(vm, pc[1], CONSTANT(2), VALUE_HOLE);
    case OP_REQUIRE:
      return throw_message(vm, pc[2] <= REQUIRE_UNINITIALIZED ? REFERENCE_ERROR : TYPE_ERROR, CONSTANT(3), REGISTER(1));
    case OP_REFUSE: return vm_refuse(vm, "%v", CONSTANT(1));
    case OP_SET_SCRIPT: return script_store(vm, VARIABLE(1), REGISTER(2));
    case OP_INIT_SCRIPT: VARIABLE(1)->value = REGISTER(2); break;
    case OP_SET_GLOBAL: return global_store(vm, SITE(2), REGISTER(1));
    case OP_DECLARE_GLOBAL: return global_declare(vm, CONSTANT(1), REGISTER(2));
    case OP_SET_NAMED:
    case OP_DEFINE_NAMED: return named_store(vm, SITE(3), REGISTER(1), SITE(3)->name, REGISTER(2));
    case OP_SET_KEYED:
    case OP_DEFINE_KEYED: return keyed_store(vm, SITE(4), REGISTER(1), REGISTER(2), REGISTER(3));
    case OP_DEFINE_ACCESSOR:
    case OP_DEFINE_METHOD:
    case OP_NAME_FUNCTION: return define_member(vm, pc, registers);
    case OP_SET_SUPER: return access_super(vm, pc, registers);
    case OP_COPY_PROPERTIES: return copy_properties(vm, pc, registers);
    case OP_SET_PROTOTYPE:
      if (is_object(REGISTER(2)) || REGISTER(2) == VALUE_NULL) {
        object_set_prototype(model, as_object(REGISTER(1)), is_object(REGISTER(2)) ? as_object(REGISTER(2)) : NULL);
      }
      break;
    case OP_INIT_ELEMENT: {
      Object *array = as_object(REGISTER(1));
      elements_transition_by_store(model, array, kind_widened(model, kind_of(array), REGISTER(3)), REGISTER(3));
      array->elements->items[pc[2]] = element_slot(model, kind_of(array), REGISTER(3));
      break;
    }
    case OP_APPEND: array_append(vm, as_array(REGISTER(1)), REGISTER(2)); break;
    case OP_FINISH_CLASS: class_finish(vm, as_function(REGISTER(1)), pc[2]); break;
    case OP_GATHER_ARGUMENTS:
      gather_arguments(vm, vm->frame, pc[1] < 0 ? NULL : &REGISTER(1), pc[2] < 0 ? NULL : &REGISTER(2));
      break;
    case OP_ALIAS_ARGUMENTS: alias_argument(vm, as_pointer(REGISTER(1)), REGISTER(2), pc[3], pc[4]); break;
    case OP_COERCE_THIS: {
      Value receiver = registers[THIS_REGISTER];
      registers[THIS_REGISTER] = object_value(is_nullish(receiver) ? vm->roots.global : vm_to_object(vm, receiver));
      break;
    }
    case OP_FOR_IN_START: return for_in_start(vm, &REGISTER(1), REGISTER(2)) ? VALUE_UNDEFINED : VALUE_EXCEPTION;
    default: __builtin_unreachable();
  }
  return VALUE_UNDEFINED;
}

// Moves a loop on: with a value to `more`, or with the hole to `done`.
static bool advance(Frame *frame, Value *result, Value value, const Word *more, const Word *done) {
  if (is_exception(value)) return false;
  if (value != VALUE_HOLE) *result = value;
  frame->pc = value == VALUE_HOLE ? done : more;
  return true;
}

bool execute_slowly(Vm *vm) {
  Frame *frame = vm->frame;
  const Word *pc = frame->pc;
  Value *registers = frame->registers;
  Opcode opcode = opcode_of(pc);

  if (opcode >= OP_ADD && opcode <= OP_BIT_NOT) {
    if ((*pc & FEEDBACK_ANY) != FEEDBACK_ANY) operator_learn(vm, pc);
    Operation operation = operation_at(pc, registers);
    Value outcome = binary_operation(vm, operation.opcode, operation.left, operation.right);
    if (!is_comparison(opcode)) return complete(vm, frame, &REGISTER(1), outcome);
    if (is_exception(outcome)) return false;
    frame->pc = outcome == boolean_value(pc[3]) ? TARGET(4) : pc + LENGTH_JUMP_LESS;
    return true;
  }
  if (opcode == OP_FOR_IN_NEXT)
    return advance(frame, &REGISTER(1), for_in_next(vm, &REGISTER(2)), pc + LENGTH_FOR_IN_NEXT, TARGET(3));
  if (opcode == OP_ITERATE) {
    if (!may_skip_protocol(REGISTER(2), REGISTER(3), SITE(4)))
      return complete(vm, frame, &vm->discarded, VALUE_UNDEFINED);
    return advance(frame, &REGISTER(1), vm->step_iterator(vm, as_pointer(REGISTER(2))), TARGET(5), TARGET(6));
  }
  Value outcome = evaluate(vm, pc, registers);
  if (outcome != VALUE_HOLE) return complete(vm, frame, &REGISTER(1), outcome);
  return complete(vm, frame, &vm->discarded, perform(vm, pc, registers));
}
