// Calling and constructing in full, from the interpreter and from C.
#include "vm/frames.h"
#include "vm/ic/caches.h"
#include "vm/optimizer/inlined_builtins.h"

enum {
  STACK_STRIDE = 512,    // Slots that are cleared ahead of need.
  DEFAULT_ESTIMATE = 2,  // V8's guess for a constructor that assigns to no property of `this`.
};

Function *native_new(Vm *vm, const Native *native, String *name) {
  Function *function = object_new(&vm->model, vm->model.roots.native_map);
  function->code = (void *)native;
  function->name = name;
  return function;
}

bool is_constructor(Value value) {
  if (!is_callable(value)) return false;
  if (as_object(value)->cell.type == CELL_CLOSURE) return is_instance(value, JS_FUNCTION_TYPE);
  return function_native(as_function(value))->flags & NATIVE_CONSTRUCTOR;
}

bool extend_stack(Vm *vm, uint32_t slots) {
  uint64_t wanted = (uint64_t)(vm->frame->top - vm->stack) + slots + STACK_STRIDE;
  Value *limit = vm->stack + (wanted < STACK_SLOTS ? wanted : STACK_SLOTS);
  if (limit <= vm->stack_limit) return false;
  memset(vm->stack_limit, 0, (limit - vm->stack_limit) * sizeof(Value));
  vm->stack_limit = limit;
  return true;
}

static bool make_room(Vm *vm, uint32_t slots) {
  if (slots < STACK_SLOTS &&
      (has_room(vm, vm->frame, slots) || (extend_stack(vm, slots) && has_room(vm, vm->frame, slots))))
    return true;
  vm_throw_stack_overflow(vm);
  return false;
}

// V8: JSFunction::CalculateExpectedNofProperties.
static unsigned expected_properties(const Object *constructor) {
  unsigned sum = 0;
  for (; constructor && sum < MAX_INOBJECT; constructor = constructor->map->prototype) {
    const Function *function = (const Function *)constructor;
    if (constructor->cell.type == CELL_CLOSURE) {
      unsigned estimate = function_code(function)->info->expected_properties;
      sum += estimate ? estimate : DEFAULT_ESTIMATE;
    } else if (constructor->cell.type == CELL_NATIVE && function->initial_map) {
      sum += function->initial_map->inobject;
    }
  }
  return sum;
}

static Map *map_for_new_target(Vm *vm, Map *base, Value new_target) {
  Function *target = as_function(new_target);
  if (target->object.cell.type == CELL_CLOSURE) {
    bool is_derived = function_code(target)->info->kind == FUNCTION_DERIVED_CONSTRUCTOR;
    if (!target->initial_map && (is_derived || base->instance_type == JS_OBJECT_TYPE)) {
      function_make_initial_map(&vm->model, target, base, expected_properties(&target->object), is_derived);
    }
    const Map *root = target->initial_map;
    if (root && root->instance_type == base->instance_type && root->elements_kind == base->elements_kind)
      return target->initial_map;
  }
  // Reflect.construct with a new.target that makes some other type of object.
  Value prototype = vm_get(vm, new_target, vm->heap.names.prototype);
  if (is_exception(prototype)) return NULL;
  return is_object(prototype) ? map_with_prototype(&vm->model, base, as_object(prototype)) : base;
}

Map *vm_map_for_new_target(Vm *vm, Function *constructor, Value new_target) {
  if (new_target == VALUE_UNDEFINED || new_target == object_value(constructor)) return constructor->initial_map;
  return map_for_new_target(vm, constructor->initial_map, new_target);
}

static Value receiver_for_construct(Vm *vm, Value callee, Value new_target) {
  if (as_object(callee)->cell.type == CELL_NATIVE) return new_target;
  if (function_code(as_function(callee))->info->kind == FUNCTION_DERIVED_CONSTRUCTOR) return VALUE_HOLE;
  Map *map = map_for_new_target(vm, vm->model.roots.literal_maps[0], new_target);
  if (!map) return VALUE_EXCEPTION;
  bool is_routine = makes_routine_instance(new_target) && map == as_function(new_target)->initial_map;
  Object *object = object_new(&vm->model, map);
  if (!is_routine) EMIT(&vm->model, CREATED, .object = object, .to = map);
  return object_value(object);
}

