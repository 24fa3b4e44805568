// Invariant: a loaded program is one block outside the moving heap, and its instructions reach their constants,
// sites and variables by distance from themselves. A register operand is a distance from the frame's first register.
//
// A function's feedback is its sites, and the feedback bits of its operators. All closures of one function share it.
#ifndef SHAPELAB_VM_CODE_H
#define SHAPELAB_VM_CODE_H

#include "lang/program.h"
#include "model/object.h"
#include "vm/opcodes.h"

// The vm's bits of an instruction's head.
enum {
  FEEDBACK_NUMBER = 1 << 9,   // The operator has met HeapNumbers,
  FEEDBACK_STRING = 1 << 10,  // or strings;
  FEEDBACK_OBJECT = 1 << 11,  // this one stands for objects in `===`, and for oddballs in arithmetic.
  FEEDBACK_ANY = FEEDBACK_NUMBER | FEEDBACK_STRING | FEEDBACK_OBJECT,
  FEEDBACK_SMI = 0,
  FEEDBACK_ODDBALL = FEEDBACK_NUMBER | FEEDBACK_OBJECT,
  FEEDBACK_BOOLEAN = FEEDBACK_NUMBER | FEEDBACK_STRING,  // Or numbers, under `==`. With one more bit, symbols.
  FEEDBACK_OBJECT_OR_NULLISH = FEEDBACK_STRING | FEEDBACK_OBJECT,
};

static inline Word feedback_of(const Word *pc) { return *pc & FEEDBACK_ANY; }

static inline bool feedback_takes_strings(const Word *pc) {
  return feedback_of(pc) == FEEDBACK_STRING || feedback_of(pc) == FEEDBACK_ANY;
}

#define CACHE_STATES(X) X(UNINITIALIZED) X(MONOMORPHIC) X(POLYMORPHIC) X(HOMOMORPHIC) X(MEGAMORPHIC)
#define AS_CACHE_STATE(name) CACHE_##name,
typedef enum { CACHE_STATES(AS_CACHE_STATE) } CacheState;

typedef enum {
  BY_TOO_MANY_MAPS,
  BY_ANOTHER_PLACE,
  BY_DICTIONARY_MISS,
  BY_SECOND_KEY,
  BY_ODD_KEY,
  BY_UNCACHEABLE_ACCESS
} MegamorphicCause;

enum {
  MAX_POLYMORPHISM = 4,                         // V8: --max-valid-polymorphic-map-count.
  MAX_CACHE_ENTRIES = 2 * MAX_POLYMORPHISM - 1  // Deprecated maps stay listed.
};

// What to do for a receiver with a given map.
// clang-format off
#define HANDLERS(X)                                                                                                \
  X(SLOW)                 /* The runtime does it. */                                                                \
  X(FIELD) X(BACKING_FIELD) X(CONSTANT) X(PROTOTYPE_FIELD) X(ABSENT) X(ARRAY_LENGTH) X(STRING_LENGTH) X(DICTIONARY) \
  X(ACCESSOR) X(STORE_FIELD) X(FILL_FIELD) X(ADD_FIELD)                                                             \
  X(CLONE) X(ELEMENT) X(WIDEN_ELEMENTS) /* To the kind of `target`, first. */
// clang-format on

#define AS_HANDLER(name) HANDLER_##name,
typedef enum { HANDLERS(AS_HANDLER) } HandlerKind;

typedef struct {
  Map *guard;  // `map` while the handler is known to hold; NULL when a new epoch has disarmed it.
  uint8_t handler;
  uint8_t representation;  // Of the field; for elements, the kind.
  uint16_t offset;         // In bytes, in the object or its property array.
  uint8_t plain_tags;      // A bit for each Tag of value that a store just writes at that offset in the object.
  bool is_in_object;
  bool allows_holes;
  bool allows_out_of_bounds;
  Map *map;
  union {
    Object *holder;
    Map *target;  // The receiver's map after a store.
  };
  uint32_t epoch;
  bool is_fragile;        // It relies on prototypes, a transition or a Double field.
  bool expects_own;       // For a dictionary: it misses unless the receiver itself has the property.
  bool is_outside_guard;  // Its map was already deprecated when its function was optimised.
  Value value;            // A constant, an accessor's function, or the type of the field stored to.
} CacheEntry;

typedef enum { STORE_PLAIN, STORE_COPYING, STORE_GROWING } StoreMode;

// What a call site still takes for granted about the arguments of a built-in. V8: SpeculationMode.
typedef enum { SPECULATES, SPECULATES_PAST_BOUNDS, NEVER_SPECULATES } Speculation;

typedef struct Code Code;
typedef struct InlinedBuiltin InlinedBuiltin;
typedef struct ScriptVariable ScriptVariable;

