// Invariant: once scopes are resolved, each name points at its variable, and each variable knows who uses it.
//
// Registers and slots are given out later, by the emitter.
#ifndef SHAPELAB_LANG_SCOPE_H
#define SHAPELAB_LANG_SCOPE_H

#include "lang/tree.h"

typedef enum {
  IS_HOISTED = 1 << 0,   // It has a value from the start of its function.
  IS_DECLARED = 1 << 1,  // By the program, which gives it its value.
  IS_OF_BLOCK = 1 << 2,  // A `var` of its name cannot pass it.
  IS_LEXICAL = 1 << 3,   // It cannot be declared twice.
  IS_READ_ONLY = 1 << 4,
} VariableTraits;

// clang-format off
#define VARIABLE_KINDS(X)                                                                       \
  X(IMPLICIT, IS_HOISTED)                /* `this`, `arguments` and the like. */                \
  X(OWN_NAME, IS_HOISTED)                /* A function expression's. */                         \
  X(VAR, IS_DECLARED | IS_HOISTED)                                                              \
  X(PARAMETER, IS_DECLARED)                                                                     \
  X(CAUGHT, IS_DECLARED)                 /* A catch clause's plain name. */                     \
  X(FUNCTION, IS_DECLARED | IS_OF_BLOCK) /* In a block. */                                      \
  X(LET, IS_DECLARED | IS_OF_BLOCK | IS_LEXICAL)                                                \
  X(CONST, IS_DECLARED | IS_OF_BLOCK | IS_LEXICAL | IS_READ_ONLY)                               \
  X(IMPORT, IS_OF_BLOCK | IS_LEXICAL | IS_READ_ONLY)                                            \
  X(HIDDEN, IS_OF_BLOCK | IS_LEXICAL | IS_READ_ONLY)
// clang-format on

#define AS_VARIABLE_KIND(name, traits) VARIABLE_##name,
typedef enum { VARIABLE_KINDS(AS_VARIABLE_KIND) } VariableKind;

#define AS_VARIABLE_TRAITS(name, traits) traits,

static inline bool variable_is(VariableKind kind, VariableTraits trait) {
  static const uint8_t traits[] = {VARIABLE_KINDS(AS_VARIABLE_TRAITS)};
  return traits[kind] & trait;
}

// The number by which V8 tells receivers apart when it shares sites. All globals have the same one.
enum { GLOBAL_NUMBER = -1 };

struct Variable {
  Name *name;
  Scope *scope;
  Variable *next;      // In its scope.
  Variable *shadowed;  // The one that its name means outside.
  VariableKind kind;
  uint32_t position;
  uint32_t bit;  // Its bit in Node.assigned, which others share.
  int32_t v8_number;
  int32_t arrives_in;  // The register that holds it when its function starts, or NO_REGISTER.
  bool is_used;
  bool is_used_here;  // By its own function, other than to declare it.
  bool is_captured;
  bool is_assigned;       // After it was initialized.
  bool is_function;       // It is given a function as its scope starts.
  bool is_written_first;  // A `var` whose first value nobody can see.
  // For a private name:
  uint8_t entry_kinds;  // A bit for each EntryKind declared.
  bool is_static;
  Node *brand;
  Node *setter;
  // The emitter's:
  bool is_initialized;  // Certainly, at the code being generated in its own function.
  Storage storage;
  int32_t index;
  int32_t copy;  // A register that also holds it, if it is captured and never changes; or NO_REGISTER.
  int32_t info;
};

struct Scope {
  Scope *parent;
  Function *function;
  Variable *first;
  Variable *last;
  Scope *inner;  // The last scope directly inside it, in the same function.
  Scope *sibling;
  uint32_t loop_temporaries;  // V8 gives each for-in and for-of inside it a local of its function.
  bool is_for_each;           // V8 has a second copy of its variables, for their dead zone.
  bool is_switch;             // Its code can be entered after a declaration.
  bool guards_names;          // It holds parameters, which the scope inside cannot declare with `let`.
  // The emitter's:
  int32_t info;
  int32_t context;  // The register of the innermost context.
  uint32_t context_depth;
  bool has_context;
};

typedef struct {
  Compiler *compiler;
  Scope *scope;
  bool is_strict;
  uint32_t variable_count;
} Resolver;

// resolve.c
void resolve_scopes(Compiler *compiler, Function *scripts);

// scope.c
Scope *scope_open(Resolver *resolver, Function *function);
void scope_close(Resolver *resolver);
void check_name(Resolver *resolver, const Node *name, bool is_written);
Variable *declare(Resolver *resolver, Node *name, VariableKind kind);
void declare_pattern(Resolver *resolver, Node *pattern, VariableKind kind);
void declare_statements(Resolver *resolver, Node *statements);
void declare_parameters(Resolver *resolver, Function *function);
void declare_body(Resolver *resolver, Function *function);
void declare_implicit(Resolver *resolver, Function *function);
void declare_class(Resolver *resolver, Class *class);
void check_var(Resolver *resolver, const Node *name);  // That no block on its way out has the same name.
void number_variables(const Function *function);

// The name that a parameter's register can hold from the start, or NULL if it is a pattern.
Node *parameter_name(Node *parameter);

static inline bool is_top_level(const Variable *variable) { return !variable->scope->parent; }
static inline bool is_lexical(VariableKind kind) { return variable_is(kind, IS_LEXICAL); }

static inline bool has_entry_kind(const Variable *private_name, EntryKind kind) {
  return private_name->entry_kinds >> kind & 1;
}

#endif