Value throw_about_subject(Vm *vm, Value value, const char *predicate) {
  bool is_ours = code_of_frame(vm->frame);
  int32_t subject = is_ours ? locate_instruction(&vm->loaded, vm->frame->pc).subject : NO_INDEX;
  if (subject != NO_INDEX) return vm_type_error(vm, "%v is not %s", vm->loaded.constants[subject], predicate);
  return vm_type_error(vm, is_string(value) ? "\"%v\" is not %s" : "%v is not %s", value, predicate);
}

ALWAYS_INLINE void pass_values(const Frame *caller, uint32_t count, const Value *values) {
  Value *passed = caller->top + FIRST_PARAMETER_REGISTER;
  for (uint32_t i = 0; i < count; i++) passed[i] = values[i] == VALUE_HOLE ? VALUE_UNDEFINED : unboxed(values[i]);
}

NEVER_INLINE Value push_call(Vm *vm, Value callee, Value receiver, Value new_target, uint32_t count,
                             const Value *arguments) {
  bool is_construct = new_target != VALUE_UNDEFINED;
  if (is_construct) {
    if (!is_constructor(callee)) return throw_about_subject(vm, callee, "a constructor");
    receiver = receiver_for_construct(vm, callee, new_target);
    if (is_exception(receiver)) return receiver;
    vm->new_target = new_target;
  } else if (!is_callable(callee)) {
    return throw_about_subject(vm, callee, "a function");
  } else if (as_object(callee)->cell.flags & FUNCTION_IS_CLASS) {
    const String *name = as_function(callee)->name;
    if (name->length == 0) return vm_type_error(vm, "Class constructors cannot be invoked without 'new'");
    return vm_type_error(vm, "Class constructor %S cannot be invoked without 'new'", name);
  }
  bool is_native = as_object(callee)->cell.type == CELL_NATIVE;
  uint32_t own_slots = is_native ? NATIVE_ROOM : function_code(as_function(callee))->register_count;
  if (!make_room(vm, count < STACK_SLOTS ? own_slots + count : count)) return VALUE_EXCEPTION;
  pass_values(vm->frame, count, arguments);
  Frame *frame = draft_frame(vm->frame, callee, receiver, count);
  frame->is_construct = is_construct;
  is_native ? enter_native(vm, frame, vm->model.line) : enter_closure(vm, frame, as_function(callee), count);
  return VALUE_CALLING;
}

static Value resume_after(Vm *vm, Value pushed) {
  if (is_exception(pushed)) return pushed;
  Frame *native = vm->frame - 1;
  native->is_resumed = true;
  return_to(vm->frame, native_code, &native->registers[CONTEXT_REGISTER]);
  return pushed;
}

// Callbacks come this way by the million.
FLATTEN Value vm_call_and_resume(Vm *vm, Value callee, Value receiver, uint32_t count, const Value *arguments) {
  Frame *native = vm->frame;
  if (UNLIKELY(!HAS_FAST_PATHS || count >= STACK_SLOTS || !is_object(callee) ||
               !may_enter(vm, native, as_function(callee), count)))
    return resume_after(vm, push_call(vm, callee, receiver, VALUE_UNDEFINED, count, arguments));
  pass_values(native, count, arguments);
  enter_closure(vm, draft_frame(native, callee, receiver, count), as_function(callee), count);
  return resume_after(vm, VALUE_CALLING);
}

Value vm_construct_and_resume(Vm *vm, Value callee, Value new_target, uint32_t count, const Value *arguments) {
  return resume_after(vm, push_call(vm, callee, VALUE_UNDEFINED, new_target, count, arguments));
}

