// Changes a program by whole tokens, groups and lines. Changing bytes, as libFuzzer does, seldom leaves one that runs.
#include <ctype.h>

#include "builtins/builtins.h"
#include "target.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

// A piece that holds brackets holds them in pairs.
typedef enum { VARIABLE, PROPERTY, LITERAL, OPERATOR, GROUP, LINES, PIECE_COUNT } Piece;

typedef struct {
  const char *bytes;
  size_t length;
} View;

// clang-format off
// Each $ stands for a variable of the program.
static const char *const values[] = {
    "0", "1", "-1", "-0", "0.5", "NaN", "1e21", "17", "128", "1025", "65536", "1073741824", "2147483647", "-2147483648",
    "4294967294", "4294967295", "2**53", "Infinity", "-Infinity", "null", "undefined", "''", "'0'", "'length'",
    "'__proto__'", "'\\ud800'", "'é😀'.repeat(9)", "Symbol()", "Symbol.iterator", "[]", "[,1.5,,]", "[$,$]", "({})",
    "({...$})", "[...$]", "$", "$", "$", "$.__proto__", "$.prototype", "$.length", "this", "arguments", "globalThis",
    "Array.prototype", "Object.prototype", "new Float32Array(3)", "new Map([[$,$]])", "new $", "$($)", "$.bind($)",
    "Object.freeze($)", "Object.create($)", "({valueOf(){$.length=0;return 1}})", "({toString(){$[2000]={};return 1}})",
    "({get a(){delete $.a;$.b=1.5},set a(v){$.x=v}})", "(()=>{$.length=1;$.push(.5,{})})", "(class extends ${})"};

// An @ stands for the lines that are wrapped.
static const char *const statements[] = {
    "try{@}catch{}", "try{@}catch{}", "for(let i=0;i<12;i++)try{@}catch{}", "(function(){@})();",
    "for(let i=0;i<12;i++)(()=>{'use strict';try{@}catch{}})();", "[2,1].sort(()=>{@});", "[1,2].forEach(()=>{@});",
    "for(const k in $){@}", "for(const v of $){@}", "+{valueOf(){@}};", "try{@}finally{$=$}", "@%DebugPrint($);",
    "@console.log($);", "@try{%PrepareFunctionForOptimization($);%OptimizeFunctionOnNextCall($)}catch{}",
    "@try{$.__proto__=$}catch{}", "@try{$[$]=$}catch{}", "@try{delete $[$]}catch{}", "@try{Object.seal($)}catch{}"};
// clang-format on

static bool is_word_part(char c) { return isalnum((uint8_t)c) || c == '_' || c == '#'; }
static bool is_operator_part(char c) { return c && strchr("+-*/%<>=!&|^?", c); }

