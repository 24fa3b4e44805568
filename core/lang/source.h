// Invariant: an offset, and a line other than 0, each lie in exactly one file.
//
// A program's files stand end to end in one text, and the lines of those that are not hidden are numbered straight
// through. So a single number, small enough for an instruction's head, names both a file and a line in it.
//
//   text    | set-up (hidden) | a.js    | b.js | check (hidden) |
//   lines   | 0               | 1  2  3 | 4  5 | 0              |
#ifndef SHAPELAB_LANG_SOURCE_H
#define SHAPELAB_LANG_SOURCE_H

#include "text/text.h"

typedef struct {
  uint32_t start;
  uint32_t end;
} Span;

typedef struct {
  const char *name;
  Span span;
  bool is_hidden;         // It has no lines, and makes no steps.
  uint32_t lines_before;  // In the files before it. The compiler counts them.
} SourceFile;

// It outlives the program that is compiled from it.
typedef struct {
  const char *text;
  SourceFile *files;
  uint32_t file_count;
} Source;

// As a reader names it. Line 0 has no file.
typedef struct {
  const SourceFile *file;
  uint32_t line;
} Place;

Place source_place(const Source *source, uint32_t line);

bool source_shows_several_files(const Source *source);

const SourceFile *source_file_at(const Source *source, uint32_t offset);

// From 1, in UTF-16 units, as V8 counts.
uint32_t source_column(const Source *source, uint32_t offset);

#endif
