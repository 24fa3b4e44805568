// Invariant: the printer shows a value as Node 22 does. It reads through lookups, so it migrates and marks nothing.
//
// An object is written as its opening and then its entries, each after an ENTRY_MARK. Once they are all there, the
// layout replaces the marks by commas, columns or line breaks.
#ifndef SHAPELAB_BUILTINS_CONSOLE_CONSOLE_H
#define SHAPELAB_BUILTINS_CONSOLE_CONSOLE_H

#include "builtins/library.h"

#define ENTRY_MARK '\xFF'  // No UTF-8 holds it.

enum { DEFAULT_DEPTH = 2, DEFAULT_MAX_ITEMS = 100, DEFAULT_LINE_LENGTH = 80, INDENT = 2 };

typedef struct Ancestor Ancestor;

typedef struct {
  Text text;
  Vm *vm;
  bool has_failed;  // An exception or a limit. The text is then of no use.

  int max_depth;
  uint32_t max_items;
  uint32_t line_length;
  bool shows_hidden;

  int depth;
  int latest_depth;  // Of the object that was opened last.
  uint32_t indentation;
  const Ancestor *ancestors;
  ValueList cycles;  // The objects that were met inside themselves.
} Printer;

// console_values.c

Printer printer_new(Vm *vm);
Value printer_check(Printer *printer, Value value);  // Notes an exception, and gives undefined in its place.
bool printer_spend(Printer *printer);                // False once it has failed.
void print_name(Printer *printer, const char *format, const String *name);  // The format has one %S, or none.
void print_value(Printer *printer, Value value);
void print_key(Printer *printer, Key key);
void print_indented(Printer *printer, String *string);  // As it is, but for indentation after each line break.

// console_objects.c

void print_object(Printer *printer, Object *object);

// console_openings.c

typedef struct {
  Object *object;
  String *constructor;  // NULL if it has no prototype.
  String *tag;          // NULL if it has none worth showing.
  FixedArray *keys;     // The properties to list.
} Subject;

Subject subject_of(Printer *printer, Object *object);
bool subject_is_plain(Printer *printer, const Subject *subject, const char *constructor);  // It has no other name.
void print_class_of(Printer *printer, const Subject *subject, int64_t size);  // "Point" or "Map(2)". -1 is no size.
// A function, error or wrapper shows as a whole before its properties. Gives false for any other object.
bool print_summary(Printer *printer, Subject *subject);

// console_layout.c

typedef struct {
  const char *chars;
  uint32_t size;
  uint32_t length;  // In UTF-16 units.
  uint32_t width;   // In a terminal's columns.
} Entry;

// What the text held from some point on, cut at the marks. The opening is items[0].
typedef struct {
  Text text;
  LIST(Entry) list;
} Entries;

Entries entries_take(Printer *printer, size_t start);
void entries_free(Entries *entries);
void print_repeated(Printer *printer, const char *chars, uint32_t count);
void print_entry(Printer *printer, const Entry *entry);
void print_line_break(Printer *printer, uint32_t indentation);

typedef struct {
  size_t start;  // Of the opening, in the text.
  uint32_t cycle_number;
  bool has_summary;
  Object *array;  // Set if its entries may go in columns.
  char closing;
} Listing;

void print_listing(Printer *printer, const Listing *listing);

// console_table.c

void print_table(Printer *printer, Object *data, Value columns);

#endif
