#include "lost_rows.h"

#include <ctype.h>
#include <string.h>

#include <pzl/plugin.h>

/* A comment is set off by a space after its #, or by several before it. */
static void note_end(struct lost_rows *rows, const char *text, size_t indent, size_t line)
{
    const char *space = strstr(text + indent, " #");
    if (!space || space[-1] == ' ' || space[2] == '#' || (space[2] == ' ' && !isdigit((unsigned char)space[3])))
        return;
    size_t kept = 0;
    for (; text < space; text++)
        kept += (*text & 0xC0) != 0x80;
    rows->ends[line % REMEMBERED_ROWS] = (struct lost_end){line, kept};
}

size_t lost_rows_end(const struct lost_rows *rows, size_t line)
{
    const struct lost_end *end = &rows->ends[line % REMEMBERED_ROWS];
    return end->line == line ? end->kept : 0;
}

void lost_rows_note(struct lost_rows *rows, const char *text, size_t line)
{
    size_t indent = strspn(text, " ");
    note_end(rows, text, indent, line);
    if (text[indent] == '#' && !strpbrk(text + indent, " :"))
        rows->suspects[line % REMEMBERED_ROWS] = (struct suspect){line, indent + 1, pzl_letter_count(text + indent)};
}

bool lost_rows_has(const struct lost_rows *rows, size_t line, size_t column, size_t letters)
{
    const struct suspect *suspect = &rows->suspects[line % REMEMBERED_ROWS];
    return line > 0 && suspect->line == line && suspect->column == column && suspect->letters == letters;
}