typedef struct Site {
  CacheEntry first;
  Key name;  // At a keyed site, the one name that it has met; or the hole.
  uint64_t hits;
  uint8_t state;
  uint8_t entry_count;
  uint8_t store_mode;
  uint8_t stub_kind;  // A SiteKind: its key in the stub cache.
  bool is_listed_fragile;
  bool searches_dictionaries;     // A megamorphic keyed site does that itself, and never misses on one.
  CacheEntry *more;               // The entries after the first.
  uint64_t misses;                // While it was warm.
  Value target;                   // At a call: the one callee that it has met, or the hole.
  uint8_t held;                   // At a store to a global: what that had Held, when last seen.
  uint8_t speculation;            // At a call.
  uint32_t index;                 // At a global: where the name was last found in the dictionary.
  bool watches_target;            // A call that is warm, and has met one function at the most.
  bool is_guarded;                // Its function is optimised, and a miss here undoes that.
  bool migrates;                  // That guard migrates a deprecated receiver.
  uint32_t constant_map;          // The id of a constant receiver's map, for which that code was compiled too; or 0.
  const Code *target_code;        // At a call that has met several closures, all of this function; or NULL.
  const InlinedBuiltin *inlined;  // At a call: what that code has in place of its callee; or NULL.
  AllocationSite allocation;
  ScriptVariable *lexical;  // At a global: the `let`, `const` or class with which a later script has hidden it.
  struct Site *next_fragile;
  Code *code;
  const SiteInfo *info;
} Site;

static inline CacheEntry *site_entry(Site *site, unsigned index) {
  return index ? &site->more[index - 1] : &site->first;
}

typedef struct StubCache StubCache;

typedef struct {
  const LiteralInfo *info;
  Code *code;
  Object *boilerplate;
  bool has_run_warm;
  bool has_nested;
  bool is_flat;  // Its boilerplate, and an array's store, can be copied slot for slot.
  AllocationSite allocation;
} Literal;

typedef enum { TIER_COLD, TIER_WARM, TIER_OPTIMIZED } Tier;
typedef enum { NO_COMPILER, COMPILER_MAGLEV, COMPILER_TURBOFAN } Compiler;

typedef struct {
  Compiler compiler;
  bool is_asked;  // By a % native, and not by a spent budget.
} Request;

typedef struct {
  const Word *first;
  const Word *last;
} Stretch;

// V8's words, and whether it depends on the moment of optimising.
// clang-format off
#define DEOPT_REASONS(X)                                                           \
  X(WRONG_MAP, "wrong map", false)                                                 \
  X(SMI, "Smi", false)                                                             \
  X(WRONG_NAME, "wrong name", false)                                               \
  X(NOT_A_SMI, "not a Smi", false)                                                 \
  X(NOT_A_NUMBER, "not a Number", false)                                           \
  X(OUT_OF_BOUNDS, "out of bounds", false)                                         \
  X(NOT_AN_INDEX, "not an array index", false)                                     \
  X(LOST_PRECISION_OR_NAN, "lost precision or NaN", false)                         \
  X(HOLE, "hole", false)                                                           \
  X(WRONG_CALL_TARGET, "wrong call target", false)                                 \
  X(OVERFLOW, "overflow", false)                                                   \
  X(LOST_PRECISION, "lost precision", false)                                       \
  X(MINUS_ZERO, "minus zero", false)                                               \
  X(DIVISION_BY_ZERO, "division by zero", false)                                   \
  X(NOT_A_NUMBER_OR_ODDBALL, "not a Number or Oddball", false)                     \
  X(NOT_A_HEAP_NUMBER, "not a heap number", false)                                 \
  X(NOT_A_STRING, "not a String", false)                                           \
  X(NOT_AN_OBJECT, "not a JavaScript object", false)                               \
  X(WRONG_FIELD_MAP, "wrong map", false)                                           \
  X(WRONG_INSTANCE_TYPE, "wrong instance type", false)                             \
  X(NOT_AN_OBJECT_OR_NULLISH, "not a JavaScript object, Null or Undefined", false) \
  X(NOT_A_DOUBLE, "not a Number", false)                                           \
  X(NOT_A_KEY, "not a String", false)                                              \
  X(NOT_A_SYMBOL, "not a Symbol", false)                                           \
  X(NOT_A_NUMBER_OR_BOOLEAN, "not a Number or Boolean", false)                     \
  X(NOT_INT32, "not int32", false)                                                 \
  X(UNEXPECTED_NAME, "unexpected name in keyed access", false)                     \
  X(WRONG_VALUE, "wrong value", false)                                             \
  X(ARRAY_SHRANK, "out of bounds", false)                                          \
  X(LENGTH_CHANGED, "the array length changed", false)                             \
  X(TOO_LONG, "length is greater than the maximum for fast elements array", false) \
  X(NO_INITIAL_ELEMENT, "no initial element", false)                               \
  X(WRONG_CLOSURE, "wrong feedback cell", false)                                   \
  X(UNSEEN_INSTANCEOF, "Insufficient type feedback for instanceof", true)          \
  X(UNSEEN_GLOBAL, "Insufficient type feedback for generic global access", true)   \
  X(UNSEEN_ARRAY, "Insufficient type feedback for array literal", true)            \
  X(UNSEEN_OBJECT, "Insufficient type feedback for object literal", true)          \
  X(UNSEEN_NAMED, "Insufficient type feedback for generic named access", true)     \
  X(UNSEEN_KEYED, "Insufficient type feedback for generic keyed access", true)     \
  X(UNSEEN_BINARY, "Insufficient type feedback for binary operation", true)        \
  X(UNSEEN_UNARY, "Insufficient type feedback for unary operation", true)          \
  X(UNSEEN_COMPARE, "Insufficient type feedback for compare operation", true)      \
  X(UNSEEN_FOR_IN, "Insufficient type feedback for for-in", true)                  \
  X(VALUE_MISMATCH, "value mismatch", true)                                        \
  X(CONST_LET_CHANGED, "const tracking let constness invalidated", true)           \
  X(UNSEEN_CALL, "Insufficient type feedback for call", true)                      \
  X(UNSEEN_CONSTRUCT, "Insufficient type feedback for construct", true)
