// Invariant: the first error sticks. Each pass then runs out quickly, and no later pass starts.
//
//   source -> lexer -> parser -> tree -> scopes -> emitter -> Program
#ifndef SHAPELAB_LANG_COMPILER_H
#define SHAPELAB_LANG_COMPILER_H

#include "lang/program.h"
#include "lang/token.h"

// A level is a bracket, an operator's operand, a statement in another, or a link in `a.b().c`.
enum { MAX_NESTING = 1000 };

typedef struct Node Node;
typedef struct Variable Variable;

// An identifier or a string. Equal ones are the same Name, except for the compiler's hidden names.
typedef struct Name {
  struct Name *next_in_bucket;
  uint32_t hash;
  uint32_t length;
  TokenType token;
  bool is_free;        // A script has used it as a global.
  int32_t index;       // Its constant, once it has one; for a tuple, whatever it stands for.
  Variable *variable;  // The innermost one of this name, while scopes are resolved.
  Node *node;          // Scratch: a literal's last entry with this key, or an enum member's value.
  char chars[];
} Name;

typedef struct {
  void *chunks;
  char *free;
  size_t room;
} Arena;

typedef struct {
  Memory *memory;
  const CompileOptions *options;
  Program *program;
  CompileError *error;
  const SourceFile *file;  // The one that is being read, resolved or generated.
  bool has_failed;
  uint32_t nesting;
  uint32_t pattern_work;  // Of checking all regular expressions.
  Arena scratch;          // Freed when compiling ends.
  Arena kept;             // The constants' characters.
  Text text;              // For building one name at a time.
  Name **buckets;
  uint32_t bucket_count;
  uint32_t name_count;
  Name *words[TOKEN_COUNT];  // NULL for a token with no one spelling.
} Compiler;

void compiler_start(Compiler *compiler);
void compiler_finish(Compiler *compiler);

void *scratch_allocate(Compiler *compiler, size_t size);  // Zeroed.
#define SCRATCH_NEW(compiler, Type) ((Type *)scratch_allocate(compiler, sizeof(Type)))

Name *name_find(Compiler *compiler, const char *chars, size_t length);  // Or NULL.
Name *name_intern(Compiler *compiler, const char *chars, size_t length);
Name *name_from_text(Compiler *compiler);  // Takes what is in `text`.
Name *name_format(Compiler *compiler, const char *format, ...);
Name *name_hidden(Compiler *compiler, const char *chars);
bool name_is_index(const Name *name, double *index);

// Interns three numbers, which makes the name table serve as a map.
Name *name_tuple(Compiler *compiler, uint32_t first, uint32_t second, uint32_t third);

// The constants from CONSTANT_UNDEFINED to CONSTANT_HOLE have their type as their index.
int32_t string_constant(Compiler *compiler, Name *name);
int32_t number_constant(Compiler *compiler, double number);

// A message may have one %s, for `detail`.
void report(Compiler *compiler, CompileFault fault, Span span, const char *message, const char *detail);
void syntax_error(Compiler *compiler, Span span, const char *message, const Name *detail);
void refuse_at_once(Compiler *compiler, Span span, const char *what);
#define REFUSAL "%s not supported yet"  // After a subject and its verb, such as "Decorators are".

// Gives false after any error. If it gives true, the caller must leave again.
bool nesting_enter(Compiler *compiler, Span span);
static inline void nesting_leave(Compiler *compiler) { compiler->nesting--; }

#endif
