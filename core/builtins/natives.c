// V8's % natives. V8: runtime-test.cc.
#include "builtins/builtins.h"
#include "builtins/library.h"
#include "inspect/debug_print.h"
#include "vm/optimizer/tiering.h"

static Value debug_print_native(Vm *vm, Frame *call) {
  debug_print(vm, argument(call, 0));
  return argument(call, 0);
}

static Value is_smi_native(Vm *vm, Frame *call) {
  (void)vm;
  return boolean_value(is_smi(argument(call, 0)));
}

// V8 aborts the process where we throw.
static Value throw_bad_argument(Vm *vm, const Frame *call, const char *expected) {
  return vm_type_error(vm, "%%%s needs %s", native_name(call), expected);
}

static Value have_same_map(Vm *vm, Frame *call) {
  if (!is_object(argument(call, 0)) || !is_object(argument(call, 1)))
    return throw_bad_argument(vm, call, "two objects");
  return boolean_value(as_object(argument(call, 0))->map == as_object(argument(call, 1))->map);
}

enum { FAST_PROPERTIES, SMI, DOUBLE, OBJECT, SMI_OR_OBJECT, HOLEY, PACKED, FAST, DICTIONARY, SLOPPY_ARGUMENTS };

static Value has(Vm *vm, Frame *call) {
  if (!is_object(argument(call, 0))) return throw_bad_argument(vm, call, "an object");
  const Map *map = as_object(argument(call, 0))->map;
  ElementsKind kind = map->elements_kind;
  const bool answers[] = {
      [FAST_PROPERTIES] = !map->is_dictionary,
      [SMI] = kind_is_smi(kind),
      [DOUBLE] = kind_is_double(kind),
      [OBJECT] = kind_is_object(kind),
      [SMI_OR_OBJECT] = kind_is_smi(kind) || kind_is_object(kind),
      [HOLEY] = kind_is_fast(kind) && kind_is_holey(kind),
      [PACKED] = kind_is_fast(kind) && !kind_is_holey(kind),
      [FAST] = kind_is_fast(kind),
      [DICTIONARY] = kind == DICTIONARY_ELEMENTS,
      [SLOPPY_ARGUMENTS] = kind_is_aliased(kind),
  };
  return boolean_value(answers[variant_of(call)]);
}

static Value has_own_const_data_property(Vm *vm, Frame *call) {
  if (!is_object(argument(call, 0))) return VALUE_UNDEFINED;
  Key key = vm_to_key(vm, argument(call, 1));
  if (is_exception(key)) return key;
  Lookup own;
  if (!lookup_own(&vm->model, as_object(argument(call, 0)), key, &own)) return VALUE_FALSE;
  if (own.state != PROPERTY_DATA) return VALUE_UNDEFINED;
  return boolean_value(own.descriptor >= 0 && map_descriptor(own.holder->map, own.descriptor)->is_const);
}

static Value to_fast_properties(Vm *vm, Frame *call) {
  if (is_object(argument(call, 0))) object_make_fast(&vm->model, as_object(argument(call, 0)));
  return argument(call, 0);
}

enum { ENSURE_FEEDBACK, PREPARE, NEVER_OPTIMIZE, ASK_MAGLEV, ASK_TURBOFAN, IS_MAGLEV, IS_TURBOFAN };

static Value tier(Vm *vm, Frame *call) {
  Value function = argument(call, 0);
  if (!is_object(function) || as_object(function)->cell.type != CELL_CLOSURE)
    return throw_bad_argument(vm, call, "a function of the program");
  Code *code = function_code(as_function(function));
  switch (variant_of(call)) {
    case IS_MAGLEV: return boolean_value(code_is_active(code, COMPILER_MAGLEV));
    case IS_TURBOFAN: return boolean_value(code_is_active(code, COMPILER_TURBOFAN));
    case NEVER_OPTIMIZE: code->is_never_optimized = true; break;
    case ASK_MAGLEV:
    case ASK_TURBOFAN: {
      Compiler compiler = variant_of(call) == ASK_MAGLEV ? COMPILER_MAGLEV : COMPILER_TURBOFAN;
      if (!has_compiler(vm, compiler)) {
        static const char refusal[] = "Maglev is not enabled.\n";
        vm->host.write(vm->host.context, STREAM_OUT, refusal, sizeof refusal - 1);
      } else if (code->is_never_optimized) {
        return throw_bad_argument(vm, call, "a function that %NeverOptimizeFunction has not marked");
      } else {
        code_optimize_on_next_call(vm, code, compiler);
      }
      break;
    }
    default: code->is_prepared |= variant_of(call) == PREPARE; code_warm(vm, code);
  }
  return VALUE_UNDEFINED;
}

// clang-format off
#define RUNTIME_FUNCTIONS(X)                                                                                  \
  X(DebugPrint, debug_print_native, 1, 0) X(IsSmi, is_smi_native, 1, 0) X(HaveSameMap, have_same_map, 2, 0)   \
  X(HasFastProperties, has, 1, FAST_PROPERTIES) X(HasSmiElements, has, 1, SMI)                                \
  X(HasDoubleElements, has, 1, DOUBLE) X(HasObjectElements, has, 1, OBJECT)                                   \
  X(HasSmiOrObjectElements, has, 1, SMI_OR_OBJECT) X(HasHoleyElements, has, 1, HOLEY)                         \
  X(HasPackedElements, has, 1, PACKED) X(HasFastElements, has, 1, FAST)                                       \
  X(HasDictionaryElements, has, 1, DICTIONARY) X(HasSloppyArgumentsElements, has, 1, SLOPPY_ARGUMENTS)        \
  X(HasOwnConstDataProperty, has_own_const_data_property, 2, 0) X(ToFastProperties, to_fast_properties, 1, 0) \
  X(EnsureFeedbackVectorForFunction, tier, 1, ENSURE_FEEDBACK)                                                \
  X(PrepareFunctionForOptimization, tier, 1, PREPARE)                                                         \
  X(OptimizeFunctionOnNextCall, tier, 1, ASK_TURBOFAN) X(OptimizeMaglevOnNextCall, tier, 1, ASK_MAGLEV)       \
  X(ActiveTierIsTurbofan, tier, 1, IS_TURBOFAN) X(ActiveTierIsMaglev, tier, 1, IS_MAGLEV)                     \
  X(NeverOptimizeFunction, tier, 1, NEVER_OPTIMIZE)
// clang-format on

void install_runtime_functions(Vm *vm) {
#define AS_NATIVE(name, function, count, variant) {#name, function, count, variant, 0},
  static const Native natives[] = {RUNTIME_FUNCTIONS(AS_NATIVE)};
  vm->runtime_functions = natives;
}

void builtins_list_runtime_functions(CompileOptions *options) {
#define AS_INFO(name, function, count, variant) {#name, count},
  static const RuntimeFunctionInfo infos[] = {RUNTIME_FUNCTIONS(AS_INFO)};
  options->runtime_functions = infos;
  options->runtime_function_count = COUNT_OF(infos);
}
