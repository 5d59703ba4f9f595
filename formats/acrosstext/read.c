/* Reading Across Lite's text: the file is cut at its tags, and then each section is read. */
#include "codec.h"

#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>

struct reader {
    struct crossword_lines lines;
    size_t signature;                           /* the line that opens the file */
    struct crossword_line_range sections[TAGS]; /* `first` is 0 for one that is missing */
    pzl_node *unknown;                          /* the text of each section with another tag */
    pzl_node *markers;                          /* for each marker in <REBUS>, its `answer` and its `short` form */
    bool circles;
    struct crossword *puzzle;
};

static size_t indent_of(const struct reader *reader, size_t index)
{
    return strspn(reader->lines.items[index], CROSSWORD_BLANKS);
}

static bool is_at_margin(const struct reader *reader, size_t index)
{
    return indent_of(reader, index) <= indent_of(reader, reader->signature);
}

/* The lines of a range with line feeds between them. */
static const char *join(const struct reader *reader, struct crossword_line_range range, bool trimmed)
{
    pzl_buffer *text = pzl_buffer_new(reader->lines.job);
    range = crossword_lines_tighten(&reader->lines, range);
    for (size_t i = range.first; i < range.end; i++) {
        char *line = reader->lines.items[i];
        pzl_print(text, "%s%s", i > range.first ? "\n" : "", tag_unshield(trimmed ? crossword_line_trim(line) : line));
    }
    return pzl_buffer_text(text);
}

/* Where clues are not indented, one such as "<BR>" cannot be told from a tag, and is far likelier. */
static const char *unknown_tag(const struct reader *reader, size_t index, enum tag inside)
{
    const char *line = reader->lines.items[index] + indent_of(reader, index);
    size_t length = strcspn(line, ">");
    if (*line != '<' || !line[length] || !tag_is_name(line + 1, length - 1) || !is_at_margin(reader, index) ||
        !crossword_is_blank(line + length + 1))
        return NULL;
    if ((inside == TAG_ACROSS || inside == TAG_DOWN) && index > reader->sections[inside].first &&
        is_at_margin(reader, reader->sections[inside].first))
        return NULL;
    return pzl_recast(reader->lines.job, line + 1, length - 1, 0);
}

/* A tag that stands twice is text the first time if it is indented there, as the clue "<DOWN>" would be. */
static void find_tags(const struct reader *reader, size_t lines[TAGS])
{
    for (size_t i = reader->signature + 1; i < reader->lines.count && !lines[TAG_NOTEPAD]; i++) {
        enum tag tag = tag_of(reader->lines.items[i]);
        if (tag == TAGS)
            continue;
        bool among_clues = lines[TAG_ACROSS] && tag != TAG_ACROSS;
        if (is_at_margin(reader, i) ? !lines[tag] || !is_at_margin(reader, lines[tag])
                                    : !lines[tag] && (among_clues ? tag == TAG_DOWN : tag != TAG_NOTEPAD))
            lines[tag] = i;
    }
}

static void find_sections(struct reader *reader)
{
    size_t tag_lines[TAGS] = {0};
    find_tags(reader, tag_lines);
    enum tag inside = TAGS;
    const char *unknown = NULL;
    size_t first = reader->signature + 1;
    for (size_t i = first; i <= reader->lines.count; i++) {
        enum tag tag = 0;
        while (tag < TAGS && tag_lines[tag] != i)
            tag++;
        bool ends = i == reader->lines.count;
        const char *next = ends || tag < TAGS || inside == TAG_NOTEPAD ? NULL : unknown_tag(reader, i, inside);
        if (!ends && tag == TAGS && !next)
            continue;
        if (unknown)
            crossword_kept_add(reader->unknown, unknown, join(reader, (struct crossword_line_range){first, i}, true));
        else if (inside < TAGS)
            reader->sections[inside].end = i;
        inside = tag;
        unknown = next;
        first = i + 1;
        if (tag < TAGS)
            reader->sections[tag].first = first;
    }
}

