// What the files on regular expressions offer each other, and the rest of the library.
//
// Each method follows the specification, which goes through `exec`, `flags` and `lastIndex`. For a plain RegExp no
// program can tell, so there a method reads the matcher's offsets and makes no result objects.
#ifndef SHAPELAB_BUILTINS_REGEXP_REGEXPS_H
#define SHAPELAB_BUILTINS_REGEXP_REGEXPS_H

#include "builtins/string/strings.h"
#include "regexp/regexp.h"

// patterns.c

// A RegExp's `pattern` is a FixedArray of these. RegExps with one source and the same flags share it.
enum {
  PATTERN_CODE,    // A ByteArray that holds a RegExpCode.
  PATTERN_SOURCE,  // Escaped, as `source` gives it.
  PATTERN_NAMES,   // A FixedArray of each group's name and number; or undefined if none has a name.
  PATTERN_NEXT,    // In the cache, one with the same source and other flags; or undefined.
  PATTERN_SIZE
};

static inline bool is_regexp(Value value) { return is_instance(value, JS_REG_EXP_TYPE); }
static inline RegExp *as_regexp(Value value) { return as_pointer(value); }
static inline uint32_t flags_of(const RegExp *regexp) { return as_smi(regexp->flags); }
static inline Value pattern_part(Value pattern, unsigned part) {
  return ((FixedArray *)as_pointer(pattern))->items[part];
}

static inline const RegExpCode *code_of_pattern(Value pattern) {
  return (const RegExpCode *)((ByteArray *)as_pointer(pattern_part(pattern, PATTERN_CODE)))->bytes;
}

bool regexp_set_pattern(Vm *vm, RegExp *regexp, String *source, uint32_t flags);  // It may throw a SyntaxError.

// constructor.c

Value regexp_create(Vm *vm, Value source, Value flags);  // RegExpCreate.
Value acts_as_regexp(Vm *vm, Value value);               // IsRegExp.
Value regexp_to_text(Vm *vm, const RegExp *regexp);      // As "/a/g". It runs no code.
// Of any object: the REGEXP_ bits of the letters in its `flags`, which go in `letters`. Or THREW.
int32_t read_flags(Vm *vm, Value regexp, String **letters);
bool require_object_receiver(Vm *vm, const Frame *call);

// exec.c

// It is as `new RegExp` made it, and so are its prototype and its constructor. Its `lastIndex` is a Smi.
static inline bool regexp_is_plain(const Vm *vm, Value value) {
  const Object *object = as_object(value);
  return object->map == vm->roots.regexp_map && !vm->model.regexps_changed && is_smi(object_slots(object)[0]);
}

// Where the groups of the last successful match start and end. They hold until the next one.
static inline const int32_t *last_offsets(const Vm *vm) { return vm->matcher->found; }

// These three give a truth, or VALUE_EXCEPTION.
Value find_match(Vm *vm, Value pattern, String *string, uint32_t start);
Value find_next_match(Vm *vm, RegExp *regexp, String *string);  // As `exec`, from `lastIndex` and with its update.
Value set_last_index(Vm *vm, Value regexp, Value index);

Value regexp_exec(Vm *vm, Value regexp, String *string);  // RegExpExec.
NativeFunction regexp_builtin_exec, regexp_test;

uint64_t index_after(const String *flat, uint64_t index, uint32_t flags);  // AdvanceStringIndex.
// The text of a result. If that is empty, it also moves `lastIndex` on, so that a loop of matches ends.
String *take_matched_text(Vm *vm, Value regexp, Value result, const String *flat, uint32_t flags);

// results.c

void install_match_results(Vm *vm);
Value group_text(Vm *vm, String *string, const int32_t *offsets, uint32_t group);  // Or undefined.
Value named_groups(Vm *vm, Value pattern, const Value *texts);  // A result's `groups`, from the text of each group.
Value match_result(Vm *vm, Value pattern, String *string, uint32_t last_index);  // For the last match.

// The rest are the methods under symbols, and the statics such as RegExp.$1.

NativeFunction regexp_match, regexp_match_all, regexp_replace, regexp_search, regexp_split;
void install_match_iterator(Vm *vm);
extern const Native regexp_statics[];

#endif
