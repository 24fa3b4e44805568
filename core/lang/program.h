// Invariant: a Program is plain data. It holds no heap value, and its parts name each other by index.
//
// Offsets and lines count through all the files, as source.h says. Each file is a script, and all share one global
// scope.
#ifndef SHAPELAB_LANG_PROGRAM_H
#define SHAPELAB_LANG_PROGRAM_H

#include "lang/bytecode.h"
#include "lang/source.h"
#include "math/functions.h"

enum { NO_INDEX = -1 };

typedef enum {
  CONSTANT_UNDEFINED,
  CONSTANT_NULL,
  CONSTANT_FALSE,
  CONSTANT_TRUE,
  CONSTANT_HOLE,
  CONSTANT_NUMBER,  // A Smi if it fits one.
  CONSTANT_STRING,
} ConstantType;

// A program's constants start with those that have no contents, each at the index of its type.
enum { FIXED_CONSTANT_COUNT = 5 };
_Static_assert((int)CONSTANT_NUMBER == FIXED_CONSTANT_COUNT && CONSTANT_STRING > CONSTANT_NUMBER,
               "The others come first");

typedef struct {
  ConstantType type;
  uint32_t length;
  const char *chars;  // WTF-8, with a zero byte after it.
  double number;
} Constant;

typedef enum { SITES_NAMED, SITES_KEYED, SITES_BUILDING, SITES_CALL, SITES_GLOBAL } SiteFamily;

// The second column is V8's name for the feedback slot, where %DebugPrint lists it among the property accesses.
// clang-format off
#define SITE_KINDS(X)                                               \
  X(GET_NAMED, "LoadProperty", NAMED)                               \
  X(SET_NAMED, "SetNamed", NAMED)                                   \
  X(DEFINE_NAMED, "DefineNamedOwn", NAMED)                          \
  X(GET_KEYED, "LoadKeyed", KEYED)                                  \
  X(HAS_KEYED, "HasKeyed", KEYED)                                   \
  X(SET_KEYED, "SetKeyed", KEYED)                                   \
  X(DEFINE_KEYED, "DefineKeyedOwn", BUILDING)                       \
  X(DEFINE_IN_LITERAL, "DefineKeyedOwnPropertyInLiteral", BUILDING) \
  X(CLONE, "CloneObject", BUILDING)                                 \
  X(CALL, "Call", CALL)                                             \
  X(GET_GLOBAL, "LoadGlobal", GLOBAL)                               \
  X(SET_GLOBAL, "StoreGlobal", GLOBAL)
// clang-format on

#define AS_SITE_KIND(kind, name, family) SITE_##kind,
typedef enum { SITE_KINDS(AS_SITE_KIND) } SiteKind;

#define AS_SITE_FAMILY(kind, name, family) SITES_##family,

static inline SiteFamily site_family(SiteKind kind) {
  static const uint8_t families[] = {SITE_KINDS(AS_SITE_FAMILY)};
  return families[kind];
}

static inline bool site_lists_maps(SiteKind kind) {
  return site_family(kind) != SITES_CALL && site_family(kind) != SITES_GLOBAL;
}

// A feedback slot. Instructions share one where V8's do. A function's sites stand in V8's order.
typedef struct {
  SiteKind kind;  // DEFINE_KEYED serves class fields with SITE_DEFINE_KEYED, and literals with SITE_DEFINE_IN_LITERAL.
  int32_t function;
  int32_t name;  // A constant, for named and global sites. Never an array index.
  bool is_strict;
  uint32_t line;
  Span span;  // Of the access, such as `o.x`. For a call, of the callee; for `instanceof`, of its right side. Empty for
              // a slot that no instruction uses.
  int32_t for_in_state;  // For `o[key]` with the key of a for-in loop around it: that loop's first register; or 0.
} SiteInfo;

typedef enum {
  ITEM_COMPUTED,  // Filled in by a later instruction.
  ITEM_CONSTANT,  // The hole is an elision.
  ITEM_LITERAL,   // A nested literal. One that is not wholly constant is ITEM_COMPUTED, with its own instruction.
} ItemType;

typedef struct {
  int32_t key;  // A string or number constant, in an object.
  ItemType type;
  int32_t value;  // A constant or a literal.
} LiteralItem;

typedef enum { LITERAL_OBJECT, LITERAL_ARRAY, LITERAL_TEMPLATE } LiteralType;

// An object lists its static part in source order, with repeats, and with an ITEM_COMPUTED for each accessor.
// A template lists its cooked strings and then its raw ones.
typedef struct {
  LiteralType type;
  uint32_t line;  // Of its opening bracket. A nested constant has no instruction to say so.
  uint32_t first_item;
  uint32_t item_count;
  uint32_t entry_count;  // An object's entries, but for `__proto__: v` and index keys after the static part.
  bool has_null_prototype;
  bool has_spread;  // More items follow those listed, so the array gets a store of its own.
} LiteralInfo;