// Gives the end of the first `last` that leaves no bracket open, or `at`.
static size_t balanced_end(View text, size_t at, const char *last) {
  int depth = 0;
  for (size_t i = at; i < text.length && depth >= 0; i++) {
    char c = text.bytes[i];
    depth += (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
    if (depth == 0 && strchr(last, c)) return i + 1;
  }
  return at;
}

// Gives `at` if no such piece starts there.
static size_t end_of_piece(View text, size_t at, Piece piece) {
  char before = at ? text.bytes[at - 1] : '\n';
  char first = text.bytes[at];
  if (piece == LINES) return before == '\n' ? balanced_end(text, at, "\n") : at;
  if (piece == GROUP) return strchr("([{", first) ? balanced_end(text, at, ")]}") : at;
  if (piece == LITERAL && first == '"' && strchr("( [", before)) {
    const char *quote = memchr(text.bytes + at + 1, '"', text.length - at - 1);
    return quote ? (size_t)(quote + 1 - text.bytes) : at;
  }
  bool (*is_part)(char) = piece == OPERATOR ? is_operator_part : is_word_part;
  Piece word = isdigit((uint8_t)first) ? LITERAL : before == '.' || before == '%' ? PROPERTY : VARIABLE;
  if (is_part(before) || (piece != OPERATOR && piece != word)) return at;
  while (at < text.length && is_part(text.bytes[at])) at++;
  return at;
}

static size_t below(uint64_t *random, size_t limit) {
  *random = *random * 6364136223846793005U + 1442695040888963407U;
  return (*random >> 33) % limit;
}

// It is empty if none was found.
static View pick(uint64_t *random, View text, Piece piece) {
  for (int tries = 0; text.length && tries < 400; tries++) {
    size_t at = below(random, text.length);
    size_t end = end_of_piece(text, at, piece);
    if (end > at) return (View){text.bytes + at, end - at};
  }
  return (View){text.bytes, 0};
}

// One that is an argument or a receiver somewhere, and so is seldom a keyword.
static View pick_variable(uint64_t *random, View text) {
  for (int tries = 0; tries < 20; tries++) {
    View name = pick(random, text, VARIABLE);
    const char *end = name.bytes + name.length;
    if (name.length && end < text.bytes + text.length && strchr(".[(),", *end)) return name;
  }
  return (View){"this", 4};
}

static void add_view(Text *out, View view) { text_add_bytes(out, view.bytes, view.length); }

static void add_pattern(Text *out, uint64_t *random, const char *pattern, View text, View wrapped) {
  for (; *pattern; pattern++) {
    add_view(out, *pattern == '$' ? pick_variable(random, text) : *pattern == '@' ? wrapped : (View){pattern, 1});
  }
}

// Lines of another program mean something here once they use this one's variables.
static void add_renamed(Text *out, uint64_t *random, View lines, View text) {
  View old = pick_variable(random, lines);
  View new = pick_variable(random, text);
  for (size_t at = 0; at < lines.length; at++) {
    bool is_old =
        end_of_piece(lines, at, VARIABLE) == at + old.length && !memcmp(lines.bytes + at, old.bytes, old.length);
    add_view(out, is_old ? new : (View){lines.bytes + at, 1});
    if (is_old) at += old.length - 1;
  }
}

static void add_changed(Text *out, uint64_t *random, View text, View donor) {
  Piece piece = below(random, 4) ? below(random, PIECE_COUNT) : LINES;
  View old = pick(random, text, piece);
  size_t start = old.bytes - text.bytes;
  size_t choice = below(random, 6);
  add_view(out, (View){text.bytes, start});
  if (piece == LINES) {
    if (choice >= 4) add_pattern(out, random, statements[below(random, COUNT_OF(statements))], text, old);
    if (choice >= 1 && choice < 4) {
      add_view(out, old);
      text_add(out, "try{");
      add_renamed(out, random, pick(random, donor, LINES), text);
      text_add(out, "}catch{}");
    }
    if (choice >= 1) text_add(out, "\n");
  } else if ((piece == LITERAL && choice > 0) || (piece == VARIABLE && choice > 3)) {
    add_pattern(out, random, values[below(random, COUNT_OF(values))], text, old);
  } else {
    add_view(out, piece == VARIABLE ? pick_variable(random, text) : pick(random, donor, piece));
  }
  add_view(out, (View){old.bytes + old.length, text.length - start - old.length});
}

static bool compiles(const Text *source) {
  const char *text = text_chars(source);
  CompileOptions options = {.source = {text, &(SourceFile){.span = {0, source->length}}, 1}, .math = &math_of_v8_12};
  options.is_typescript = strstr(text, "--language=ts") != NULL;
  builtins_list_runtime_functions(&options);
  Program program;
  CompileError error;
  return is_utf8(text, source->length) && compile(source->memory, &options, &program, &error);
}

// Tries a few times for a program that compiles, since that costs much less than running one.
static size_t change(View text, View donor, uint8_t *result, size_t room, uint64_t random) {
  Memory memory = {.out_of_memory = abort_for_memory};
  Text out = text_new(&memory);
  for (int tries = 0; tries == 0 || (tries < 4 && !compiles(&out)); tries++) {
    text_truncate(&out, 0);
    add_changed(&out, &random, text, donor);
  }
  size_t size = out.length < room ? out.length : room;
  memcpy(result, text_chars(&out), size);
  memory_free_all(&memory);
  return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
  View text = {(const char *)data, size};
  return seed % 4 ? change(text, text, data, room, seed) : LLVMFuzzerMutate(data, size, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor, size_t donor_size,
                                 uint8_t *result, size_t room, unsigned seed) {
  return change((View){(const char *)data, size}, (View){(const char *)donor, donor_size}, result, room, seed);
}
