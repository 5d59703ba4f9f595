/* Writing Exolve: the metadata, and the sections that were only kept. */
#include "writer.h"

#include <pzl/kits/crossword.h>
#include <string.h>

#define RELABEL EXOLVE_PREFIX "relabel"

void exolve_append_kept(const struct exolve_writer *writer, const char *indent, const char *text)
{
    for (; text && *text; text += strspn(text, "\r\n")) {
        text += strspn(text, CROSSWORD_BLANKS);
        size_t length = strcspn(text, "\r\n");
        if (length && !crossword_line_starts(text, EXOLVE_PREFIX)) {
            pzl_print(writer->out, "%s%.*s", indent, (int)length, text);
            exolve_end_line(writer->out);
        }
        text += length;
    }
}

static const char *field_html(const struct exolve_writer *writer, enum crossword_field field)
{
    const struct crossword *puzzle = writer->puzzle;
    return exolve_html(puzzle->job, puzzle->node, crossword_field_name(field), puzzle->fields[field], 0);
}

static void write_line(const struct exolve_writer *writer, const char *section, const char *value)
{
    if (!crossword_is_blank(value))
        pzl_print(writer->out, "  exolve-%s: %s\n", section, value);
}

static void write_copyright(const struct exolve_writer *writer)
{
    const char *html = field_html(writer, CROSSWORD_COPYRIGHT);
    const char *rest = crossword_line_starts(html, EXOLVE_SIGN) ? html + strlen(EXOLVE_SIGN) : "";
    rest += strspn(rest, CROSSWORD_BLANKS);
    write_line(writer, "copyright", *rest ? pzl_format(writer->puzzle->job, "%s" EXOLVE_SIGN_COMMENT, rest) : html);
}

static void write_paragraphs(const struct exolve_writer *writer, const char *section, const char *html)
{
    if (crossword_is_blank(html))
        return;
    pzl_print(writer->out, "  exolve-%s:\n    ", section);
    for (const char *end; (end = strstr(html, "<br>")); html = end) {
        end += strlen("<br>");
        pzl_append(writer->out, html, end - html);
        if (*end && !strchr(CROSSWORD_BLANKS, *end))
            pzl_append_text(writer->out, "\n    ");
    }
    pzl_print(writer->out, "%s\n", html);
}

static void write_kept(const struct exolve_writer *writer, const pzl_node *kept)
{
    for (size_t i = 0; i < pzl_count(kept); i++) {
        const char *key = pzl_key(kept, i);
        if (!crossword_line_starts(key, EXOLVE_PREFIX) || strcmp(key, RELABEL) == 0)
            continue;
        const char *name = key + strlen(EXOLVE_PREFIX);
        if (crossword_is_key(EXOLVE_READ_SECTIONS, name) ||
            name[strspn(name, "abcdefghijklmnopqrstuvwxyz-_" CROSSWORD_DIGITS)]) {
            crossword_lose(writer->puzzle, &writer->format, "a further section named \"%.80s\"", key);
            continue;
        }
        const char *text;
        for (size_t k = 0; (text = crossword_kept_nth(pzl_item(kept, i), k)); k++) {
            size_t length = strcspn(text, "\r\n");
            pzl_print(writer->out, "  exolve-%s:%s%.*s", name, length ? " " : "", (int)length, text);
            exolve_end_line(writer->out);
            exolve_append_kept(writer, "    ", text + length);
        }
    }
}

/* Exolve heeds only one such section, so the headings share it with what was kept. */
static void write_labels(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    const pzl_node *kept = pzl_get(crossword_kept_find(puzzle->node, EXOLVE, CROSSWORD_KEPT_CONTENT), RELABEL);
    if (kept || puzzle->lists[CROSSWORD_ACROSS].heading || puzzle->lists[CROSSWORD_DOWN].heading)
        pzl_append_text(writer->out, "  " RELABEL ":\n");
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + CROSSWORD_DIRECTIONS; list++)
        if (list->heading)
            pzl_print(writer->out, "    %s-label: %s\n", list->name,
                      exolve_html(puzzle->job, NULL, "", (struct crossword_text){.plain = list->heading}, 0));
    for (size_t i = 0; crossword_kept_nth(kept, i); i++)
        exolve_append_kept(writer, "    ", crossword_kept_nth(kept, i));
}

