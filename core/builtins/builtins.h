// The standard library, and V8's % natives.
#ifndef SHAPELAB_BUILTINS_BUILTINS_H
#define SHAPELAB_BUILTINS_BUILTINS_H

#include "vm/calls.h"

// Between vm_init and vm_load.
void builtins_install(Vm *vm);

// Sets the options' list of % natives.
void builtins_list_runtime_functions(CompileOptions *options);

// The parts of builtins_install, in its order.
void install_fundamentals(Vm *vm);  // Object, Function, Symbol, the errors, Reflect.
void install_primitives(Vm *vm);    // Number, Boolean, String, Math, JSON, the global functions.
void install_arrays(Vm *vm);        // Array, the iterators (a string's too), collections, buffers and their views.
void install_host(Vm *vm);          // console, performance, process, Date.now, and the globals that we refuse.
void install_runtime_functions(Vm *vm);

#endif
