/* Reading xd: the headers, the notes, and what is only kept to be written back. */
#include "reader.h"

#include <string.h>
#include <strings.h>

static pzl_node *kept(const struct xd_reader *reader, enum crossword_kept_kind kind)
{
    return crossword_kept_store(reader->puzzle, &reader->puzzle->node, XD, kind);
}

static void read_notes(const struct xd_reader *reader)
{
    pzl_buffer *notes = pzl_buffer_new(reader->lines.job);
    size_t length = 0;
    size_t first = xd_next_line(reader, XD_NOTES, 0);
    for (size_t i = first; i < reader->lines.count; i++) {
        const char *line = reader->lines.items[i];
        if (reader->roles[i] != XD_NOTES)
            continue;
        pzl_print(notes, "%s%s", i > first ? "\n" : "", line + (*line == '\\' && xd_needs_backslash(line, i == first)));
        if (!crossword_is_blank(line))
            length = pzl_buffer_length(notes);
    }
    pzl_truncate(notes, length);
    reader->puzzle->fields[CROSSWORD_NOTES].plain = length ? pzl_buffer_text(notes) : NULL;
}

/* Says whether the header was one of the model's fields, and the first for it. */
static bool read_field(const struct xd_reader *reader, const char *key, const char *value)
{
    bool notes = xd_is_notes_key(key);
    enum crossword_field field = notes ? CROSSWORD_NOTES : 0;
    while (!notes && field < CROSSWORD_FIELDS && strcasecmp(key, crossword_field_name(field)) != 0)
        field++;
    if (field == CROSSWORD_FIELDS)
        return false;
    if (!*value)
        return true;
    if (xd_is_filler(value) && (reader->headed || notes)) {
        pzl_put_text(crossword_kept_map(kept(reader, CROSSWORD_KEPT_SPELLING), "filler"), crossword_field_name(field),
                     value);
        return true;
    }
    if (reader->puzzle->fields[field].plain)
        return false;
    reader->puzzle->fields[field].plain = value;
    if (notes)
        pzl_put_text(kept(reader, CROSSWORD_KEPT_SPELLING), "notes-in", key);
    return true;
}

static bool read_header(struct xd_reader *reader, size_t index)
{
    char *key = crossword_line_trim(reader->lines.items[index]);
    size_t size = xd_key_size(key);
    if (strcmp(key, XD_STAND_IN_HEADER) == 0)
        return true;
    if (size == 0)
        return crossword_lines_reject(&reader->lines, index, "this should be a header, such as \"Title: Mini\"");
    key[size] = '\0';
    char *value = crossword_line_trim(key + size + 1);
    key = crossword_line_trim(key);
    if (strcasecmp(key, "rebus") == 0)
        return xd_read_rebus(reader, value, index);
    if (strcasecmp(key, "special") == 0) {
        reader->special = *value ? value : NULL;
    } else if (strcasecmp(key, "cluegroup") == 0) {
        reader->groups = value;
    } else if (strcasecmp(key, "splitcharacter") == 0) {
        reader->split = *value ? value : NULL;
        pzl_put_text(kept(reader, CROSSWORD_KEPT_SPELLING), "split", reader->split);
    } else if (strcasecmp(key, "form") == 0 && strcasecmp(value, "barred") == 0) {
        /* The bars say so themselves, but without them the grid would be misread. */
        return xd_next_line(reader, XD_DESIGN, 0) < reader->lines.count ||
               crossword_lines_reject(&reader->lines, index,
                                      "the puzzle is barred, but has no ## Design to give the bars");
    } else if (!read_field(reader, key, value)) {
        bool secret = crossword_line_starts(key, "solution") || crossword_line_starts(key, "answer");
        crossword_kept_add(kept(reader, secret ? CROSSWORD_KEPT_SECRET : CROSSWORD_KEPT_CONTENT), key, value);
    }
    return true;
}

/* The lines from `first` on that have the same role, without the blank ones at the ends. */
static const char *join_run(const struct xd_reader *reader, size_t first, unsigned role)
{
    struct crossword_line_range range = {first, first};
    while (range.end < reader->lines.count && reader->roles[range.end] != XD_LINE_HEADING &&
           (role == XD_UNKNOWN || reader->roles[range.end] == role))
        range.end++;
    range = crossword_lines_tighten(&reader->lines, range);
    pzl_buffer *text = pzl_buffer_new(reader->lines.job);
    for (size_t i = range.first; i < range.end; i++) {
        const char *line = reader->lines.items[i];
        if (reader->roles[i] == role)
            pzl_print(text, "%s%s", pzl_buffer_length(text) ? "\n" : "",
                      line + (role == XD_UNKNOWN && *line == '\\' && xd_needs_backslash(line, false)));
    }
    return pzl_buffer_text(text);
}

/* A constructor's comments and the answer to a metapuzzle are not for the solver. */
static void keep_the_rest(const struct xd_reader *reader)
{
    for (size_t i = 0; i < reader->lines.count; i++) {
        char *line = reader->lines.items[i];
        if (reader->roles[i] == XD_LINE_COMMENT && (i == 0 || reader->roles[i - 1] != XD_LINE_COMMENT)) {
            crossword_kept_add(kept(reader, CROSSWORD_KEPT_SECRET), XD_COMMENTS_KEY,
                               join_run(reader, i, XD_LINE_COMMENT));
        } else if (reader->roles[i] == XD_LINE_HEADING && xd_section_of(line) == XD_UNKNOWN) {
            bool secret = strcasestr(line, "metapuzzle") || strcasestr(line, "solution") || strcasestr(line, "answer");
            const char *heading =
                pzl_format(reader->lines.job, XD_HEADING "%s", crossword_line_trim(line + strlen(XD_HEADING)));
            crossword_kept_add(kept(reader, secret ? CROSSWORD_KEPT_SECRET : CROSSWORD_KEPT_CONTENT), heading,
                               join_run(reader, i + 1, XD_UNKNOWN));
        }
    }
    if (reader->headed)
        pzl_put_bool(kept(reader, CROSSWORD_KEPT_SPELLING), "headings", true);
}

static bool read_headers(struct xd_reader *reader)
{
    for (size_t i = 0; (i = xd_next_line(reader, XD_METADATA, i)) < reader->lines.count; i++)
        if (!read_header(reader, i))
            return false;
    return true;
}

pzl_result xd_read(pzl_job *job, pzl_input *input)
{
    struct xd_reader reader = {.rebus = pzl_document(job)};
    pzl_result result = crossword_lines_read(job, input, &reader.lines);
    if (result != PZL_DONE)
        return result;
    if (!xd_find_sections(&reader) || !xd_measure_grid(&reader))
        return pzl_failure(job);
    read_notes(&reader);
    if (!read_headers(&reader) || !xd_read_grid(&reader) || !xd_read_design(&reader) || !xd_read_start(&reader) ||
        !xd_read_clues(&reader) || !xd_settle_dots(&reader) || !xd_settle_answers(&reader))
        return pzl_failure(job);
    keep_the_rest(&reader);
    return crossword_emit(reader.puzzle);
}