static void write_sections(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    write_line(
        writer, "id",
        crossword_line_flatten(puzzle->job, crossword_kept_text(puzzle->node, EXOLVE, CROSSWORD_KEPT_SPELLING, "id")));
    write_line(writer, "title", field_html(writer, CROSSWORD_TITLE));
    write_line(writer, "setter", field_html(writer, CROSSWORD_AUTHOR));
    write_copyright(writer);
    write_paragraphs(writer, "preamble", field_html(writer, CROSSWORD_NOTES));
    pzl_print(writer->out, "  exolve-width: %zu\n  exolve-height: %zu\n", puzzle->columns, puzzle->rows);
    exolve_write_options(writer);
    exolve_write_grid(writer);
    exolve_write_clues(writer);
    write_paragraphs(writer, "explanations", field_html(writer, CROSSWORD_EXPLANATION));
    write_labels(writer);
    write_kept(writer, crossword_kept_find(puzzle->node, EXOLVE, CROSSWORD_KEPT_CONTENT));
    write_kept(writer, crossword_kept_find(puzzle->node, EXOLVE, CROSSWORD_KEPT_SECRET));
}

/* A puzzle nearly always stands in a script. Texts have references for what would be syntax there, but a cell cannot.
 */
static void append_for_script(pzl_job *job, pzl_buffer *out, const char *sections)
{
    const char *escaped = exolve_replace(job, sections, "\\", "\\\\");
    escaped = exolve_replace(job, exolve_replace(job, escaped, "`", "\\`"), "${", "\\${");
    pzl_print(out, "exolve-begin\n%s%sexolve-end\n", escaped == sections ? "" : "  " EXOLVE_SCRIPT_COMMENT "\n",
              escaped);
}

/* Exolve has one name for a clue, so a label takes the place of a number that is missing. */
static void number_by_labels(const struct crossword *puzzle)
{
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++)
        for (size_t i = 0; i < list->count; i++)
            if (!list->clues[i].number &&
                (list >= puzzle->lists + CROSSWORD_DIRECTIONS || !crossword_line_is_number(list->clues[i].label)))
                list->clues[i].number = list->clues[i].label;
}

pzl_result exolve_write(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    static const unsigned lacks = CROSSWORD_HOLDS_VOIDS | CROSSWORD_HOLDS_PLAYER | CROSSWORD_HOLDS_MARKS |
                                  CROSSWORD_HOLDS_TIMER | CROSSWORD_HOLDS_LOCK | CROSSWORD_HOLDS_LABELS;
    static const unsigned all = 2U * CROSSWORD_HOLDS_STRAY_CLUES - 1U;
    struct exolve_writer writer = {
        .puzzle = crossword_read(job, document),
        .format = {.name = EXOLVE,
                   .holds = all & ~lacks,
                   .fields = CROSSWORD_USUAL_FIELDS | CROSSWORD_FIELD(CROSSWORD_LANGUAGE) |
                             CROSSWORD_FIELD(CROSSWORD_EXPLANATION)},
        .out = pzl_buffer_new(job),
    };
    if (!writer.puzzle)
        return pzl_failure(job);
    number_by_labels(writer.puzzle);
    writer.compound = exolve_has_compound_letters(writer.puzzle);
    if (!exolve_survey_numbers(&writer))
        return PZL_NO_MEMORY;
    if (writer.puzzle->own_numbers && !exolve_holds_numbers(&writer))
        writer.format.holds &= ~(unsigned)CROSSWORD_HOLDS_OWN_NUMBERS;
    pzl_result result = exolve_check_clues(&writer);
    if (result == PZL_DONE)
        result = crossword_fit(writer.puzzle, &writer.format);
    if (result != PZL_DONE)
        return result;
    if (!exolve_survey_numbers(&writer))
        return PZL_NO_MEMORY;
    exolve_fit_cells(&writer);
    write_sections(&writer);
    append_for_script(job, out, pzl_buffer_text(writer.out));
    return PZL_DONE;
}
