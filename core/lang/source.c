#include "lang/source.h"

#include <string.h>

Place source_place(const Source *source, uint32_t line) {
  for (uint32_t i = source->file_count; i--;) {
    const SourceFile *file = &source->files[i];
    if (!file->is_hidden && file->lines_before < line) return (Place){file, line - file->lines_before};
  }
  return (Place){0};
}

bool source_shows_several_files(const Source *source) {
  uint32_t shown = 0;
  for (uint32_t i = 0; i < source->file_count; i++) shown += !source->files[i].is_hidden;
  return shown > 1;
}

const SourceFile *source_file_at(const Source *source, uint32_t offset) {
  const SourceFile *file = &source->files[source->file_count - 1];
  while (file->span.start > offset) file--;
  return file;
}

uint32_t source_column(const Source *source, uint32_t offset) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  const char *first = source->text + source_file_at(source, offset)->span.start;
  if (strncmp(first, byte_order_mark, strlen(byte_order_mark)) == 0) first += strlen(byte_order_mark);
  uint32_t column = 1;
  for (const char *at = source->text + offset; at > first && at[-1] != '\n' && at[-1] != '\r'; at--) {
    uint8_t byte = at[-1];
    bool starts_character = (byte & 0xC0) != 0x80;
    bool needs_surrogates = byte >= 0xF0;
    column += starts_character + needs_surrogates;
  }
  return column;
}
