/* Tags, and text that only looks like one. */
#include "codec.h"

#include <string.h>

#define WORD_JOINER "\u2060"

enum { JOINER_SIZE = sizeof WORD_JOINER - 1 };

const char *tag_name(enum tag tag)
{
    static const char *const names[TAGS] = {"TITLE", "AUTHOR", "COPYRIGHT", "SIZE",   "GRID",
                                            "REBUS", "ACROSS", "DOWN",      "NOTEPAD"};
    return names[tag];
}

enum tag tag_of(const char *line)
{
    line += strspn(line, CROSSWORD_BLANKS);
    for (enum tag tag = 0; tag < TAGS && *line == '<'; tag++) {
        size_t end = 1 + strlen(tag_name(tag));
        if (crossword_line_starts(line + 1, tag_name(tag)) && line[end] == '>' && crossword_is_blank(line + end + 1))
            return tag;
    }
    return TAGS;
}

bool tag_is_name(const char *name, size_t length)
{
    return length > 0 && strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_ " CROSSWORD_DIGITS) == length;
}

static bool ends_in_joiner(const char *line, size_t length)
{
    return length >= JOINER_SIZE && memcmp(line + length - JOINER_SIZE, WORD_JOINER, JOINER_SIZE) == 0;
}

static bool is_bracketed(const char *line, size_t length)
{
    while (ends_in_joiner(line, length))
        length -= JOINER_SIZE;
    while (length && strchr(CROSSWORD_BLANKS, line[length - 1]))
        length--;
    return length && line[length - 1] == '>' && line[strspn(line, CROSSWORD_BLANKS)] == '<';
}

void tag_append_shielded(pzl_buffer *out, const char *line, size_t length)
{
    pzl_append(out, line, length);
    if (is_bracketed(line, length))
        pzl_append_text(out, WORD_JOINER);
}

char *tag_unshield(char *line)
{
    size_t length = strlen(line);
    if (ends_in_joiner(line, length) && is_bracketed(line, length))
        line[length - JOINER_SIZE] = '\0';
    return line;
}
