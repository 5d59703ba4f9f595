/* Writing xd: the classic dialect, which most programs read, unless the puzzle needs headings or came with them. */
#include "writer.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const enum crossword_kept_kind kept_kinds[] = {CROSSWORD_KEPT_CONTENT, CROSSWORD_KEPT_SECRET};

enum { KEPT_KINDS = sizeof kept_kinds / sizeof *kept_kinds };

static const pzl_node *spelling(const struct xd_writer *writer, const char *key)
{
    return pzl_get(crossword_kept_find(writer->puzzle->node, XD, CROSSWORD_KEPT_SPELLING), key);
}

static void write_header(const struct xd_writer *writer, const char *key, const char *value, pzl_buffer *out)
{
    if (key && !crossword_is_blank(value))
        pzl_print(out, "%c%s: %s\n", writer->headed ? *key : toupper((unsigned char)*key), key + 1, value);
}

/* The header that the notes came in, while they still fit one. */
static const char *notes_key(const struct xd_writer *writer)
{
    const char *notes = writer->puzzle->fields[CROSSWORD_NOTES].plain;
    const char *key = pzl_text(spelling(writer, "notes-in"));
    return key && notes && xd_is_notes_key(key) && !strpbrk(notes, "\r\n") && !xd_is_filler(notes) ? key : NULL;
}

static void write_fields(const struct xd_writer *writer, pzl_buffer *out)
{
    const struct crossword *puzzle = writer->puzzle;
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++) {
        const char *name = crossword_field_name(field);
        const char *key = field == CROSSWORD_NOTES ? notes_key(writer) : name;
        const char *what = pzl_format(puzzle->job, "the %s", name);
        const char *value = key ? crossword_line_fit(puzzle, &writer->format, puzzle->fields[field].plain, what) : "";
        const char *filler = pzl_text(pzl_get(spelling(writer, "filler"), name));
        if (writer->headed && xd_is_filler(value))
            crossword_lose(puzzle, &writer->format, "%s \"%s\", which it reads as none", what, value);
        if (*value)
            write_header(writer, key, value, out);
        else if (filler && xd_is_filler(filler) && (writer->headed || field == CROSSWORD_NOTES))
            write_header(writer, field == CROSSWORD_NOTES ? "description" : name, filler, out);
    }
}

static bool has_bars(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].bars)
            return true;
    return false;
}

static bool is_free_key(pzl_job *job, const char *key)
{
    return xd_key_size(pzl_format(job, "%s:", key)) == strlen(key) && *key && !strchr(key, '\r') &&
           strcasecmp(key, "rebus") != 0 && strcasecmp(key, "special") != 0 && strcasecmp(key, "splitcharacter") != 0;
}

static void write_comment(const char *comment, pzl_buffer *out)
{
    /* Each line is closed by itself, so that no edit to the kept text can leave a comment open. */
    for (const char *line = comment; *line; line = crossword_line_after(line)) {
        line += strspn(line, CROSSWORD_BLANKS);
        line += crossword_line_starts(line, XD_COMMENT) ? strlen(XD_COMMENT) : 0;
        line += strspn(line, CROSSWORD_BLANKS);
        size_t length = strcspn(line, "\r\n");
        while (length && strchr(CROSSWORD_BLANKS, line[length - 1]))
            length--;
        size_t ending = strlen(XD_COMMENT_END);
        length -= length >= ending && crossword_line_starts(line + length - ending, XD_COMMENT_END) ? ending : 0;
        if (length)
            pzl_print(out, XD_COMMENT " %.*s%s" XD_COMMENT_END "\n", (int)length, line,
                      line[length - 1] == ' ' ? "" : " ");
    }
}

static void write_kept_headers(const struct xd_writer *writer, const pzl_node *kept, pzl_buffer *out)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t i = 0; i < pzl_count(kept); i++) {
        const char *key = pzl_key(kept, i);
        const char *value;
        for (size_t k = 0;
             (value = crossword_kept_nth(pzl_item(kept, i), k)) && !crossword_line_starts(key, XD_HEADING); k++) {
            if (strcmp(key, XD_COMMENTS_KEY) == 0)
                write_comment(value, out);
            else if (is_free_key(puzzle->job, key))
                pzl_print(out, "%s: %s\n", key, crossword_line_fit(puzzle, &writer->format, value, key));
            else
                crossword_lose(puzzle, &writer->format, "a further header named \"%.80s\"", key);
        }
    }
}

static void write_headers(const struct xd_writer *writer, pzl_buffer *out)
{
    size_t start = pzl_buffer_length(out);
    write_fields(writer, out);
    write_header(writer, "rebus", xd_rebus_header(writer), out);
    write_header(writer, "special", writer->special, out);
    write_header(writer, "cluegroup", xd_groups_header(writer), out);
    write_header(writer, "splitcharacter", writer->split, out);
    write_header(writer, "form", has_bars(writer->puzzle) ? "barred" : NULL, out);
    for (size_t kind = 0; kind < KEPT_KINDS; kind++)
        write_kept_headers(writer, crossword_kept_find(writer->puzzle->node, XD, kept_kinds[kind]), out);
    if (!strstr(pzl_buffer_text(out) + start, ": "))
        pzl_append_text(out, XD_STAND_IN_HEADER "\n");
}

