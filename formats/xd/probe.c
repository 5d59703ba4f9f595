/* Telling xd's lines apart, and an xd file from other text. The format has no signature, so a file is known by its
 * grid: rows of one length, after headers or the heading "## Grid", or before clues. */
#include "reader.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_KEY = 60, PROBE_WITHOUT_CLUES = 75 };

static bool ends_line(const char *text)
{
    text += strspn(text, CROSSWORD_BLANKS);
    return !*text || *text == '\n';
}

enum xd_section xd_section_of(const char *heading)
{
    static const char *const names[XD_UNKNOWN] = {"metadata", "grid", "clues", "notes", "design", "start"};
    const char *name = heading + strlen(XD_HEADING);
    name += strspn(name, CROSSWORD_BLANKS);
    for (enum xd_section section = 0; section < XD_UNKNOWN; section++)
        if (crossword_line_starts(name, names[section]) && ends_line(name + strlen(names[section])))
            return section;
    return crossword_line_starts(name, "meta") && ends_line(name + strlen("meta")) ? XD_METADATA : XD_UNKNOWN;
}

size_t xd_clue_name_size(const char *line)
{
    size_t letter = (*line >= 'A' && *line <= 'Z') || *line == 'a' || *line == 'd';
    size_t size = letter;
    while (line[size] >= '0' && line[size] <= '9')
        size++;
    if (size == letter)
        return 0;
    bool clue = line[size] == '.' && (letter || line[size + 1] == ' ');
    return clue || (line[size] == ' ' && line[size + 1] == '^') ? size : 0;
}

size_t xd_plain_cells(const char *row)
{
    size_t count = 0;
    while ((row[count] >= 'A' && row[count] <= 'Z') || row[count] == '#')
        count++;
    /* An accent may belong to the last of them. */
    return count - (count > 0 && (signed char)row[count] < 0);
}

size_t xd_key_size(const char *line)
{
    size_t size = strcspn(line, ":\n");
    return line[size] == ':' && size <= LONGEST_KEY && !strchr("#<" CROSSWORD_BLANKS, *line) ? size : 0;
}

bool xd_needs_backslash(const char *line, bool first)
{
    line += strspn(line, "\\");
    line += strspn(line, CROSSWORD_BLANKS);
    return crossword_line_starts(line, XD_HEADING) || crossword_line_starts(line, XD_COMMENT) ||
           (first && xd_clue_name_size(line));
}

bool xd_is_filler(const char *value)
{
    return strcmp(value, "N/A") == 0 || strcmp(value, "Not set") == 0;
}

bool xd_is_notes_key(const char *key)
{
    return strcasecmp(key, "description") == 0 || strcasecmp(key, "notes") == 0 || strcasecmp(key, "notepad") == 0;
}

/* The first thing that is not white space or a comment. */
static const char *skip_space(const char *text)
{
    for (;;) {
        text += strspn(text, CROSSWORD_BLANKS "\n");
        const char *end = crossword_line_starts(text, XD_COMMENT) ? strstr(text, XD_COMMENT_END) : NULL;
        if (!end)
            return text;
        text = crossword_line_after(end);
    }
}

/* Counts the rows that a text starts with, and moves past them. The last may be ragged, for the reader to report. */
static size_t pass_rows(const char **text, bool *even)
{
    size_t rows = 0;
    size_t columns = 0;
    size_t grid_like = 0;
    *even = true;
    for (const char *at = *text;
         !ends_line(at) && !crossword_line_starts(at, XD_HEADING) && !crossword_line_starts(at, XD_COMMENT);
         *text = at = crossword_line_after(at)) {
        at += strspn(at, CROSSWORD_BLANKS);
        const char *end = at + strcspn(at, CROSSWORD_BLANKS "\n");
        if (!ends_line(end))
            return xd_clue_name_size(at) ? rows : 0;
        size_t cells = xd_plain_cells(at);
        grid_like += cells;
        for (at += cells; at < end; at += pzl_letter_size(at), cells++)
            grid_like += !islower((unsigned char)*at) && !strchr("=-:`~", *at);
        *even = *even && (rows == 0 || cells == columns);
        columns = cells;
        rows++;
    }
    *even = *even && 2 * grid_like > rows * columns;
    return rows;
}

static int probe_headed(const char *text)
{
    bool has_grid = false;
    bool sound_grid = false;
    bool has_clue = false;
    for (const char *line = text; *line && !(has_grid && has_clue); line = crossword_line_after(line)) {
        if (crossword_line_starts(line, "```") && !has_grid)
            return PZL_PROBE_NO;
        if (!crossword_line_starts(line, XD_HEADING))
            continue;
        enum xd_section section = xd_section_of(line);
        if (section == XD_GRID && !has_grid) {
            const char *rows = skip_space(crossword_line_after(line));
            has_grid = pass_rows(&rows, &sound_grid) > 0;
        } else if (section == XD_CLUES) {
            const char *clue = crossword_line_after(line);
            clue += strspn(clue, CROSSWORD_BLANKS "\n");
            has_clue = has_clue || (isalpha((unsigned char)*clue) && xd_clue_name_size(clue));
        }
    }
    if (has_grid && has_clue)
        return PZL_PROBE_CERTAIN;
    return has_grid && sound_grid ? PROBE_WITHOUT_CLUES : PZL_PROBE_NO;
}

int xd_probe(pzl_input *input)
{
    const char *text = skip_space(pzl_peek_text(input, NULL));
    if (*text == '{') /* each line of JSON would pass for a header */
        return PZL_PROBE_NO;
    bool titled = false;
    for (; xd_key_size(text); text = skip_space(crossword_line_after(text)))
        titled = titled || crossword_line_starts(text, "title:") || crossword_line_starts(text, "author:") ||
                 crossword_line_starts(text, "date:") || crossword_line_starts(text, "rebus:") ||
                 crossword_line_starts(text, "special:") || crossword_line_starts(text, XD_STAND_IN_HEADER);
    if (crossword_line_starts(text, XD_HEADING))
        return probe_headed(text);
    bool even;
    size_t rows = pass_rows(&text, &even);
    text = skip_space(text);
    if (rows && xd_clue_name_size(text) && (*text == 'A' || *text == 'D' || (titled && even)))
        return titled || even ? PZL_PROBE_CERTAIN : PZL_PROBE_PERHAPS;
    return rows && titled && even ? (rows > 1 ? PROBE_WITHOUT_CLUES : PZL_PROBE_PERHAPS) : PZL_PROBE_NO;
}
