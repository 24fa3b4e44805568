// Symbol, and the registry behind Symbol.for.
#include "builtins/library.h"

// https://tc39.es/ecma262/#sec-symbol-description
static Value symbol_constructor(Vm *vm, Frame *call) {
  if (call->is_construct) return vm_type_error(vm, "Symbol is not a constructor");
  String *description = NULL;
  if (argument(call, 0) != VALUE_UNDEFINED && !(description = string_argument(vm, call, 0))) {
    return VALUE_EXCEPTION;
  }
  return symbol_value(symbol_new(&vm->heap, description, SYMBOL_PUBLIC));
}

Value registered_symbol(Vm *vm, String *name) {
  Value *symbol = library_slot(vm, TABLE_SYMBOLS, string_value(name), VALUE_UNDEFINED);
  if (!is_symbol(*symbol)) *symbol = symbol_value(symbol_new(&vm->heap, name, SYMBOL_PUBLIC));
  return *symbol;
}

// https://tc39.es/ecma262/#sec-symbol.for
static Value symbol_for(Vm *vm, Frame *call) {
  String *name = string_argument(vm, call, 0);
  return name ? registered_symbol(vm, name) : VALUE_EXCEPTION;
}

bool symbol_is_registered(Vm *vm, Value symbol) {
  String *name = as_symbol(symbol)->description;
  TableEntry *entry = name ? table_find(&vm->heap, library_table(vm, TABLE_SYMBOLS), string_value(name)) : NULL;
  return entry && entry->value == symbol;
}

// https://tc39.es/ecma262/#sec-symbol.keyfor
static Value symbol_key_for(Vm *vm, Frame *call) {
  Value symbol = argument(call, 0);
  if (!is_symbol(symbol)) return throw_about(vm, "%v is not a symbol", symbol);
  return symbol_is_registered(vm, symbol) ? string_value(as_symbol(symbol)->description) : VALUE_UNDEFINED;
}

// https://tc39.es/ecma262/#sec-symbol.prototype.description
static Value symbol_description(Vm *vm, Frame *call) {
  Value symbol = this_primitive(vm, call, PRIMITIVE_SYMBOL);
  if (is_exception(symbol)) return symbol;
  return as_symbol(symbol)->description ? string_value(as_symbol(symbol)->description) : VALUE_UNDEFINED;
}

void install_symbol(Vm *vm) {
  static const Native constructor = {"Symbol", symbol_constructor, 0, 0, NATIVE_CONSTRUCTOR};
  static const Native statics[] = {{"for", symbol_for, 1, 0, 0}, {"keyFor", symbol_key_for, 1, 0, 0}, {0}};
  static const Native to_primitive = {"", primitive_value_of, 1, PRIMITIVE_SYMBOL, 0};
  static const Native methods[] = {
      {"toString", primitive_to_string, 0, PRIMITIVE_SYMBOL, 0},
      {"valueOf", primitive_value_of, 0, PRIMITIVE_SYMBOL, 0},
      {"get description", symbol_description, 0, 0, 0},
      {0},
  };
  Function *symbol = install_primitive_class(vm, PRIMITIVE_SYMBOL, &constructor, statics, methods);
  install_tag(vm, prototype_of_class(symbol), constructor.name);
  install_value(vm, prototype_of_class(symbol), "@@toPrimitive",
                object_value(named_native(vm, &to_primitive, "[Symbol.toPrimitive]")), READ_ONLY | DONT_ENUM);

#define INSTALL_WELL_KNOWN(name) \
  install_value(vm, &symbol->object, #name, vm->heap.names.symbol_##name, CONSTANT_ATTRIBUTES);
  WELL_KNOWN_SYMBOLS(INSTALL_WELL_KNOWN)
  install_value(vm, &symbol->object, "dispose", registered_symbol(vm, name_string(vm, "nodejs.dispose")),
                CONSTANT_ATTRIBUTES);
  install_value(vm, &symbol->object, "asyncDispose", registered_symbol(vm, name_string(vm, "nodejs.asyncDispose")),
                CONSTANT_ATTRIBUTES);
}
