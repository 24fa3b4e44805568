// Reading a loaded instruction, and what the interpreter calls where it has no fast path.
//
// Private to the vm. A function here that gives a Value may give VALUE_CALLING: it has pushed a frame, whose result
// is the instruction's.
#ifndef SHAPELAB_VM_INTERPRETER_INSTRUCTIONS_H
#define SHAPELAB_VM_INTERPRETER_INSTRUCTIONS_H

#include "vm/runtime/operations.h"

// The reference build runs every instruction on the slow path. It is the judge of the fast ones.
#ifdef SHAPELAB_REFERENCE
enum { HAS_FAST_PATHS = false };
#else
enum { HAS_FAST_PATHS = true };
#endif

// In words, without the registers that follow a count.
#define AS_LENGTH(name, operands) LENGTH_##name = sizeof(operands),
enum { OPCODES(AS_LENGTH) };

static inline uint32_t line_of(const Word *pc) { return (uint32_t)*pc >> LINE_SHIFT; }
static inline void *operand_address(const Word *pc, int operand) { return (char *)pc + pc[operand]; }
static inline Value *register_at(Value *registers, Word distance) { return (Value *)((char *)registers + distance); }

// For a function that has `pc` and `registers`.
#define REGISTER(operand) (*register_at(registers, pc[operand]))
#define CONSTANT(operand) (*(const Value *)operand_address(pc, operand))
#define SITE(operand) ((Site *)operand_address(pc, operand))
#define VARIABLE(operand) ((ScriptVariable *)operand_address(pc, operand))
#define TARGET(operand) ((const Word *)operand_address(pc, operand))

// A conditional jump's sense and target are its last two operands.
ALWAYS_INLINE const Word *after_branch(const Word *pc, int length, bool test) {
  return test == pc[length - 2] ? TARGET(length - 1) : pc + length;
}

static inline bool meets_requirement(Value value, Requirement requirement) {
  switch (requirement) {
    case REQUIRE_INITIALIZED: return !is_hole(value);
    case REQUIRE_UNINITIALIZED: return is_hole(value);
    case REQUIRE_OBJECT: return is_object(value);
    case REQUIRE_NOT_NULLISH: return !is_nullish(value);
    default: return is_callable(value);
  }
}

static inline Code *code_of_frame(const Frame *frame) {
  return callee_of(frame)->object.cell.type == CELL_CLOSURE ? function_code(callee_of(frame)) : NULL;
}

// loader.c

unsigned instruction_length(const Word *pc);
void load_program(Vm *vm, const Program *program);
void trace_loaded_program(Vm *vm);

#define EACH_INSTRUCTION(pc, code)                                                                         \
  for (Word *pc = (code)->start; pc < (code)->start + ((code)->info->code.end - (code)->info->code.start); \
       pc += instruction_length(pc))  // NOLINT

// run_loop.c

typedef enum { EXIT_RETURNED, EXIT_THREW, EXIT_YIELDED, EXIT_AT_STEP } Exit;

// Runs from Vm.resume, until a frame that resumes at `leave_code` ends or the run must stop.
Exit vm_run_frames(Vm *vm);

extern const Word leave_code[1];
extern const Word native_code[1];

// interpreter.c

typedef enum { NEEDS_SLOW_PATH, NEEDS_NATIVE, NEEDS_POLL, NEEDS_STEP, NEEDS_TRAP, NEEDS_TO_LEAVE } Need;

// Runs from Vm.resume up to an instruction that it cannot run alone, and leaves the top frame's pc there.
Need interpret(Vm *vm);

// out_of_line.c

// Runs the top frame's instruction if it has a fast path that needs a C call.
bool try_out_of_line(Vm *vm);

// slow_path.c

// Runs the top frame's instruction in full, and sets Vm.resume. False if it threw.
bool execute_slowly(Vm *vm);

// vm.c

// Gives whether the step needs vm_end_step.
ALWAYS_INLINE bool count_step(Vm *vm) {
  return UNLIKELY(--vm->steps_left == 0) || UNLIKELY(vm->frame <= vm->watched_frame);
}

bool vm_end_step(Vm *vm, const Word *pc);  // False if the run must stop here.

// calls.c

bool extend_stack(Vm *vm, uint32_t slots);  // Above the top frame, as far as it can. False if that changed nothing.
// Pushes a frame, and leaves `resume` and `result` to the caller. `new_target` is undefined for a call.
Value push_call(Vm *vm, Value callee, Value receiver, Value new_target, uint32_t count, const Value *arguments);
Value finish_call(Vm *vm, Value result);  // If that is VALUE_CALLING, runs the frame to its end, as vm_call does.
Value call_instruction(Vm *vm, const Word *pc, Value *registers);
Value throw_about_subject(Vm *vm, Value value, const char *predicate);

// access.c