static bool read_size(struct reader *reader)
{
    for (enum tag tag = TAG_SIZE; tag <= TAG_GRID; tag++)
        if (!reader->sections[tag].first)
            return crossword_lines_reject(&reader->lines, reader->signature, "the file has no <%s>", tag_name(tag));
    const char *size = join(reader, reader->sections[TAG_SIZE], true);
    char *end;
    long columns = strtol(size, &end, 10);
    end += strspn(end, CROSSWORD_BLANKS);
    long rows = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (columns <= 0 || rows <= 0 || *end)
        return crossword_lines_reject(&reader->lines, reader->sections[TAG_SIZE].first,
                                      "the size should be columns and rows, such as 15x15");
    reader->puzzle = crossword_new(reader->lines.job, rows, columns);
    return reader->puzzle != NULL;
}

static bool read_rebus_line(struct reader *reader, size_t index)
{
    char *line = crossword_line_trim(reader->lines.items[index]);
    if (!strchr(line, ':')) {
        reader->circles = reader->circles || strcasestr(line, "MARK");
        return !*line || strcasestr(line, "MARK") ||
               crossword_lines_reject(&reader->lines, index, "this should be MARK; or a rebus such as 1:HEART:H");
    }
    size_t size = pzl_letter_size(line);
    if (line[size] != ':' || !line[size + 1])
        return crossword_lines_reject(&reader->lines, index,
                                      "a rebus should be a marker, its letters and one letter: 1:HEART:H");
    line[size] = '\0';
    char *answer = line + size + 1;
    if (!crossword_legend_check_length(reader->lines.job, strlen(answer), index + 1))
        return false;
    char *colon = strrchr(answer + 1, ':');
    pzl_node *marker = pzl_put_map(reader->markers, line);
    if (colon) {
        *colon = '\0';
        pzl_put_text(marker, "short", colon + 1);
    }
    pzl_put_text(marker, "answer", crossword_letters(reader->lines.job, answer, strlen(answer)));
    return true;
}

static void read_cell(const struct reader *reader, struct crossword_cell *cell, const char *text, size_t size)
{
    struct crossword *puzzle = reader->puzzle;
    if (*text == '.' || *text == ':') {
        cell->kind = CROSSWORD_BLOCK;
        puzzle->diagramless = puzzle->diagramless || *text == ':';
        return;
    }
    cell->answer = *text == '?' ? NULL : crossword_letters(puzzle->job, text, size);
    cell->circle = reader->circles && cell->answer && strncmp(cell->answer, text, size) != 0;
    const char *symbol = pzl_count(reader->markers) ? pzl_recast(puzzle->job, text, size, 0) : NULL;
    const pzl_node *marker = symbol ? pzl_get(reader->markers, symbol) : NULL;
    if (!marker)
        return;
    cell->answer = pzl_text(pzl_get(marker, "answer"));
    const char *letter = pzl_text(pzl_get(marker, "short"));
    if (letter && cell->answer && !crossword_line_starts(cell->answer, letter))
        pzl_put_text(crossword_kept_store(puzzle, &cell->node, ACROSSTEXT, CROSSWORD_KEPT_SPELLING), "solution",
                     letter);
}

static bool read_grid(const struct reader *reader)
{
    struct crossword *puzzle = reader->puzzle;
    struct crossword_line_range range = crossword_lines_tighten(&reader->lines, reader->sections[TAG_GRID]);
    puzzle->grid_line = range.first + 1;
    bool only_filler = true;
    size_t row = 0;
    for (size_t i = range.first; i < range.end; i++) {
        const char *at = crossword_line_trim(reader->lines.items[i]);
        if (!*at)
            continue;
        if (row == puzzle->rows)
            return crossword_lines_reject(&reader->lines, i, "the grid has more than the %zu rows of its <SIZE>",
                                          puzzle->rows);
        only_filler =
            only_filler && !at[strspn(at, reader->circles ? "Xx.:" CROSSWORD_BLANKS : "X.:" CROSSWORD_BLANKS)];
        size_t column = 0;
        for (size_t size; (size = pzl_letter_size(at)); at += size + strspn(at + size, CROSSWORD_BLANKS), column++)
            if (column < puzzle->columns)
                read_cell(reader, crossword_cell_at(puzzle, row, column), at, size);
        if (column != puzzle->columns)
            return crossword_lines_reject(&reader->lines, i, "row %zu has %zu cells, but <SIZE> says %zu", row + 1,
                                          column, puzzle->columns);
        row++;
    }
    if (row < puzzle->rows)
        return crossword_lines_reject(&reader->lines, range.end - 1, "the grid has %zu rows, but <SIZE> says %zu", row,
                                      puzzle->rows);
    /* An X in every cell is how the format leaves the answers out. */
    for (size_t i = 0; i < puzzle->area && only_filler && !pzl_count(reader->markers); i++)
        puzzle->cells[i].answer = NULL;
    return crossword_number(puzzle);
}

