/* What the formats that are made of lines share. */
#ifndef PZL_KITS_CROSSWORD_LINES_H
#define PZL_KITS_CROSSWORD_LINES_H

#include <pzl/kits/crossword/loss.h>

#define CROSSWORD_BLANKS " \t\r"
#define CROSSWORD_DIGITS "0123456789"

/* A file cut at its line feeds. A line's number is its index plus one. */
struct crossword_lines {
    pzl_job *job;
    char **items;
    size_t count;
};

/* The lines from `first` up to `end`, which is not one of them. */
struct crossword_line_range {
    size_t first, end;
};

pzl_result crossword_lines_read(pzl_job *job, pzl_input *input, struct crossword_lines *lines);

/* Reports `malformed` at a line, and returns false. */
bool crossword_lines_reject(const struct crossword_lines *lines, size_t index, const char *format, ...)
    PZL_PRINTF(3, 4);

/* The range without the blank lines at its ends. */
struct crossword_line_range crossword_lines_tighten(const struct crossword_lines *lines,
                                                    struct crossword_line_range range);

/* Cuts the blanks off the end of a text, and returns where it starts without those in front. */
char *crossword_line_trim(char *text);

/* Whether a text starts with a word, in either case of ASCII. */
static inline bool crossword_line_starts(const char *text, const char *word)
{
    for (; *word; text++, word++) {
        int small = *word | ('a' ^ 'A');
        if (*text != *word && !(small >= 'a' && small <= 'z' && (*text | ('a' ^ 'A')) == small))
            return false;
    }
    return true;
}

/* Whether a text is one or more digits and nothing else. NULL is not. */
bool crossword_line_is_number(const char *text);

/* The start of the next line in a text that is still whole, or its end. */
const char *crossword_line_after(const char *text);

/* A text with a space for each line break, and nothing for NULL. */
const char *crossword_line_flatten(pzl_job *job, const char *text);

/* The same, and a break is reported as lost from `what`, such as "the title". */
const char *crossword_line_fit(const struct crossword *puzzle, const struct crossword_format *format, const char *text,
                               const char *what);

#endif
