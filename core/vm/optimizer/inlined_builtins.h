// Invariant: a call site speculates on a built-in's arguments until that has cost its function one deoptimisation.
//
// V8's compilers replace a call of some built-ins with code for their commonest case, behind guards. We still call the
// built-in, and only check those guards. A fast path in fast_paths/natives.h takes nothing that would fail one.
#ifndef SHAPELAB_VM_OPTIMIZER_INLINED_BUILTINS_H
#define SHAPELAB_VM_OPTIMIZER_INLINED_BUILTINS_H

#include "vm/interpreter/instructions.h"

// As a call site is compiled. `load` is the site that read its callee, or NULL. Gives whether what it inlines relies
// on no prototype having elements.
bool builtin_inline(Vm *vm, Site *call, Site *load);

// Such as "whole indices inside the string"; or NULL if the site has inlined nothing that it guards.
const char *builtin_expectation(const Site *call);

// Only a native that some site has inlined need be checked, as it starts.
static inline bool builtin_is_inlined(const Function *native) {
  return native->object.cell.flags & FUNCTION_IS_INLINED;
}
void builtin_check_arguments(Vm *vm, const Frame *call);

// `forEach` or one of its kin finds its array shortened or on another map, or `reduce` finds it empty.
void builtin_fail_on_array(Vm *vm, const Frame *call, DeoptReason reason);

// At a warm `new Array(length)`.
void builtin_meet_array_length(Vm *vm, Site *site, Value length);

#endif