static void report_count(const struct reader *reader, enum crossword_direction direction, size_t clues, size_t entries)
{
    size_t line = reader->sections[TAG_ACROSS + direction].first;
    if (clues == 0 || clues == entries)
        return;
    pzl_report(reader->lines.job,
               PZL_FINDING(.severity = PZL_DAMAGE, .code = clues < entries ? "clue-missing" : "clue-extra",
                           .line = line, .column = 1),
               "<%s> has %zu clues for %zu entries, so some clues may have gone to the wrong entries",
               tag_name(TAG_ACROSS + direction), clues, entries);
}

static bool read_clues(const struct reader *reader, enum crossword_direction direction)
{
    struct crossword *puzzle = reader->puzzle;
    const struct crossword_entry *entry = puzzle->entries;
    const struct crossword_entry *end = entry + puzzle->entry_count;
    size_t entries = 0;
    for (size_t i = 0; i < puzzle->entry_count; i++)
        entries += entry[i].direction == direction;
    struct crossword_line_range range = reader->sections[TAG_ACROSS + direction];
    if (range.end - range.first != entries)
        range = crossword_lines_tighten(&reader->lines, range);
    /* A blank line is an empty clue only where that makes the count come out. */
    bool blanks_count = range.end - range.first == entries;
    for (size_t i = range.first; i < range.end; i++) {
        size_t column = indent_of(reader, i) + 1;
        const char *text = tag_unshield(crossword_line_trim(reader->lines.items[i]));
        if (!*text && !blanks_count)
            continue;
        while (entry < end && entry->direction != direction)
            entry++;
        const char *number = entry < end ? entry++->number : NULL;
        struct crossword_clue *clue = crossword_add_clue(puzzle, &puzzle->lists[direction], number, text);
        if (!clue)
            return false;
        clue->line = i + 1;
        clue->column = column;
    }
    report_count(reader, direction, puzzle->lists[direction].count, entries);
    return true;
}

static void read_fields(const struct reader *reader)
{
    struct crossword *puzzle = reader->puzzle;
    for (enum tag tag = TAG_TITLE; tag <= TAG_COPYRIGHT; tag++)
        puzzle->fields[tag].plain = crossword_line_flatten(puzzle->job, join(reader, reader->sections[tag], true));
    puzzle->fields[CROSSWORD_NOTES].plain = join(reader, reader->sections[TAG_NOTEPAD], false);
    for (size_t i = 0; i < pzl_count(reader->unknown); i++)
        pzl_put_copy(crossword_kept_store(puzzle, &puzzle->node, ACROSSTEXT, CROSSWORD_KEPT_CONTENT),
                     pzl_key(reader->unknown, i), pzl_item(reader->unknown, i));
}

static bool read_signature(struct reader *reader)
{
    reader->signature =
        crossword_lines_tighten(&reader->lines, (struct crossword_line_range){0, reader->lines.count}).first;
    if (reader->signature == reader->lines.count ||
        !crossword_line_starts(reader->lines.items[reader->signature] + indent_of(reader, reader->signature),
                               SIGNATURE))
        return crossword_lines_reject(&reader->lines, 0, "the file does not start with " SIGNATURE ">");
    return true;
}

pzl_result acrosstext_read(pzl_job *job, pzl_input *input)
{
    struct reader reader = {.unknown = pzl_document(job), .markers = pzl_document(job)};
    pzl_result result = crossword_lines_read(job, input, &reader.lines);
    if (result != PZL_DONE)
        return result;
    if (!read_signature(&reader))
        return pzl_failure(job);
    find_sections(&reader);
    bool sound = read_size(&reader);
    for (size_t i = reader.sections[TAG_REBUS].first; i < reader.sections[TAG_REBUS].end && sound; i++)
        sound = read_rebus_line(&reader, i);
    if (!sound || !read_grid(&reader) || !read_clues(&reader, CROSSWORD_ACROSS) || !read_clues(&reader, CROSSWORD_DOWN))
        return pzl_failure(job);
    read_fields(&reader);
    return crossword_emit(reader.puzzle);
}
