// What V8 12.4 prints about itself, in its format: %DebugPrint and the --trace flags.
//
// Lines about what the model does not have are left out. An address is made from an id, so it is the same in each run.
#ifndef SHAPELAB_INSPECT_DEBUG_PRINT_H
#define SHAPELAB_INSPECT_DEBUG_PRINT_H

#include "shapelab.h"
#include "vm/vm.h"

void debug_print(Vm *vm, Value value);

// Prints the event, if it is one that the options trace.
void trace_event(Vm *vm, const ShapelabOptions *options, const Event *event);

#endif
