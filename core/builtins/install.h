// Invariant: built-ins are rows of tables. An object is filled as a dictionary, and made fast once all are installed.
//
// A row's name says what it defines: "map" a method, "get size" or "set __proto__" an accessor, and "@@iterator" or
// "get @@species" the same under a well-known symbol. A table ends with {0}.
#ifndef SHAPELAB_BUILTINS_INSTALL_H
#define SHAPELAB_BUILTINS_INSTALL_H

#include "vm/runtime/operations.h"

// A row that gives the function of the row before it a second name.
#define ALSO_AS(name) \
  { name, NULL, 0, 0, 0 }

NativeFunction return_receiver, return_undefined;

#define SPECIES_GETTER \
  { "get @@species", return_receiver, 0, 0, 0 }

enum { CONSTANT_ATTRIBUTES = READ_ONLY | DONT_ENUM | DONT_DELETE, ACCESSOR_PREFIX_LENGTH = sizeof "get " - 1 };

NamePrefix accessor_prefix(const char *name);  // Of a row's name.

void install_natives(Vm *vm, Object *object, const Native *table);  // The table may be NULL.
void install_value(Vm *vm, Object *object, const char *name, Value value, Attributes attributes);
void install_tag(Vm *vm, Object *object, const char *tag);  // Symbol.toStringTag.

typedef struct {
  const char *name;
  double value;
} NumberConstant;

void install_constants(Vm *vm, Object *object, const NumberConstant *table);

// An object to be filled, such as a prototype with no constructor.
Object *install_object(Vm *vm, Object *prototype);
// The same, as a global such as Math, with its natives.
Object *install_namespace(Vm *vm, const char *name, const Native *table);

// The map of a plain object that a built-in returns, with these fields.
Map *install_record_map(Vm *vm, const Key *keys, unsigned count);

// Makes a global constructor, its prototype and its initial map. `parent` may be NULL.
Function *install_constructor(Vm *vm, const Native *native, Function *parent, InstanceType type, ElementsKind kind,
                              unsigned inobject);
void install_members(Vm *vm, Function *constructor, const Native *statics, const Native *methods);
// Both of those, for a class with no parent.
Function *install_class(Vm *vm, const Native *native, InstanceType type, const Native *statics, const Native *methods);
// The same, and its name is its Symbol.toStringTag.
Function *install_tagged_class(Vm *vm, const Native *native, InstanceType type, const Native *statics,
                               const Native *methods);

static inline Object *prototype_of_class(const Function *constructor) { return as_object(constructor->prototype); }

// The parts of the library, in the order in which they are installed.
void install_object_class(Vm *vm);
void install_function(Vm *vm);
void install_symbol(Vm *vm);
void install_errors(Vm *vm);
void install_reflect(Vm *vm);
void install_number(Vm *vm);
void install_boolean(Vm *vm);
void install_string(Vm *vm);
void install_math(Vm *vm);
void install_date(Vm *vm);
void install_proxy(Vm *vm);
void install_array(Vm *vm);
void install_iterators(Vm *vm);
void install_regexp(Vm *vm);
void install_collections(Vm *vm);
void install_array_buffer(Vm *vm);
void install_data_view(Vm *vm);
void install_typed_arrays(Vm *vm);
void install_console(Vm *vm);
void install_host(Vm *vm);
void install_refusals(Vm *vm);
void install_runtime_functions(Vm *vm);

#endif
