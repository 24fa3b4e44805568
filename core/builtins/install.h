// Invariant: built-ins are rows of tables. An object is filled as a dictionary, and made fast once all are installed.
//
// A row's name says what it defines: "map" a method, "get size" or "set __proto__" an accessor, and "@@iterator" or
// "get @@species" the same under a well-known symbol. A table ends with {0}.
#ifndef SHAPELAB_BUILTINS_INSTALL_H
#define SHAPELAB_BUILTINS_INSTALL_H

#include "vm/operations.h"

void install_natives(Vm *vm, Object *object, const Native *table);
void install_value(Vm *vm, Object *object, const char *name, Value value, Attributes attributes);
void install_alias(Vm *vm, Object *object, const char *alias, const char *name);  // The same function again.
void install_tag(Vm *vm, Object *object, const char *tag);                        // Symbol.toStringTag.

// An object to be filled, such as a prototype with no constructor.
Object *install_object(Vm *vm, Object *prototype);
// The same, as a global such as Math, with its natives.
Object *install_namespace(Vm *vm, const char *name, const Native *table);

typedef struct {
  const Native *constructor;
  InstanceType type;
  ElementsKind kind;  // HOLEY_ELEMENTS for most.
  uint8_t inobject;
  Function *parent;       // Or NULL.
  const Native *statics;  // These two may be NULL.
  const Native *methods;
  bool is_hidden;  // It gets no global.
} ClassInfo;

// Makes the constructor, its prototype and its initial map. Object's and Array's exist already, and are filled in.
Function *install_class(Vm *vm, const ClassInfo *info);

static inline Object *prototype_of_class(const Function *constructor) { return as_object(constructor->prototype); }

#endif