// clang-format on

#define AS_DEOPT_REASON(reason, text, is_timing) DEOPT_##reason,
typedef enum { DEOPT_REASONS(AS_DEOPT_REASON) NO_DEOPT } DeoptReason;

typedef struct {
  DependencyGroup group;
  uint32_t line;  // Of the code that took it.
  Map *map;       // NULL for a variable, and for the no-elements protector.
  Key key;        // The field, the variable, or the function whose `prototype` it is; or the hole.
} Dependency;

struct Code {
  const Word *entry;  // `start`, or `stub` when tiering.c wants to hear of the next call.
  uint32_t register_count;
  uint32_t parameter_count;
  String *name;
  Map *function_map;
  const FunctionInfo *info;
  Word *start;
  Word stub[2];
  Tier tier;
  int64_t budget;  // In bytes of V8's bytecode, before the next tier.
  int64_t work_while_warm;
  bool has_run;
  bool is_prepared;  // By %PrepareFunctionForOptimization.
  bool is_never_optimized;
  Request request;     // For its next call.
  Compiler compiler;   // Of its optimised code, or of the last that it had.
  Stretch loop;        // The loop that is all that code covers; or NULLs for the whole function.
  bool delays_maglev;  // Maglev's code has once failed a guard early.
  bool skips_maglev;   // TurboFan's code was lost through no fault of its feedback.
  bool has_failed_guard;
  bool was_asked;  // The program had it optimised, so V8 would have too.
  uint32_t deopt_count;
  LIST(Handler) handlers;
  LIST(Site *) sites;             // In V8's order.
  LIST(Dependency) dependencies;  // While it is optimised. Its guards are the sites that are `is_guarded`.
};

// A context is a FixedArray: these two, and then its variables, unboxed.
enum { CONTEXT_PARENT, CONTEXT_SCOPE, CONTEXT_FIRST_SLOT };

// What a top-level variable has held since it was initialised. It only ever moves down this list.
typedef enum { HELD_ONE_VALUE, HELD_SMIS, HELD_DOUBLES, HELD_ONE_TYPE, HELD_ANYTHING } Held;

// Would storing the value teach nothing?
static inline bool has_held(Held held, Value value) {
  return held == HELD_ANYTHING || (held == HELD_SMIS && is_smi(value)) || (held == HELD_DOUBLES && is_double(value));
}

struct ScriptVariable {
  Value value;
  Key name;
  uint8_t held;
  bool is_const;
};

// The arrays match the Program's, index for index.
typedef struct {
  const Program *program;
  Word *code;
  Value *constants;
  Site *sites;
  Literal *literals;
  Code *functions;
  ScriptVariable *variables;
  uint32_t largest_frame;  // In registers, of any function but the script.
  Table *global_changes;   // For each global that has been given another value: what it has Held.
} LoadedProgram;

typedef struct {
  Place place;
  uint32_t offset;
  int32_t subject;  // See Position.
} Location;

// `pc` points into the loaded code.
Location locate_instruction(const LoadedProgram *loaded, const Word *pc);

#endif
