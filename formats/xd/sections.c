/* Finding which section each line is in. */
#include "reader.h"

#include <string.h>

static const char *content_of(const struct xd_reader *reader, size_t index)
{
    const char *line = reader->lines.items[index];
    return *line > ' ' ? line : line + strspn(line, CROSSWORD_BLANKS);
}

static bool ends_comment(const char *line)
{
    const char *end = NULL;
    for (const char *at = line; (at = strstr(at, XD_COMMENT_END)); at++)
        end = at;
    return end && crossword_is_blank(end + strlen(XD_COMMENT_END));
}

static bool find_comments(struct xd_reader *reader)
{
    for (size_t i = 0; i < reader->lines.count; i++) {
        if (!crossword_line_starts(content_of(reader, i), XD_COMMENT))
            continue;
        size_t first = i;
        while (i < reader->lines.count && !ends_comment(reader->lines.items[i]))
            i++;
        if (i == reader->lines.count)
            return crossword_lines_reject(&reader->lines, first,
                                          "this comment is never closed by a line that ends in -->");
        memset(reader->roles + first, XD_LINE_COMMENT, i + 1 - first);
    }
    return true;
}

static inline bool is_heading(const struct xd_reader *reader, size_t index)
{
    return reader->roles[index] != XD_LINE_COMMENT && crossword_line_starts(reader->lines.items[index], XD_HEADING);
}

/* The classic dialect has two blank lines between sections, but people type one, so the lines' shapes decide. */
static enum xd_section section_after(enum xd_section section, const char *line, size_t blanks, bool clues_follow)
{
    switch (section) {
    case XD_METADATA:
        return xd_key_size(line) && (blanks < 2 || strchr(line, ' ')) ? XD_METADATA : XD_GRID;
    case XD_GRID:
        if (xd_clue_name_size(line) && (blanks || strchr(line, ' ')))
            return XD_CLUES;
        return blanks == 0 ? XD_GRID : blanks < 2 && !strchr(line, ' ') && clues_follow ? XD_GRID : XD_NOTES;
    case XD_CLUES:
        return blanks == 0 || xd_clue_name_size(line) || (blanks < 2 && clues_follow) ? XD_CLUES : XD_NOTES;
    default:
        return section;
    }
}

static size_t find_last_clue(const struct xd_reader *reader)
{
    for (size_t i = reader->lines.count; i-- > 0;)
        if (xd_clue_name_size(content_of(reader, i)) && strstr(reader->lines.items[i], XD_BEFORE_ANSWER))
            return i;
    return 0;
}

bool xd_find_sections(struct xd_reader *reader)
{
    reader->roles = pzl_alloc(reader->lines.job, reader->lines.count + 1, 1);
    if (!reader->roles || !find_comments(reader))
        return false;
    for (size_t i = 0; i < reader->lines.count; i++)
        if (is_heading(reader, i) && xd_section_of(reader->lines.items[i]) == XD_GRID)
            reader->headed = true;
    size_t last_clue = find_last_clue(reader);
    enum xd_section section = XD_METADATA;
    bool named = reader->headed;
    size_t blanks = 0;
    for (size_t i = 0; i < reader->lines.count; i++) {
        const char *line = content_of(reader, i);
        if (reader->roles[i] == XD_LINE_COMMENT)
            continue;
        if (section == XD_CLUES && blanks == 0 && *line >= 'A') {
            reader->roles[i] = XD_CLUES;
            continue;
        }
        /* A classic file may go on with named sections, but a heading in its notes is part of them. */
        if (is_heading(reader, i) && (named || (section != XD_NOTES && strchr(line, ' ')) ||
                                      xd_section_of(line) == XD_DESIGN || xd_section_of(line) == XD_START)) {
            section = xd_section_of(line);
            named = true;
            reader->roles[i] = XD_LINE_HEADING;
            continue;
        }
        if (*line && !named)
            section = section_after(section, line, blanks, i < last_clue);
        blanks = *line ? 0 : blanks + 1;
        reader->roles[i] = section;
    }
    return true;
}

size_t xd_next_line(const struct xd_reader *reader, enum xd_section section, size_t index)
{
    for (; index < reader->lines.count; index++) {
        if (reader->roles[index] != section) {
            const unsigned char *next = memchr(reader->roles + index, (int)section, reader->lines.count - index);
            if (!next)
                return reader->lines.count;
            index = (size_t)(next - reader->roles);
        }
        if (*content_of(reader, index))
            break;
    }
    return index;
}
