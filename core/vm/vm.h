// Invariant: a function that can fail gives VALUE_EXCEPTION, NULL or false, and the Vm holds the reason.
//
// A run is a queue of jobs, and advances in slices. A slice ends by returning, with nothing left on the C stack. Under
// a built-in it cannot, so there the host is called, and may suspend the stack.
#ifndef SHAPELAB_VM_VM_H
#define SHAPELAB_VM_VM_H

#include "model/elements.h"
#include "vm/code.h"
#include "vm/jobs.h"

enum {
  MAX_CALL_DEPTH = 10400,  // About what Node allows.
  // C calls that come back to JavaScript or walk nested data go as deep, if the host has more stacks to put them on.
  NESTING_PER_STACK = 100,
  NESTING_ON_ONE_STACK = 400,
  MAX_STACK_OVERFLOWS = 5000,  // Recursion that retries after each one may take for ever, and finishes no step.
  STACK_SLOTS = 160 * 1024,
  MAX_OUTPUT_BYTES = 32 << 20,  // The host ends a run that writes more, and shows none of that write.
};

enum { ZONE_NAME_SIZE = 64 };

typedef enum { STREAM_OUT, STREAM_ERROR } Stream;

typedef struct {
  void *context;
  void (*write)(void *context, Stream stream, const char *bytes, size_t length);  // WTF-8.
  double (*now)(void *context);                                                   // Milliseconds since 1970.
  void (*grant_work)(void *context);  // `work_left` has run out: adds to it, or halts the run.
  void (*pause)(void *context);       // At `stop_step`, under a C call: calls vm_aim, or halts the run.
  void (*deepen)(void *context, void (*body)(void *argument), void *argument);  // On another stack. May be NULL.
  double (*zone_at)(void *context, double time, char *name);                    // As ShapelabHost.time_zone.
} VmHost;

// One call, of a closure or a native. See bytecode.h for its registers.
typedef struct {
  const Word *pc;  // The instruction that it is running, or waiting on.
  Value *registers;
  Value *top;                   // The end of its registers.
  const Word *resume;           // Where its caller goes on,
  Value *result;                // and where the caller wants the result.
  uint32_t count;               // Of arguments.
  const struct Native *native;  // These two are a native's: what it is,
  uint32_t line;                // and where it was called.
  bool is_construct;
  bool is_joining;  // Only `join` sets or reads it.
  bool is_resumed;  // A native that has asked for a call before.
} Frame;

typedef enum {
  RUN_YIELDED,  // The slice is spent.
  RUN_AT_STEP,  // It has finished step `stop_step`.
  RUN_FINISHED,
  RUN_FROZEN,       // As RUN_AT_STEP, but inside a C call. This and the rest cannot go on, and keep their frames.
  RUN_THREW,        // Nothing caught `exception`.
  RUN_UNSUPPORTED,  // `exception` is the message.
  RUN_OUT_OF_STEPS,
  RUN_OUT_OF_WORK,  // Built-ins spent `work_left`.
  RUN_OUT_OF_HEAP,
  RUN_OUT_OF_OVERFLOWS,
  RUN_STOPPED,  // By the host, through vm_halt.
} RunStatus;

typedef enum { ITERATE_VALUES, ITERATE_KEYS, ITERATE_ENTRIES } IterationKind;

// An iterator of an array, string, Map or Set.
typedef struct {
  Object object;
  Value source;  // Undefined once it is done.
  Value kind;    // An IterationKind.
  Value index;   // These two are plain 32-bit numbers.
  Value order;
} Iterator;

// Pointers only: the collector traces them as one run. The built-ins set those that vm_init leaves NULL.
typedef struct {
  Object *global;
  Object *library_state;  // A dictionary with no prototype, for what built-ins keep between calls.
  Map *function_maps[FUNCTION_DERIVED_CONSTRUCTOR + 1];  // By FunctionKind, for strict code.
  Map *sloppy_function_map;
  Map *strict_arguments_map;
  Map *sloppy_arguments_map;
  Map *aliased_arguments_map;
  Map *primitive_maps[4];  // By Primitive: they lead a cache to the prototype.
  Map *nullish_maps[2];    // Of undefined and null, which only a cache lists.
  Symbol *error_stack;     // Keys an error's first field, which holds its stack text.

  Function *primitive_constructors[4];  // By Primitive. The initial map of each makes wrappers.
  Function *error_constructors[ERROR_TYPE_COUNT];
  Object *math;
  Object *data_view_prototype;
  Function *array_values;  // Array.prototype.values
  Map *array_iterator_map;
  Map *string_iterator_map;
  Map *map_iterator_map;
  Map *set_iterator_map;
  Function *array_buffer;
  Function *typed_array_constructors[ELEMENTS_KIND_COUNT - INT8_ELEMENTS];
  Map *data_descriptor_map;
  Map *accessor_descriptor_map;
  Map *proxy_maps[3];  // By whether the target can be called, and constructed too.
  Map *revocable_map;
  Map *regexp_map;
  Map *match_map;  // These three are of arrays with named fields.
  Map *match_with_indices_map;
  Map *match_indices_map;
  Map *match_iterator_map;
  String *last_subject;  // Of the last successful match.
  String *last_input;    // RegExp.input.
} VmRoots;

typedef enum { PRIMITIVE_STRING, PRIMITIVE_NUMBER, PRIMITIVE_BOOLEAN, PRIMITIVE_SYMBOL } Primitive;

typedef struct InternalMethods InternalMethods;

