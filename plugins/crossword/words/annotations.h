/* What people type around a word that is no part of it: "a) dog (n.) - Barker" is the word "dog". */
#ifndef CROSSWORD_WORD_ANNOTATIONS_H
#define CROSSWORD_WORD_ANNOTATIONS_H

#include "span.h"

/* The bytes of the list marker at the start of a text, such as "12. ", "b) " or a bullet. "E. coli" and "7 up" have one
 * only if `doubtful` is set, which is for a list that is lettered or numbered in that way throughout. */
size_t marker_size(struct span text, bool doubtful);

/* Whether the text starts as the first item of such a list would: "a. ", "1 ", "가. ". */
bool has_first_marker(struct span text);

/* Whether a cell has a marker and nothing else. */
bool is_marker(struct span cell);

/* Such as "n.", "(adj)", "noun, verb" or "명사". */
bool is_part_of_speech(struct span text);

/* The first place, outside brackets and after any marker, where a line has this separator; or NULL. */
const char *find_separator(struct span line, const char *separator);

/* Nearly every word of a large list is like this, and so has nothing around it. */
static inline bool is_only_letters(struct span cell)
{
    enum { CASE_BIT = 'a' - 'A', FIRST_HANGUL = 0xEA, LAST_HANGUL = 0xED, FIRST_LEAD = 0xC0, FIRST_FOLLOWER = 0x80 };
    for (size_t at = 0; at < cell.size; at++) {
        unsigned byte = (unsigned char)cell.text[at];
        bool hangul = (byte >= FIRST_FOLLOWER && byte < FIRST_LEAD) || (byte >= FIRST_HANGUL && byte <= LAST_HANGUL);
        if ((byte | CASE_BIT) - 'a' > 'z' - 'a' && !hangul)
            return false;
    }
    return true;
}

struct annotated_word {
    struct span word;
    struct span remark; /* what stood in brackets, unless that was a part of speech */
    struct span clue;   /* what followed a colon, a dash or a part of speech */
};

/* Without `find_clue`, only brackets end the word. */
struct annotated_word split_annotations(struct span cell, bool doubtful_markers, bool find_clue);

#endif
