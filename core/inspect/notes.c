#include "inspect/notes.h"

#include "inspect/findings.h"
#include "inspect/log.h"
#include "inspect/variables.h"
#include "vm/interpreter/instructions.h"

enum { MAX_NOTES = 8, MAX_NOTES_OF_A_KIND = 3 };  // For one statement.

static bool is_in_statement(const Vm *vm, const Frame *frame) {
  const Code *code = visible_code(frame);
  if (!code || frame->pc == code->stub || opcode_of(frame->pc) == OP_RETURN) return false;
  uint32_t at = frame->pc - vm->loaded.code;
  return at >= code->info->statements.start && at < code->info->statements.end;
}

typedef struct {
  const Frame *frame;
  uint32_t line;
} Author;

// The innermost of the reader's statements that is running.
static Author find_author(const Vm *vm) {
  const Frame *frame = vm->frame;
  bool is_innermost = true;
  for (; frame > script_frame(vm) && !is_in_statement(vm, frame); frame--) {
    is_innermost &= callee_of(frame)->object.cell.type != CELL_CLOSURE;
  }
  // The model's line is the finer one: it follows a literal from row to row.
  return (Author){frame, is_innermost ? vm->model.line : line_of(frame->pc)};
}

// The note of the same statement that stands for this event too; or NULL, if it needs one of its own.
static Note *fold_into_note(Notes *open, const Event *event, Author author) {
  uint32_t first = open->count;
  for (; first && open->items[first - 1].frame >= author.frame; first--) {
    open->items[first - 1].frame = author.frame;  // Any deeper one has been left by an exception.
  }
  unsigned alike = 0;
  for (Note *note = open->items + first; note < open->items + open->count; note++) {
    if (note->event.kind != event->kind) continue;
    if (is_repeat(&note->event, event)) return note;
    if (++alike < MAX_NOTES_OF_A_KIND) continue;
    note->others++;
    return note;
  }
  return open->count - first < MAX_NOTES || finding_for(event) ? NULL : &open->items[open->count - 1];
}

void note_event(Inspector *inspector, const Event *event, const Rule *rule, Entry *entry) {
  Vm *vm = &inspector->vm;
  Notes *open = &inspector->log.open_notes;
  Author author = find_author(vm);
  if (!author.line) return;
  Note *note = open->count ? fold_into_note(open, event, author) : NULL;
  if (!note) {
    note = LIST_ADD(vm->heap.memory, *open);
    *note = (Note){.event = *event, .rule = rule, .frame = author.frame, .step = vm_steps(vm) + 1, .line = author.line};
  }
  if (entry) {
    entry->told.line = author.line;
    entry->next_in_note = note->entries;
    note->entries = entry;
  }
  vm->watched_frame = author.frame;
}

void notes_end_statement(Vm *vm, const StepInfo *statement) {
  Log *log = &((Inspector *)vm)->log;
  Notes *open = &log->open_notes;
  uint32_t first = open->count;
  while (first && open->items[first - 1].frame >= vm->frame) first--;
  log->closed_notes.count = 0;
  log->closed_step = vm_steps(vm);
  for (uint32_t i = first; i < open->count; i++) {
    Note *note = &open->items[i];
    note->is_told = note->frame == vm->frame && note->line >= statement->line && note->line <= statement->last_line;
    for (Entry *entry = note->entries; entry && note->is_told; entry = entry->next_in_note) {
      entry->told.step = log->closed_step;
    }
    *LIST_ADD(vm->heap.memory, log->closed_notes) = *note;
  }
  open->count = first;
  vm->watched_frame = first ? open->items[first - 1].frame : vm->frames;
}

static void add_to_story(Inspector *inspector, Story *story, const Note *note, bool is_own) {
  if (is_own) {
    *LIST_ADD(&inspector->scratch, story->own) = *note;
  } else if (note->step == inspector->log.wanted_step) {
    *LIST_ADD(&inspector->scratch, story->others) = *note;
  }
}

static Story story_of_finished_step(Inspector *inspector) {
  const Log *log = &inspector->log;
  const StepInfo *statement = &inspector->vm.loaded.program->steps.items[inspector->vm.last_step];
  Story story = {.line = statement->line, .last_line = statement->last_line};
  for (uint32_t i = 0; i < log->open_notes.count; i++)
    add_to_story(inspector, &story, &log->open_notes.items[i], false);
  for (uint32_t i = 0; log->closed_step == log->wanted_step && i < log->closed_notes.count; i++) {
    add_to_story(inspector, &story, &log->closed_notes.items[i], log->closed_notes.items[i].is_told);
  }
  return story;
}

static Story story_of_failed_step(Inspector *inspector) {
  const Vm *vm = &inspector->vm;
  const Notes *open = &inspector->log.open_notes;
  uint32_t line = line_of(vm->throw_pc) ? line_of(vm->throw_pc) : find_author(vm).line;
  Story story = {.line = line, .last_line = line};
  for (uint32_t i = 0; i < open->count; i++)
    add_to_story(inspector, &story, &open->items[i], open->items[i].line == line);
  return story;
}

Story story_of_step(Inspector *inspector) {
  const Vm *vm = &inspector->vm;
  uint64_t wanted = inspector->log.wanted_step;
  if (!inspector->log.lines || !wanted) return (Story){0};
  if (wanted == vm_steps(vm)) return story_of_finished_step(inspector);
  bool has_failed = vm->status == RUN_THREW || vm->status == RUN_UNSUPPORTED;
  return has_failed && wanted == vm_steps(vm) + 1 ? story_of_failed_step(inspector) : (Story){0};
}