// As vm_read and vm_set, but a getter or setter gets a frame.
Value read_or_call(Vm *vm, const Lookup *lookup, Value receiver);
Value write_or_call(Vm *vm, const Lookup *lookup, Value value, Value receiver, Addition addition, OnFailure on_failure);
void lookup_counted(Vm *vm, Value target, Key key, Lookup *lookup);  // Of the chain of anything not nullish.
void count_lookup(Model *model, const Object *first, const Lookup *lookup);
Value throw_nullish_access(Vm *vm, Value target, Value key, bool is_store);
Value write_own(Vm *vm, const Lookup *own, Value value, OnFailure on_failure);  // A writable data property.
Value finish_write(Vm *vm, const Lookup *lookup, Value value, Value receiver, OnFailure on_failure);

// The rest of a [[HasProperty]].
static inline Value lookup_has(Vm *vm, const Lookup *lookup) {
  if (lookup->state != PROPERTY_EXOTIC) return boolean_value(lookup->state != PROPERTY_ABSENT);
  return methods_of(vm, lookup->holder)->has_property(vm, lookup->holder, lookup->key);
}

// errors.c

Value fail(Vm *vm, OnFailure on_failure, const char *format, ...);  // VALUE_FALSE, or a TypeError.

// define.c

PropertyDescriptor describe_property(Vm *vm, const Lookup *own);
Value ordinary_define_own_property(Vm *vm, Object *object, Key key, const PropertyDescriptor *descriptor,
                                   OnFailure on_failure);
Value refuse_redefinition(Vm *vm, Key key, OnFailure on_failure);
Value refuse_extension(Vm *vm, Key key, OnFailure on_failure);

// exotic_objects.c

Value array_write_length(Vm *vm, Array *array, Value value, OnFailure on_failure);
bool is_past_fixed_length(Vm *vm, Object *object, Key key);

// operators.c

Value binary_operation(Vm *vm, Opcode opcode, Value left, Value right);  // Never a _K opcode. Comparisons too.

// literals.c

Value literal_evaluate(Vm *vm, Literal *literal);
Value literal_template(Vm *vm, Literal *literal);
void array_append(Vm *vm, Array *array, Value value);

// functions.c

ALWAYS_INLINE Function *closure_new(Vm *vm, Code *code, FixedArray *context) {
  Function *function = object_allocate(&vm->model, code->function_map, code->function_map->object_size);
  if (code->info->kind == FUNCTION_BASE_CONSTRUCTOR || code->info->kind == FUNCTION_DERIVED_CONSTRUCTOR)
    function->object.cell.flags |= FUNCTION_IS_CLASS;
  function->code = code;
  function->context = context;
  function->name = code->name;
  function->initial_map = NULL;
  function->prototype = VALUE_HOLE;
  return function;
}

void make_function_maps(Vm *vm);
Value class_start(Vm *vm, Function *constructor, Value superclass);
Value class_define_method(Vm *vm, Object *home, Key key, Value method);
void class_finish(Vm *vm, Function *constructor, bool has_computed_keys);
void gather_arguments(Vm *vm, Frame *frame, Value *arguments, Value *rest);
void alias_argument(Vm *vm, Arguments *arguments, Value context, uint32_t index, uint32_t slot);

// variables.c

Value throw_uninitialized(Vm *vm, Key name);
Value context_variable_name(Vm *vm, const FixedArray *context, int32_t slot);
Value script_store(Vm *vm, ScriptVariable *variable, Value value);
Value global_load(Vm *vm, Site *site, bool may_be_absent);
Value global_store(Vm *vm, Site *site, Value value);
Value global_declare(Vm *vm, Key name, Value function);
// As a script starts: its `let`, `const` and class variables hide the globals that earlier scripts meant by those
// names.
void declare_lexicals(Vm *vm, const Code *script);
Held global_held(Vm *vm, Key name);
void global_will_change(Vm *vm, Key name, Value old, Value value);  // The hole stands for its deletion.

// for_in.c

enum { FOR_IN_OBJECT, FOR_IN_KEYS, FOR_IN_INDEX, FOR_IN_MAP };

bool for_in_start(Vm *vm, Value *state, Value subject);
Value for_in_next(Vm *vm, Value *state);  // The hole when it is done.

// iteration.c

static inline bool is_iterator_next(Value next, InstanceType type) {
  if (!is_object(next) || as_object(next)->cell.type != CELL_NATIVE) return false;
  const Native *native = function_native(as_function(next));
  return (native->flags & NATIVE_ITERATOR_NEXT) && native->variant == type;
}

// Is `next` the built-in method that Vm.step_iterator stands for, on this iterator?
static inline bool is_built_in_iterator(Value iterator, Value next) {
  return is_object(iterator) && is_iterator_next(next, type_of_object(as_object(iterator)));
}

#endif
