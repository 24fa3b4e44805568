// What the files of the standard library share, apart from those on arrays.
#ifndef SHAPELAB_BUILTINS_LIBRARY_H
#define SHAPELAB_BUILTINS_LIBRARY_H

#include "builtins/arguments.h"
#include "builtins/install.h"
#include "builtins/string/builder.h"
#include "text/number.h"

// Copying or scanning this many characters costs as much work as one turn of a built-in's loop.
enum { CHARACTERS_PER_WORK = 16 };
// And looking up or adding a key costs as much as this many turns.
enum { WORK_OF_A_KEY = 4 };

enum { FIRST_ASTRAL = 0x10000 };

extern const Native object_methods[];
extern const Native uri_functions[];
NativeFunction object_to_string, json_parse, json_stringify;
NativeFunction group_by;  // Its variant is the InstanceType of its result.

// library.c

typedef enum { TABLE_SYMBOLS, TABLE_SPLITS, TABLE_PATTERNS, TABLE_COUNTERS, TABLE_TIMERS, TABLE_SINGLES } LibraryTable;
enum {
  GROUP_DEPTH,
  TIME_ORIGIN,
  EXIT_CODE
};  // The keys of TABLE_SINGLES, beside the InstanceTypes of the collections.

// The slot for a key, which is added if need be. It holds until the table next changes.
Value *table_slot(Vm *vm, Table *table, Value key, Value initial);
Table *library_table(Vm *vm, LibraryTable which);
Value *library_slot(Vm *vm, LibraryTable which, Value key, Value initial);

// Between the turns of a loop that calls back: frees what earlier turns left, if that has come to a collection. The
// loop may hold only cells that are older than its mark, and the builder, which may be NULL.
void drop_garbage_now(Vm *vm, HeapMark *mark, Builder *builder);
ALWAYS_INLINE void drop_garbage(Vm *vm, HeapMark *mark, Builder *builder) {
  if (vm->heap.collections != mark->collections) drop_garbage_now(vm, mark, builder);
}

bool is_among(const char *ascii, uint32_t code_point);
bool spans_hold(const Span *spans, size_t count, uint32_t code_point);

static inline bool spend_on_characters(Vm *vm, uint32_t count) { return vm_spend(vm, count / CHARACTERS_PER_WORK); }

// Its row in a table of natives; or NULL for any other value.
static inline const Native *native_of(Value value) {
  return is_object(value) && as_object(value)->cell.type == CELL_NATIVE ? function_native(as_function(value)) : NULL;
}

static inline Table *table_of(Value collection) { return as_pointer(((Wrapper *)as_object(collection))->value); }

String *name_string(Vm *vm, const char *name);         // Interned.
bool is_named(Vm *vm, Value value, const char *name);  // Is it that string?
Function *named_native(Vm *vm, const Native *native, const char *name);
Value formatted_string(Vm *vm, const char *format, Value first, Value second);  // As vm_format.

Value get_named(Vm *vm, Value target, const char *name);
// These two run no code, and give undefined for an accessor.
Value peek_property(Vm *vm, Object *object, Key key);
Value peek_named(Vm *vm, Object *object, const char *name);

// The name of the nearest constructor on its prototype chain of which it is an instance; or NULL. It runs no code.
String *constructor_name_of(Vm *vm, Object *object);

// primitives.c

extern const char *const primitive_names[];  // By Primitive: "String" and so on.

int primitive_type_of(Value value);                   // A Primitive, or -1.
Value unwrapped(Value value);                         // A wrapper's primitive; any other value as it is.
Value receiver_primitive(Vm *vm, const Frame *call);  // The same, and Number.prototype stands for 0 and so on.
Value this_primitive(Vm *vm, const Frame *call, Primitive type);
Value primitive_result(Vm *vm, const Frame *call, Value primitive);  // In a wrapper, if the call constructs.
NativeFunction primitive_value_of, primitive_to_string;              // Their variant is the Primitive.
Function *install_primitive_class(Vm *vm, Primitive type, const Native *native, const Native *statics,
                                  const Native *methods);

// object.c

Object *create_object(Vm *vm, Object *prototype);  // OrdinaryObjectCreate.

// reflect.c

Value descriptor_as_object(Vm *vm, const PropertyDescriptor *descriptor);
Value from_property_descriptor(Vm *vm, Object *object, Key key);  // Of an own property; or undefined.
bool to_property_descriptor(Vm *vm, Value value, PropertyDescriptor *descriptor);

// proxy/proxy.c

Value is_array_or_its_proxy(Vm *vm, Value value);  // IsArray. It throws for a revoked proxy.

// function.c

// The body of a resumable native that ends by calling `function`.
Value call_with_array_like(Vm *vm, Frame *call, Value function, Value receiver, Value array_like);

// symbol.c

Value registered_symbol(Vm *vm, String *name);  // Symbol.for.
bool symbol_is_registered(Vm *vm, Value symbol);

// error.c

Value error_to_string(Vm *vm, Value error);

// number.c

double parse_integer(Vm *vm, String *flat, int32_t radix);
double parse_float(Vm *vm, String *flat);

// host.c

double host_elapsed(Vm *vm);                         // In milliseconds.
bool host_write(Vm *vm, Stream stream, Text *text);  // Frees the text.

// json/

typedef struct {
  char letter;  // After the backslash.
  char character;
} JsonEscape;

enum { JSON_ESCAPE_COUNT = 8 };
extern const JsonEscape json_escapes[JSON_ESCAPE_COUNT];

Value json_holder(Vm *vm, Value value);  // { "": value }

// Gives undefined for what JSON cannot hold. For a cycle it gives `cycle_answer`: VALUE_EXCEPTION lets the error out.
Value json_text(Vm *vm, Value value, Value replacer, Value space, Value cycle_answer);

#endif