struct Vm {
  union {  // A Model starts with its Heap.
    Heap heap;
    Model model;
  };
  Frame *frame;                // The running one.
  const Word *resume;          // Where it goes on. Its own pc may still be at the call that has just returned.
  int32_t steps_left;          // Before the next one that needs attention.
  const Frame *watched_frame;  // The next step in this frame, or in one below it, needs attention too.
  Value *stack_limit;          // Slots from here on have never been used, or were cleared by the last collection.
  Frame *last_frame;
  Value new_target;  // Of the construct call that is starting.

  Value discarded;  // Takes a result that nothing reads.

  Frame *frames;  // frames[0] stands for the host, and the running job's is next.
  Value *stack;
  uint32_t nesting;
  uint32_t stack_overflows;

  LoadedProgram loaded;
  StubCache *stub_cache;
  Site *fragile_sites;  // Those with a handler that a new epoch must disarm.
  VmRoots roots;
  const InternalMethods *internal_methods[INSTANCE_TYPE_COUNT];  // NULL for an ordinary object.
  VmHost host;
  JobQueue jobs;

  RunStatus status;
  bool is_halted;  // The run is over: no handler catches this.
  Value exception;
  const Word *throw_pc;  // Where it was thrown, or where the run halted.

  uint64_t steps;      // Finished by the time `steps_left` reaches 0. See vm_steps.
  uint64_t stop_step;  // Set by vm_run.
  uint64_t max_steps;
  int64_t work_left;
  int32_t last_step;  // An index in Program.steps: the step that last needed attention.

  int32_t slice_left;
  ValueList installed;  // While booting: the built-in objects that are still dictionaries.

  uint64_t random_state[2];
  bool has_drawn_random;
  AllocationSite *array_site;  // While `new Array` starts at a warm site: that site.

  // Steps a built-in iterator: its value, or the hole when it is done. Set by the built-ins.
  Value (*step_iterator)(Vm *vm, Iterator *iterator);
  const struct Native *runtime_functions;

  // These three are the built-ins' too.
  Value (*new_regexp)(Vm *vm, String *source, uint32_t flags);
  struct Matcher *matcher;  // NULL until the first match.
  uint32_t cached_pattern_bytes;

  RootTracer *trace_host_roots;                                 // Or NULL.
  void (*on_statement_end)(Vm *vm, const StepInfo *statement);  // Of whoever sets `watched_frame`.
};

// The Vm must start zeroed. All it holds is in `memory`.
void vm_init(Vm *vm, Memory *memory, const Profile *profile, size_t heap_limit, VmHost host);
// Queues a job for each of the program's scripts. The program outlives the Vm. After this the model sends events.
void vm_load(Vm *vm, const Program *program);

// Runs until the end of step `stop_step` (UINT64_MAX for none), or for about `slice` loop turns and calls.
RunStatus vm_run(Vm *vm, uint64_t stop_step, int32_t slice);
void vm_aim(Vm *vm, uint64_t stop_step);  // Changes that step.

static inline uint64_t vm_steps(const Vm *vm) { return vm->steps - (uint64_t)vm->steps_left; }

// The instruction that the innermost closure is at.
const Word *vm_current_pc(const Vm *vm);

// Ends the run. Gives VALUE_EXCEPTION.
Value vm_halt(Vm *vm, RunStatus status);

// A built-in calls this as it loops over a length that the program chose. The run may pause in here, which moves no
// cell. False: the run has met a limit.
bool vm_spend_slowly(Vm *vm);
static inline bool vm_spend(Vm *vm, uint32_t work) {
  return LIKELY((vm->work_left -= work) >= 0 && !vm->heap.is_exhausted) || vm_spend_slowly(vm);
}

// Before allocating a size that the program chose. False: the run has met the heap's limit.
bool vm_reserve(Vm *vm, uint64_t bytes);

// Each level of C recursion whose depth the program chose goes through this. Too deep, it throws a RangeError.
typedef bool NestedCall(Vm *vm, void *argument);
bool vm_nest_on_new_stack(Vm *vm, NestedCall *call, void *argument);
ALWAYS_INLINE bool vm_nest(Vm *vm, NestedCall *call, void *argument) {
  bool went_well =
      LIKELY(++vm->nesting % NESTING_PER_STACK) ? call(vm, argument) : vm_nest_on_new_stack(vm, call, argument);
  vm->nesting--;
  return went_well;
}

// errors.c

// Formats as text_format does, and also %S (a String *), %k (a Key), %v (a Value, as V8's messages name it) and
// %t (a Value after its type, as in "number 1").
void vm_format(Vm *vm, Text *text, const char *format, ...);

// Each gives VALUE_EXCEPTION.
Value vm_throw(Vm *vm, Value exception);
Value vm_throw_error(Vm *vm, ErrorType type, const char *format, ...);
Value vm_throw_stack_overflow(Vm *vm);
Value vm_refuse(Vm *vm, const char *format, ...);  // Halts with RUN_UNSUPPORTED.
#define vm_type_error(vm, ...) vm_throw_error(vm, TYPE_ERROR, __VA_ARGS__)
#define vm_range_error(vm, ...) vm_throw_error(vm, RANGE_ERROR, __VA_ARGS__)

// `map` is an error constructor's root, or one derived from it. The message may be NULL.
Object *vm_new_error(Vm *vm, Map *map, String *message);
// A line for each of the innermost Error.stackTraceLimit calls, each after a newline. A new error's first field holds
// these, as a cell_value; its `stack` getter puts the heading before them.
void vm_add_call_stack(Vm *vm, Text *text);

#endif