ALWAYS_INLINE bool run_call(Vm *vm, void *result) {
  uint32_t outer = heap_pin(&vm->heap);
  vm->resume = return_to(vm->frame, leave_code, result)->pc;
  Exit exit = vm->is_halted ? EXIT_THREW : vm_run_frames(vm);
  heap_unpin(&vm->heap, outer);
  return exit == EXIT_RETURNED;
}

Value finish_call(Vm *vm, Value result) {
  if (result != VALUE_CALLING) return result;
  Frame *caller = vm->frame - 1;
  uint32_t line = vm->model.line;
  bool has_returned = vm_nest(vm, run_call, &result);
  if (vm->is_halted) return VALUE_EXCEPTION;
  vm->frame = caller;  // The call may have been too deep to start.
  vm->model.line = line;
  return has_returned ? result : VALUE_EXCEPTION;
}

Value vm_call(Vm *vm, Value callee, Value receiver, uint32_t count, const Value *arguments) {
  return finish_call(vm, push_call(vm, callee, receiver, VALUE_UNDEFINED, count, arguments));
}

Value vm_construct(Vm *vm, Value callee, Value new_target, uint32_t count, const Value *arguments) {
  return finish_call(vm, push_call(vm, callee, VALUE_UNDEFINED, new_target, count, arguments));
}

// The instruction's arguments, with the last one spread if it is to be. NULL if that threw.
static const FixedArray *list_arguments(Vm *vm, const Word *pc, Value *registers) {
  const Word *count = pc + (opcode_of(pc) == OP_CALL_PLAIN ? LENGTH_CALL_PLAIN : LENGTH_CALL) - 1;
  uint32_t listed = *count;
  const Array *spread = NULL;
  if (opcode_of(pc) == OP_CALL_SPREAD || opcode_of(pc) == OP_CONSTRUCT_SPREAD) {
    Value iterable = *register_at(registers, count[listed--]);
    spread = (*pc & HEAD_FORWARDS) || vm_iterates_plainly(vm, iterable) ? as_array(iterable) : vm_spread(vm, iterable);
    if (!spread) return NULL;
  }
  uint32_t more = !spread ? 0 : spread->length < STACK_SLOTS ? spread->length : STACK_SLOTS;  // Enough to overflow.
  FixedArray *arguments = fixed_array_new(&vm->heap, listed + more);
  for (uint32_t i = 0; i < listed; i++) arguments->items[i] = *register_at(registers, count[i + 1]);
  for (uint32_t i = 0; i < more; i++) arguments->items[listed + i] = spread->object.elements->items[i];
  return arguments;
}

Value call_instruction(Vm *vm, const Word *pc, Value *registers) {
  Opcode opcode = opcode_of(pc);
  bool is_construct = opcode == OP_CONSTRUCT || opcode == OP_CONSTRUCT_SPREAD;
  const FixedArray *arguments = list_arguments(vm, pc, registers);
  if (!arguments) return VALUE_EXCEPTION;

  Value callee = REGISTER(2);
  Site *site = SITE(3);
  if (!is_expected_callee(site, callee))
    cache_learn_target(vm, site, callee, is_construct ? DEOPT_UNSEEN_CONSTRUCT : DEOPT_UNSEEN_CALL);
  if (!is_construct) {
    Value receiver = opcode == OP_CALL_PLAIN ? VALUE_UNDEFINED : REGISTER(4);
    return push_call(vm, callee, receiver, VALUE_UNDEFINED, arguments->length, arguments->items);
  }
  if (!is_constructor(callee)) return throw_about_subject(vm, callee, "a constructor");
  bool makes_array = callee == object_value(vm->model.roots.array_constructor) && callee == REGISTER(4);
  vm->array_site = makes_array && site->watches_target ? &site->allocation : NULL;
  if (vm->array_site && arguments->length == 1) builtin_meet_array_length(vm, site, arguments->items[0]);
  return push_call(vm, callee, VALUE_UNDEFINED, REGISTER(4), arguments->length, arguments->items);
}
