// The built-in iterators: of arrays, strings, Maps and Sets.
#ifndef SHAPELAB_BUILTINS_ITERATORS_H
#define SHAPELAB_BUILTINS_ITERATORS_H

#include "builtins/library.h"

Value iterator_new(Vm *vm, Map *map, Value source, IterationKind kind);
// Does stepping it with Vm.step_iterator do all that the iterator protocol would, closing included?
bool iterator_is_plain(Vm *vm, Value iterator);
// vm_iterate, for an iterator that has been made already.
bool iterator_drain(Vm *vm, Value iterator, Visitor *visit, void *context);

NativeFunction array_iterate;  // Its operation is an IterationKind.

#endif
