// A failed guard: its compiler's words for it, and what the reader needs in order to find the cause.
#include "vm/interpreter/instructions.h"
#include "vm/optimizer/tiering.h"

// The two compilers have different words for some failures.
static DeoptReason in_words_of(const Profile *profile, Compiler compiler, DeoptReason reason) {
  if (compiler == COMPILER_TURBOFAN) return reason == DEOPT_UNSEEN_INSTANCEOF ? DEOPT_UNSEEN_COMPARE : reason;
  switch (reason) {
    case DEOPT_WRONG_NAME: return DEOPT_UNEXPECTED_NAME;
    case DEOPT_NOT_AN_INDEX:
    case DEOPT_NOT_A_KEY:
    case DEOPT_LOST_PRECISION_OR_NAN: return DEOPT_NOT_INT32;
    case DEOPT_NOT_AN_OBJECT: return DEOPT_WRONG_INSTANCE_TYPE;
    case DEOPT_NOT_A_DOUBLE: return profile->maglev_names_oddballs ? DEOPT_NOT_A_NUMBER_OR_ODDBALL : reason;
    case DEOPT_ARRAY_SHRANK: return DEOPT_LENGTH_CHANGED;
    case DEOPT_UNSEEN_UNARY: return DEOPT_UNSEEN_BINARY;
    default: return reason;
  }
}

// Of the reader's call that started the innermost activation of `code`; or 0.
static uint32_t line_of_call(const Vm *vm, const Code *code) {
  const Frame *frame = vm->frame;
  while (frame > vm->frames && code_of_frame(frame) != code) frame--;
  while (frame > vm->frames + 1) {
    frame--;
    if (code_of_frame(frame) && line_of(frame->pc)) return line_of(frame->pc);
  }
  return 0;
}

static Event failure(const Site *site, DeoptReason reason, Value met) {
  return (Event){EVENT_GUARD_FAILED, .reason = reason, .site = site, .key = VALUE_HOLE, .value = met};
}

static void report(Vm *vm, Code *code, Event event) {
  if (code->tier != TIER_OPTIMIZED) return;
  event.reason = in_words_of(vm->model.profile, code->compiler, event.reason);
  event.compiler = code->compiler;
  event.call_line = line_of_call(vm, code);
  event.subject = code;
  code_deoptimize(vm, code, &event);
}

void guard_failed_on_value(Vm *vm, Code *code, DeoptReason reason, Value met) {
  report(vm, code, failure(NULL, reason, met));
}

void guard_failed(Vm *vm, Code *code, DeoptReason reason) { guard_failed_on_value(vm, code, reason, VALUE_HOLE); }

void guard_failed_at_site(Vm *vm, Site *site, DeoptReason reason, Value met) {
  report(vm, site->code, failure(site, reason, met));
}

void guard_failed_on_receiver(Vm *vm, Site *site, DeoptReason reason, Value receiver) {
  Event event = failure(site, reason, receiver);
  event.to = is_object(receiver) ? as_object(receiver)->map : NULL;
  unsigned count = 0;
  // Entries that were deprecated when the code was compiled come last, and are left out if there is no room.
  for (int is_stale = 0; is_stale < 2 && site->state != CACHE_HOMOMORPHIC; is_stale++) {
    for (unsigned i = 0; i < site->entry_count && count < COUNT_OF(event.expected); i++) {
      const CacheEntry *entry = site_entry(site, i);
      if (entry->is_outside_guard == is_stale) event.expected[count++] = entry->map;
    }
  }
  report(vm, site->code, event);
}

void guard_meet_target(Vm *vm, Site *site, Value function, DeoptReason if_unseen) {
  if (site->state != CACHE_UNINITIALIZED) {
    DeoptReason reason = site->target_code                      ? DEOPT_WRONG_CLOSURE
                         : if_unseen == DEOPT_UNSEEN_INSTANCEOF ? DEOPT_WRONG_VALUE
                                                                : DEOPT_WRONG_CALL_TARGET;
    Event event = failure(site, reason, function);
    event.key = site->target;
    report(vm, site->code, event);
  } else if (if_unseen == DEOPT_UNSEEN_CALL && site->code->compiler == COMPILER_TURBOFAN &&
             vm->model.profile->turbofan_makes_unseen_calls) {
    site->is_guarded = false;
  } else {
    guard_failed_at_site(vm, site, if_unseen, VALUE_HOLE);
  }
}