static void open_section(const struct xd_writer *writer, const char *name, pzl_buffer *out)
{
    if (writer->headed)
        pzl_print(out, "\n" XD_HEADING "%s\n\n", name);
    else
        pzl_append_text(out, "\n\n");
}

static void write_free_text(const char *text, bool notes, pzl_buffer *out)
{
    bool first = notes;
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        pzl_print(out, "%s%.*s\n", xd_needs_backslash(text, first) ? "\\" : "", (int)length, text);
        first = first && strspn(text, CROSSWORD_BLANKS) >= length;
        text += length + (text[length] == '\r');
        text += *text == '\n';
    }
}

/* Appends the unknown sections, or only counts them if `out` is NULL. */
static size_t write_kept_sections(const struct xd_writer *writer, pzl_buffer *out)
{
    size_t count = 0;
    for (size_t kind = 0; kind < KEPT_KINDS; kind++) {
        const pzl_node *kept = crossword_kept_find(writer->puzzle->node, XD, kept_kinds[kind]);
        for (size_t i = 0; i < pzl_count(kept); i++) {
            const char *key = pzl_key(kept, i);
            if (!crossword_line_starts(key, XD_HEADING) || xd_section_of(key) != XD_UNKNOWN || strpbrk(key, "\r\n"))
                continue;
            const char *text;
            for (size_t k = 0; (text = crossword_kept_nth(pzl_item(kept, i), k)); k++, count++) {
                open_section(writer, key + strlen(XD_HEADING), out);
                write_free_text(text, false, out);
            }
        }
    }
    return count;
}

static void write_file(const struct xd_writer *writer, pzl_buffer *out)
{
    const char *notes = writer->puzzle->fields[CROSSWORD_NOTES].plain;
    if (writer->headed)
        pzl_append_text(out, XD_HEADING "Metadata\n\n");
    write_headers(writer, out);
    open_section(writer, "Grid", out);
    pzl_append_text(out, pzl_buffer_text(writer->grid));
    if (writer->headed || crossword_clue_count(writer->puzzle))
        open_section(writer, "Clues", out);
    xd_write_clues(writer, out);
    if (writer->design)
        pzl_print(out, "\n" XD_HEADING "Design\n\n%s", pzl_buffer_text(writer->design));
    if (writer->start)
        pzl_print(out, "\n" XD_HEADING "Start\n\n%s", pzl_buffer_text(writer->start));
    write_kept_sections(writer, out);
    if (!crossword_is_blank(notes) && !notes_key(writer)) {
        open_section(writer, "Notes", out);
        write_free_text(notes, true, out);
    }
}

/* An answer is one word in xd, so one that has several needs a sign between them. */
static const char *usual_split(const struct crossword *puzzle)
{
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++)
        for (size_t i = 0; i < list->count; i++)
            if (list->clues[i].answer && strchr(list->clues[i].answer, ' '))
                return "|";
    return NULL;
}

pzl_result xd_write(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    struct xd_writer writer = {
        .puzzle = crossword_read(job, document),
        .format = {.name = XD,
                   .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_REBUS | CROSSWORD_HOLDS_ALTERNATIVES |
                            CROSSWORD_HOLDS_CIRCLES | CROSSWORD_HOLDS_SHADING | CROSSWORD_HOLDS_COLOURS |
                            CROSSWORD_HOLDS_BARS | CROSSWORD_HOLDS_VOIDS | CROSSWORD_HOLDS_GIVENS |
                            CROSSWORD_HOLDS_CLUES | CROSSWORD_HOLDS_STYLED_CLUES | CROSSWORD_HOLDS_CLUE_ANSWERS |
                            CROSSWORD_HOLDS_ANNOTATIONS | CROSSWORD_HOLDS_HINTS | CROSSWORD_HOLDS_UNCLUED |
                            CROSSWORD_HOLDS_STRAY_CLUES,
                   .fields = CROSSWORD_ALL_FIELDS},
    };
    if (!writer.puzzle)
        return pzl_failure(job);
    xd_prepare_clues(&writer);
    pzl_result result = crossword_fit(writer.puzzle, &writer.format);
    if (result != PZL_DONE)
        return result;
    const char *split = pzl_text(spelling(&writer, "split"));
    writer.split = split && *split && !strpbrk(split, CROSSWORD_BLANKS "\n~") ? split : usual_split(writer.puzzle);
    writer.headed = pzl_bool(spelling(&writer, "headings"), false) || write_kept_sections(&writer, NULL);
    if (!xd_draw_pictures(&writer))
        return pzl_out_of_memory(job) ? PZL_NO_MEMORY
                                      : crossword_refuse(writer.puzzle, &writer.format,
                                                         "rebus cells or styles that are so many or so long");
    write_file(&writer, out);
    return PZL_DONE;
}
