// The standard library, and V8's % natives.
#ifndef SHAPELAB_BUILTINS_BUILTINS_H
#define SHAPELAB_BUILTINS_BUILTINS_H

#include "vm/runtime/calls.h"

// Between vm_init and vm_load.
void builtins_install(Vm *vm);

// Sets the options' list of % natives.
void builtins_list_runtime_functions(CompileOptions *options);

void builtins_seed_random(Vm *vm, uint64_t seed);
int builtins_exit_code(Vm *vm);  // What the program has left in `process.exitCode`, or 0.

#endif
