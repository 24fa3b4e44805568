// What the classes of arrays, buffers and collections do alike: installing themselves, and refusing a wrong call.
#ifndef SHAPELAB_BUILTINS_NATIVE_CLASS_H
#define SHAPELAB_BUILTINS_NATIVE_CLASS_H

#include "builtins/library.h"

// With its name as its prototype's Symbol.toStringTag.
Function *install_tagged_class(Vm *vm, const Native *constructor, InstanceType type, const Native *statics,
                               const Native *methods);

NativeFunction return_receiver;

#define SPECIES_GETTER \
  { "get @@species", return_receiver, 0, 0, 0 }

bool require_new(Vm *vm, const Frame *call);
bool require_callback(Vm *vm, Value value);
Value throw_incompatible_receiver(Vm *vm, const Frame *call, const char *class_name);

// The root for what a constructor makes in this call.
static inline Map *map_for_construct(Vm *vm, const Frame *call) {
  return vm_map_for_new_target(vm, callee_of(call), new_target_of(call));
}

// Its row in a table of natives; or NULL for any other value.
static inline const Native *native_of(Value value) {
  return is_object(value) && as_object(value)->cell.type == CELL_NATIVE ? function_native(as_function(value)) : NULL;
}

#endif
