/* The text of a .puz file: Windows-1252 before version 2.0, and UTF-8 from then on. */
#ifndef PUZ_TEXT_H
#define PUZ_TEXT_H

#include "file.h"

#include <pzl/kits/crossword.h>

/* Printable ASCII that is the same in the file and in the document, which nearly every string is. */
bool puz_is_simple(struct puz_span span);

/* The byte for a code point in Windows-1252, or -1 if it has none. */
int puz_byte_of(uint32_t code_point);

/* Bytes as text, without NULs. Programs write either encoding under either version, so what is valid UTF-8 is taken as
 * that. Returns NULL if memory runs out. */
const char *puz_decode(pzl_job *job, struct puz_span bytes);

/* The bytes for a text; absent if they would not read back as it. */
struct puz_span puz_encode(pzl_job *job, const struct puz_file *file, const char *text);

/* The same for one of the strings. Reading also trims it, makes line ends plain, and before 2.0 decodes the HTML
 * entities that some programs leave in. */
const char *puz_decode_string(pzl_job *job, const struct puz_file *file, struct puz_span bytes);
struct puz_span puz_encode_string(pzl_job *job, const struct puz_file *file, const char *text);

/* Whether bytes are a way to write a string. */
bool puz_spells(pzl_job *job, const struct puz_file *file, struct puz_span bytes, const char *text);

/* The format has no styles, yet publishers put tags such as <i> in clues. A clue is HTML if it closes such a tag. */
struct crossword_text puz_clue_text(pzl_job *job, const char *text);

/* The field that a string holds, or CROSSWORD_FIELDS if it is a clue. */
enum crossword_field puz_string_field(const struct puz_file *file, size_t index);

/* What a string is called in a document: "title", or "12 across". */
const char *puz_string_name(const struct crossword *puzzle, const struct puz_file *file, size_t index);

#endif
