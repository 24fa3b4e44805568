#include "lang/compiler.h"

#include <string.h>

enum { CHUNK_SIZE = 8192, ALIGNMENT = 8, FIRST_BUCKET_COUNT = 256 };

// No UTF-8 has this byte, so no tuple equals a string.
enum { TUPLE_MARK = 0xFF };

static void *arena_allocate(Memory *memory, Arena *arena, size_t size) {
  size = (size + ALIGNMENT - 1) & -(size_t)ALIGNMENT;
  if (size > arena->room) {
    arena->room = size + CHUNK_SIZE;
    void **chunk = memory_allocate(memory, ALIGNMENT + arena->room);
    *chunk = arena->chunks;
    arena->chunks = chunk;
    arena->free = (char *)chunk + ALIGNMENT;
  }
  arena->room -= size;
  arena->free += size;
  return arena->free - size;
}

void *scratch_allocate(Compiler *compiler, size_t size) {
  return arena_allocate(compiler->memory, &compiler->scratch, size);
}

static uint32_t hash_of(const char *chars, size_t length) {
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < length; i++) hash = (hash ^ (uint8_t)chars[i]) * 16777619U;
  return hash ^ (hash >> 16);
}

static Name **bucket_for(const Compiler *compiler, uint32_t hash) {
  return &compiler->buckets[hash & (compiler->bucket_count - 1)];
}

static void add_to_bucket(Compiler *compiler, Name *name) {
  Name **bucket = bucket_for(compiler, name->hash);
  name->next_in_bucket = *bucket;
  *bucket = name;
}

static void resize_table(Compiler *compiler, uint32_t count) {
  Name **old = compiler->buckets;
  uint32_t old_count = compiler->bucket_count;
  compiler->buckets = memory_allocate(compiler->memory, count * sizeof(Name *));
  compiler->bucket_count = count;
  for (uint32_t i = 0; i < old_count; i++) {
    for (Name *name = old[i], *next; name; name = next) {
      next = name->next_in_bucket;
      add_to_bucket(compiler, name);
    }
  }
  memory_free(compiler->memory, old);
}

static Name *name_new(Compiler *compiler, const char *chars, size_t length) {
  Name *name = scratch_allocate(compiler, sizeof(Name) + length + 1);
  name->hash = hash_of(chars, length);
  name->length = length;
  name->token = TOKEN_IDENTIFIER;
  name->index = NO_INDEX;
  memcpy(name->chars, chars, length);
  return name;
}

Name *name_find(Compiler *compiler, const char *chars, size_t length) {
  Name *name = *bucket_for(compiler, hash_of(chars, length));
  while (name && (name->length != length || memcmp(name->chars, chars, length) != 0)) name = name->next_in_bucket;
  return name;
}

Name *name_intern(Compiler *compiler, const char *chars, size_t length) {
  Name *name = name_find(compiler, chars, length);
  if (name) return name;
  if (++compiler->name_count > compiler->bucket_count) resize_table(compiler, compiler->bucket_count * 4);
  name = name_new(compiler, chars, length);
  add_to_bucket(compiler, name);
  return name;
}

Name *name_from_text(Compiler *compiler) {
  Name *name = name_intern(compiler, text_chars(&compiler->text), compiler->text.length);
  text_truncate(&compiler->text, 0);
  return name;
}

Name *name_format(Compiler *compiler, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_format_list(&compiler->text, format, &arguments, NULL, NULL);
  va_end(arguments);
  return name_from_text(compiler);
}

Name *name_hidden(Compiler *compiler, const char *chars) { return name_new(compiler, chars, strlen(chars)); }

bool name_is_index(const Name *name, double *index) {
  *index = 0;
  for (uint32_t i = 0; i < name->length; i++) {
    if (!is_between(name->chars[i], '0', '9') || (i == 1 && *index == 0)) return false;
    *index = *index * 10 + (name->chars[i] - '0');
  }
  return name->length > 0 && *index < UINT32_MAX;
}

Name *name_tuple(Compiler *compiler, uint32_t first, uint32_t second, uint32_t third) {
  uint32_t words[] = {TUPLE_MARK, first, second, third};
  return name_intern(compiler, (const char *)words, sizeof words);
}

static Constant *add_constant(Compiler *compiler, ConstantType type) {
  Constant *constant = LIST_ADD(compiler->memory, compiler->program->constants);
  constant->type = type;
  return constant;
}

int32_t string_constant(Compiler *compiler, Name *name) {
  if (name->index == NO_INDEX) {
    name->index = (int32_t)compiler->program->constants.count;
    Constant *constant = add_constant(compiler, CONSTANT_STRING);
    constant->length = name->length;
    char *chars = arena_allocate(compiler->memory, &compiler->kept, name->length + 1);
    constant->chars = memcpy(chars, name->chars, name->length);
  }
  return name->index;
}

int32_t number_constant(Compiler *compiler, double number) {
  uint32_t halves[2];
  memcpy(halves, &number, sizeof number);
  Name *key = name_tuple(compiler, UINT32_MAX, halves[0], halves[1]);
  if (key->index == NO_INDEX) {
    key->index = (int32_t)compiler->program->constants.count;
    add_constant(compiler, CONSTANT_NUMBER)->number = number;
  }
  return key->index;
}

void compiler_start(Compiler *compiler) {
  compiler->text = text_new(compiler->memory);
  resize_table(compiler, FIRST_BUCKET_COUNT);
  for (int token = 0; token < TOKEN_COUNT; token++) {
    const char *spelling = token_infos[token].spelling;
    if (!spelling) continue;
    Name *word = compiler->words[token] = name_intern(compiler, spelling, strlen(spelling));
    word->token = token;
  }
  for (int type = 0; type < FIXED_CONSTANT_COUNT; type++) add_constant(compiler, type);
}

void compiler_finish(Compiler *compiler) {
  for (void **chunk = compiler->scratch.chunks, **next; chunk; chunk = next) {
    next = *chunk;
    memory_free(compiler->memory, chunk);
  }
  memory_free(compiler->memory, compiler->buckets);
  text_free(&compiler->text);
}

void report(Compiler *compiler, CompileFault fault, Span span, const char *message, const char *detail) {
  if (compiler->has_failed) return;
  compiler->has_failed = true;
  CompileError *error = compiler->error;
  error->fault = fault;
  error->file = compiler->file;
  error->span = span;
  text_truncate(&error->message, 0);
  text_format(&error->message, message, detail);
}

void syntax_error(Compiler *compiler, Span span, const char *message, const Name *detail) {
  report(compiler, COMPILE_SYNTAX_ERROR, span, message, detail ? detail->chars : "");
}

void refuse_at_once(Compiler *compiler, Span span, const char *what) {
  report(compiler, COMPILE_UNSUPPORTED, span, REFUSAL, what);
}

bool nesting_enter(Compiler *compiler, Span span) {
  _Static_assert(MAX_NESTING == 1000, "the message states the limit");
  if (compiler->nesting >= MAX_NESTING) {
    report(compiler, COMPILE_LIMIT, span, "The code is nested too deeply: the limit is 1,000 levels", NULL);
  }
  compiler->nesting += !compiler->has_failed;
  return !compiler->has_failed;
}
