// Invariant: a phrase is text with marks, and the program's own text can never be taken for a mark.
//
//   `code`     MARK_MAP id MARK_TEXT M2 MARK_END     MARK_LINE 3 MARK_TEXT line 3 MARK_END
//
// Formats are text_format's, with these as well:
//   %S  a String *      %K  a Key          %V  a Value, in short    %F  a Code *'s name     %Q  a Site *'s source
//   %M  a Map *         %C  its class      %L  a line (uint32_t)    %W  a Map *'s origin, in words
//   %n  a uint32_t and %N a uint64_t, with commas      %~  "s", unless the last of those was 1
//   %P  a line as " (line 3)", or nothing for line 0
#ifndef SHAPELAB_INSPECT_PHRASE_H
#define SHAPELAB_INSPECT_PHRASE_H

#include "inspect/inspector.h"
#include "inspect/names.h"

enum { MARK_MAP = 1, MARK_LINE, MARK_TEXT, MARK_END, MARK_BACKTICK };

void say(Inspector *inspector, Text *text, const char *format, ...);
void say_list(Inspector *inspector, Text *text, const char *format, va_list *arguments);
const char *phrase(Inspector *inspector, const char *format, ...);  // In scratch memory.

// Adds a phrase without its marks. Backticks stay.
void add_plain(Text *text, const char *marked);

// Cuts a text of more than `length` bytes between two characters, and ends it with "…".
void clip(Text *text, size_t length);

// A line as its reader names it: "3", or in a program of several files "3 of b.js".
const char *line_name(Inspector *inspector, uint32_t line);

const String *function_name(const Object *function);  // May be NULL.

#endif
