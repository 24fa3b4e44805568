// Invariant: a call from JavaScript to JavaScript pushes a Frame; it does not recurse in C.
//
// A native gets a Frame too. It has two ways to call back:
//   - vm_call nests in C. Cells that exist stay put meanwhile, so the native's pointers hold. But pausing in there
//     is slow, and a loop of such calls must free its garbage with heap_collect_since.
//   - `return vm_call_and_resume(...)` leaves C. The native is then called again with the same Frame, `is_resumed`, and
//     the result in native_result. Cells may have moved, so what it needs goes in native_state.
#ifndef SHAPELAB_VM_RUNTIME_CALLS_H
#define SHAPELAB_VM_RUNTIME_CALLS_H

#include "vm/vm.h"

typedef Value NativeFunction(Vm *vm, Frame *call);

enum {
  NATIVE_CONSTRUCTOR = 1,
  NATIVE_ITERATOR_NEXT = 2,  // Its variant is the InstanceType of the iterators that Vm.step_iterator steps for it.
  NATIVE_BOUND = 4,          // Its context is laid out as below.
  NATIVE_UNSUPPORTED = 8,    // Stands for a global that we do not have: reading an absent property of it refuses.
};

// In place of flags: the interpreter runs its commonest case itself, in fast_paths/natives.h.
typedef enum {
  NOT_IN_LOOP = 0,
  IN_LOOP_FLOOR = 0x10,
  IN_LOOP_ABS = 0x20,
  IN_LOOP_SQRT = 0x30,
  IN_LOOP_CODE_UNIT = 0x40,
  IN_LOOP_MIN = 0x50,
  IN_LOOP_MAX = 0x60,
  IN_LOOP_IMUL = 0x70,
  IN_LOOP_PUSH = 0x80,
  IN_LOOP_POP = 0x90,
  IN_LOOP_TYPED_LENGTH = 0xA0,
} LoopNative;

enum { IN_LOOP_MASK = 0xF0 };

enum { FUNCTION_IS_CLASS = FIRST_TYPE_FLAG, FUNCTION_IS_INLINED = FIRST_TYPE_FLAG << 1 };  // Of a function's cell.

enum { BOUND_TARGET, BOUND_LENGTH, BOUND_THIS, BOUND_ARGUMENTS };

typedef struct Native {
  const char *name;
  NativeFunction *function;
  uint8_t length;
  uint8_t variant;  // Tells apart the natives that share a function.
  uint8_t flags;
} Native;

static inline const Native *function_native(const Function *function) { return function->code; }
static inline LoopNative loop_native_of(const Native *native) { return native->flags & IN_LOOP_MASK; }
static inline Code *function_code(const Function *function) { return function->code; }

static inline Function *callee_of(const Frame *call) { return as_function(call->registers[CALLEE_REGISTER]); }
static inline unsigned variant_of(const Frame *call) { return call->native->variant; }
static inline Value receiver_of(const Frame *call) { return call->registers[THIS_REGISTER]; }
static inline Value *arguments_of(const Frame *call) { return call->registers + FIRST_PARAMETER_REGISTER; }

static inline Value argument(const Frame *call, uint32_t index) {
  return index < call->count ? arguments_of(call)[index] : VALUE_UNDEFINED;
}

// A native has no `this` while it constructs, so that register holds new.target.
static inline Value new_target_of(const Frame *call) {
  return call->is_construct ? receiver_of(call) : VALUE_UNDEFINED;
}

// Nor has it a context register.
static inline Value native_result(const Frame *call) { return call->registers[CONTEXT_REGISTER]; }

enum { MAX_NATIVE_STATE = 12 };

// Registers that are the native's own, and that the collector updates. They start undefined.
static inline Value *native_state(Frame *call, uint32_t count) {
  Value *state = arguments_of(call) + call->count;
  while (call->top < state + count) *call->top++ = VALUE_UNDEFINED;
  return state;
}

// Where a closure's frame is in the loaded code. One that is just starting may be at its function's stub instead.
static inline const Word *frame_pc(const Frame *frame) {
  const Code *code = function_code(callee_of(frame));
  return frame->pc == code->stub ? code->start : frame->pc;
}

Function *native_new(Vm *vm, const Native *native, String *name);
void name_function(Vm *vm, Function *function, Key key, NamePrefix prefix);
bool is_constructor(Value value);

// The arguments may be slots of a store: boxes are opened, and holes become undefined.
Value vm_call(Vm *vm, Value callee, Value receiver, uint32_t count, const Value *arguments);
Value vm_construct(Vm *vm, Value callee, Value new_target, uint32_t count, const Value *arguments);
Value vm_call_and_resume(Vm *vm, Value callee, Value receiver, uint32_t count, const Value *arguments);
Value vm_construct_and_resume(Vm *vm, Value callee, Value new_target, uint32_t count, const Value *arguments);

// The root for what a built-in constructor makes when it is called with this new.target (undefined for itself).
Map *vm_map_for_new_target(Vm *vm, Function *constructor, Value new_target);

#endif
