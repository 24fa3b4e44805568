// What the files of the standard library share, apart from those on arrays.
#ifndef SHAPELAB_BUILTINS_LIBRARY_H
#define SHAPELAB_BUILTINS_LIBRARY_H

#include "builtins/builtins.h"
#include "builtins/install.h"

enum { CONSTANT_ATTRIBUTES = READ_ONLY | DONT_ENUM | DONT_DELETE };

// Copying or scanning this many characters costs as much work as one turn of a built-in's loop.
enum { CHARACTERS_PER_WORK = 16 };

void install_object_class(Vm *vm);
void install_function(Vm *vm);
void install_symbol(Vm *vm);
void install_errors(Vm *vm);
void install_reflect(Vm *vm, Object *object_constructor);
void install_number(Vm *vm);
void install_string(Vm *vm);
void install_math(Vm *vm);
void install_console(Vm *vm);

extern const Native object_methods[];
extern const Native string_search_methods[];
extern const Native string_locale_methods[];
extern const Native uri_functions[];
NativeFunction object_to_string;
NativeFunction json_parse;
NativeFunction json_stringify;

// library.c

typedef enum { TABLE_SYMBOLS, TABLE_SPLITS, TABLE_COUNTERS, TABLE_TIMERS, TABLE_HOST } LibraryTable;
enum { HOST_GROUP_DEPTH, HOST_TIME_ORIGIN };  // The keys of TABLE_HOST.

Table *library_table(Vm *vm, LibraryTable which);
Value *library_slot(Vm *vm, LibraryTable which, Value key, Value initial);  // It holds until the table next changes.

bool is_among(const char *ascii, uint32_t code_point);
bool spans_hold(const Span *spans, size_t count, uint32_t code_point);

static inline const char *native_name(const Frame *call) { return function_native(callee_of(call))->name; }
static inline Value object_result(const void *object) { return object ? object_value(object) : VALUE_EXCEPTION; }
static inline Value prototype_value(const Object *object) {
  return object->map->prototype ? object_value(object->map->prototype) : VALUE_NULL;
}

Function *named_native(Vm *vm, const Native *native, const char *name);
Value text_result(Vm *vm, Text *text);  // Frees the text.
Value builder_result(Vm *vm, const StringBuilder *builder);
String *flat_string_of(Vm *vm, Value value);  // ToString.
bool require_callable(Vm *vm, Value value);

// An argument that is a position in something this long: kept within it, and `fallback` if undefined.
bool clamped_argument(Vm *vm, const Frame *call, uint32_t index, uint32_t length, uint32_t fallback, uint32_t *result);

// What a built-in constructor makes for this call's new.target.
Object *construct_instance(Vm *vm, const Frame *call);

// CreateListFromArrayLike. The items may be boxes or holes, as vm_call allows, and `array` may be an array's own store.
bool list_from_array_like(Vm *vm, Value value, ValueList *list);

// The name of the nearest constructor on its prototype chain of which it is an instance; or NULL. It runs no code.
String *constructor_name_of(Vm *vm, Object *object);
Value peek_property(Vm *vm, Object *object, Key key);  // Undefined for an accessor.

// primitives.c

extern const char *const primitive_names[];  // By Primitive: "String" and so on.

int primitive_type_of(Value value);                   // A Primitive, or -1.
Value unwrapped(Value value);                         // A wrapper's primitive; any other value as it is.
Value receiver_primitive(Vm *vm, const Frame *call);  // The same, and Number.prototype stands for 0 and so on.
Value this_primitive(Vm *vm, const Frame *call, Primitive type);
Value primitive_result(Vm *vm, const Frame *call, Value primitive);  // In a wrapper, if the call constructs.
NativeFunction primitive_value_of;                                   // Its variant is the Primitive.
Function *install_primitive_class(Vm *vm, Primitive type, const Native *constructor, const Native *statics,
                                  const Native *methods);

// object.c

// Call it before listing an object's keys: a string or typed array has far more of them than it takes memory.
bool reserve_keys(Vm *vm, const Object *object);

// A walk over an object's own string keys that reads fields directly for as long as its map stays the same.
typedef struct {
  Object *object;
  const Map *map;
  const FixedArray *keys;  // NULL if the map's descriptors list them all.
  uint32_t index;
  Key key;
  Value value;  // The hole if the caller must look it up.
} KeyWalk;

KeyWalk key_walk_start(Vm *vm, Object *object, unsigned filter);
bool key_walk_next(KeyWalk *walk);

Value object_list_keys(Vm *vm, Object *object, unsigned filter, ElementsKind kind);

// reflect.c

Value from_property_descriptor(Vm *vm, Object *object, Key key);
bool to_property_descriptor(Vm *vm, Value value, PropertyDescriptor *descriptor);
bool require_prototype(Vm *vm, Value value);

// function.c

// The body of a resumable native that ends by calling `function`.
Value call_with_array_like(Vm *vm, Frame *call, Value function, Value receiver, Value array_like);

// symbol.c

Value registered_symbol(Vm *vm, String *name);  // Symbol.for.
bool symbol_is_registered(Vm *vm, Value symbol);
Value symbol_descriptive_string(Vm *vm, Value symbol);

// error.c

Value error_to_string(Vm *vm, Value error);

// number.c

typedef struct {
  const char *name;
  double value;
} NumberConstant;

void install_constants(Vm *vm, Object *object, const NumberConstant *table);
double parse_integer(Vm *vm, String *flat, int32_t radix);
double parse_float(Vm *vm, String *flat);

// string.c

enum { AT_START = 1, AT_END = 2 };

String *this_string(Vm *vm, const Frame *call);  // Flat.
Value slice_result(Vm *vm, String *flat, uint32_t start, uint32_t end);
bool add_as_string(Vm *vm, StringBuilder *builder, Value value);  // Passes an exception on.
Span trimmed_span(const String *flat, unsigned sides);
uint32_t code_point_at(const String *flat, uint32_t index);
void builder_add_code_point(Heap *heap, StringBuilder *builder, uint32_t code_point);
void text_add_narrowed(Text *text, const String *flat);  // A byte for each unit: 0xFF for those past Latin-1.

static inline bool is_surrogate(uint32_t code_point) { return (code_point & ~0x7FFU) == 0xD800; }

// string_search.c

// StringIndexOf, for flat strings. It also gives -1 when the run meets a limit, so spend before you answer.
int32_t string_index_of(Vm *vm, const String *string, const String *pattern, uint32_t start);

// string_locale.c

// Refuses the run unless the arguments from `index` on ask for English with no options.
bool require_default_locale(Vm *vm, const Frame *call, uint32_t index);

// host.c

double host_elapsed(Vm *vm);                         // In milliseconds.
bool host_write(Vm *vm, Stream stream, Text *text);  // Frees the text.
// Functions that end the run when they are used. Each name has a space after it; "a.b" defines "b".
void install_refusals(Vm *vm, Object *holder, const char *names);

// json_parse.c and json_stringify.c

#define JSON_ESCAPES "\"\"\\\\b\bf\fn\nr\rt\t"  // Pairs of a letter and the character that it stands for.

Value json_holder(Vm *vm, Value value);  // { "": value }

// Gives undefined for what JSON cannot hold. For a cycle it gives `cycle_answer`: VALUE_EXCEPTION lets the error out.
Value json_text(Vm *vm, Value value, Value replacer, Value space, Value cycle_answer);

#endif