typedef enum {
  FUNCTION_SCRIPT,
  FUNCTION_NORMAL,
  FUNCTION_ARROW,
  FUNCTION_METHOD,  // Also accessors and field initializers.
  FUNCTION_BASE_CONSTRUCTOR,
  FUNCTION_DERIVED_CONSTRUCTOR,  // `this` starts as the hole; the code checks what it returns.
} FunctionKind;

static inline bool function_is_class(FunctionKind kind) {
  return kind == FUNCTION_BASE_CONSTRUCTOR || kind == FUNCTION_DERIVED_CONSTRUCTOR;
}

typedef struct {
  FunctionKind kind;
  bool is_strict;
  int32_t name;           // A string constant: its `name` property.
  int32_t inferred_name;  // A string constant for stack traces and views, such as "Point.move"; or NO_INDEX.
  uint32_t length;
  uint32_t parameter_count;  // Without a rest parameter.
  uint32_t register_count;
  uint32_t expected_properties;  // For slack tracking, as counted: 0 stays 0.
  uint32_t v8_length;            // An estimate of its length in V8's bytecode, which sets its warm-up budget.
  uint32_t line;
  Span code;        // In words. Functions do not overlap.
  Span statements;  // The part of `code` from the first statement that makes a step to the end of the last.
  Span source;      // What toString gives.
} FunctionInfo;

// Where an instruction that can throw or call came from. Sorted by `code`.
typedef struct {
  uint32_t code;
  uint32_t offset;
  // A string constant: how V8 names the callee or iterable in "a.b is not a function"; or NO_INDEX.
  int32_t subject;
} Position;

// The first row whose span holds the throwing instruction applies.
typedef struct {
  Span code;
  uint32_t target;
  int32_t exception_register;
} Handler;

typedef enum { IN_REGISTER, IN_CONTEXT, IN_SCRIPT, IN_GLOBAL } Storage;

// Top-level let, const and class variables that a function or another script may use are IN_SCRIPT; top-level var and
// function, IN_GLOBAL.
typedef struct {
  int32_t name;  // A string constant.
  Storage storage;
  int32_t index;  // Its register or slot.
  bool is_const;
  bool is_internal;  // The compiler made it up.
  uint32_t line;
  uint32_t valid_from;  // Its register holds junk until the code has passed this point.
} VariableInfo;

typedef struct {
  int32_t parent;  // The scope around it, in this function or an outer one; or NO_INDEX.
  int32_t function;
  uint32_t first_variable;
  uint32_t variable_count;
  uint32_t context_slots;    // With none, it makes no context.
  int32_t context_register;  // Or NO_REGISTER.
  Span code;                 // Where its variables, and its context register, can be read.
} ScopeInfo;

// A statement or a loop test. A compound statement's span is its head alone.
typedef struct {
  Span span;
  uint32_t line;
  uint32_t last_line;
} StepInfo;

typedef struct {
  Source source;
  LIST(Word) code;
  LIST(Constant) constants;
  LIST(FunctionInfo) functions;  // The files' scripts come first, in their order.
  LIST(SiteInfo) sites;
  LIST(LiteralInfo) literals;
  LIST(LiteralItem) items;
  LIST(Position) positions;
  LIST(Handler) handlers;
  LIST(ScopeInfo) scopes;
  LIST(VariableInfo) variables;
  LIST(StepInfo) steps;
  uint32_t script_slots;
  uint32_t line_count;
} Program;

typedef struct {
  const char *name;  // Without the %.
  uint32_t argument_count;
} RuntimeFunctionInfo;

typedef struct {
  Source source;
  bool is_typescript;
  bool assigns_class_fields;  // TypeScript's `useDefineForClassFields: false`.
  bool has_steps;             // Emit STEP instructions.
  bool steps_at_calls;        // One of them starts each function.
  bool tracks_script_lets;    // Every top-level `let` is IN_SCRIPT, even if no function uses it.
  const MathLibrary *math;    // For folding a power of constants.
  bool clones_lone_rest;      // `{ ...copy }` as a pattern makes a clone.
  bool merges_repeated_keys;  // A key repeated in a literal's static part is one entry, with the last value.
  const RuntimeFunctionInfo *runtime_functions;
  uint32_t runtime_function_count;
} CompileOptions;

typedef enum { COMPILE_SYNTAX_ERROR, COMPILE_UNSUPPORTED, COMPILE_LIMIT, COMPILE_TYPES_IN_JAVASCRIPT } CompileFault;

typedef struct {
  CompileFault fault;
  const SourceFile *file;
  Span span;
  Text message;
} CompileError;

// The program lives in `memory`. On failure, fills in the error and gives false.
bool compile(Memory *memory, const CompileOptions *options, Program *program, CompileError *error);

#endif
