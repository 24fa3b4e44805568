// Invariant: whatever a program asks of an object's properties or prototype comes through the functions here, which
// are the language's internal methods. So a new kind of exotic object is one table of them, and nothing else changes.
// https://tc39.es/ecma262/#sec-object-internal-methods-and-internal-slots
//
//   instruction, built-in --> vm_get ... --> the model's lookup --> found or absent: the ordinary method
//                                                              \--> PROPERTY_EXOTIC: the holder's own table
//
// The elements of a String and of an aliased `arguments` are a matter of elements kinds, as in V8, so the model's
// lookup finds them and the ordinary methods serve. [[Call]] and [[Construct]] are in calls.h: an exotic function is a
// native, as a bound function is.
//
// Any of these may run JavaScript. Those that give a truth give VALUE_TRUE, VALUE_FALSE or VALUE_EXCEPTION. None is a
// cache's miss: they migrate and mark only where V8's runtime does.
#ifndef SHAPELAB_VM_RUNTIME_INTERNAL_METHODS_H
#define SHAPELAB_VM_RUNTIME_INTERNAL_METHODS_H

#include "vm/vm.h"

// With THROW_ON_FAILURE, each throws V8's TypeError where it would have given VALUE_FALSE.
typedef enum { FAIL_QUIETLY, THROW_ON_FAILURE } OnFailure;

// What was not given is the hole. The last three are booleans.
typedef struct {
  Value value, get, set, writable, enumerable, configurable;
} PropertyDescriptor;

struct InternalMethods {
  // These five answer for a key whose lookup ends in PROPERTY_EXOTIC.
  Value (*get_own_property)(Vm *vm, Object *object, Key key, PropertyDescriptor *descriptor);
  Value (*has_property)(Vm *vm, Object *object, Key key);
  Value (*get)(Vm *vm, Object *object, Key key, Value receiver);
  Value (*set)(Vm *vm, Object *object, Key key, Value value, Value receiver, OnFailure on_failure);
  Value (*delete_property)(Vm *vm, Object *object, Key key, OnFailure on_failure);

  // Or NULL for the ordinary one. It never sees a private name.
  Value (*define_own_property)(Vm *vm, Object *object, Key key, const PropertyDescriptor *descriptor,
                               OnFailure on_failure);

  // These five are an opaque object's: see object_is_opaque. They are NULL for any other.
  FixedArray *(*own_property_keys)(Vm *vm, Object *object);  // A new array of Keys, or NULL if that threw.
  Value (*get_prototype_of)(Vm *vm, Object *object);
  Value (*set_prototype_of)(Vm *vm, Object *object, Object *prototype, OnFailure on_failure);
  Value (*is_extensible)(Vm *vm, Object *object);
  Value (*prevent_extensions)(Vm *vm, Object *object, OnFailure on_failure);
};

static inline const InternalMethods *methods_of(const Vm *vm, const Object *exotic) {
  return vm->internal_methods[type_of_object(exotic)];
}

// internal_methods.c

// Before there is any object of the type.
void vm_set_internal_methods(Vm *vm, InstanceType type, const InternalMethods *methods);

Value vm_get_prototype_of(Vm *vm, Object *object);  // An object or null.
Value vm_set_prototype(Vm *vm, Object *object, Object *prototype, OnFailure on_failure);
Value vm_is_extensible(Vm *vm, Object *object);
Value vm_prevent_extensions(Vm *vm, Object *object, OnFailure on_failure);
Value vm_get_own_property(Vm *vm, Object *object, Key key, PropertyDescriptor *descriptor);  // Whether it exists.
Value vm_define_own_property(Vm *vm, Object *object, Key key, const PropertyDescriptor *descriptor,
                             OnFailure on_failure);
Value vm_has(Vm *vm, Object *object, Key key);
Value vm_get_with_receiver(Vm *vm, Object *object, Key key, Value receiver);
Value vm_set_with_receiver(Vm *vm, Object *object, Key key, Value value, Value receiver, OnFailure on_failure);
Value vm_delete(Vm *vm, Object *object, Key key, OnFailure on_failure);
FixedArray *vm_own_keys(Vm *vm, Object *object, unsigned filter);  // As object_own_keys; NULL if that threw.

// exotic_objects.c

extern const InternalMethods array_internal_methods, typed_array_internal_methods;

#endif
