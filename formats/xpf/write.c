#include "xpf.h"

#include <string.h>

#define HEAD "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<Puzzles Version=\"1.0\">\n"

static const struct crossword_format format = {
    .name = XPF,
    .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_REBUS | CROSSWORD_HOLDS_CIRCLES | CROSSWORD_HOLDS_SHADING |
             CROSSWORD_HOLDS_COLOURS | CROSSWORD_HOLDS_VOIDS | CROSSWORD_HOLDS_DIAGRAMLESS | CROSSWORD_HOLDS_CLUES |
             CROSSWORD_HOLDS_STYLED_CLUES | CROSSWORD_HOLDS_STYLED_FIELDS | CROSSWORD_HOLDS_UNCLUED,
    .fields = CROSSWORD_USUAL_FIELDS | CROSSWORD_FIELD(CROSSWORD_EDITOR) | CROSSWORD_FIELD(CROSSWORD_PUBLISHER) |
              CROSSWORD_FIELD(CROSSWORD_DATE),
};

static bool needs_rebus(pzl_job *job, const struct crossword_cell *cell)
{
    return cell->answer && !crossword_legend_stands_alone(job, cell->answer);
}

/* A rebus shows its first letter, or an X where that could be taken for something else. */
static const char *symbol_of(pzl_job *job, const struct crossword_cell *cell)
{
    if (cell->kind != CROSSWORD_OPEN)
        return cell->kind == CROSSWORD_BLOCK ? XPF_BLOCK : XPF_VOID;
    if (!needs_rebus(job, cell))
        return cell->answer ? cell->answer : XPF_EMPTY;
    const char *first = crossword_letters(job, cell->answer, pzl_letter_size(cell->answer));
    return crossword_legend_stands_alone(job, first) ? first : "X";
}

static void put_grid(const struct crossword *puzzle, pzl_buffer *out)
{
    pzl_print(out, "<Size>\n<Rows>%zu</Rows>\n<Cols>%zu</Cols>\n</Size>\n<Grid>\n", puzzle->rows, puzzle->columns);
    for (size_t row = 0; row < puzzle->rows; row++) {
        pzl_append_text(out, "<Row>");
        for (size_t column = 0; column < puzzle->columns; column++)
            pzl_append_text(out, symbol_of(puzzle->job, crossword_cell_at(puzzle, row, column)));
        pzl_append_text(out, "</Row>\n");
    }
    pzl_append_text(out, "</Grid>\n");
}

static void begin_at(const struct crossword *puzzle, pzl_buffer *out, const char *name, size_t index)
{
    pzl_print(out, "<%s Row=\"%zu\" Col=\"%zu\"", name, index / puzzle->columns + 1, index % puzzle->columns + 1);
}

static void end_with(pzl_buffer *out, const char *name, const char *text)
{
    pzl_append_text(out, ">");
    pzl_append_escaped(out, text);
    pzl_print(out, "</%s>\n", name);
}

static const char *colour_of(const struct crossword *puzzle, size_t index)
{
    const char *shade = puzzle->cells[index].shade;
    uint32_t colour;
    if (crossword_colour_parse(shade, &colour))
        return pzl_format(puzzle->job, "#%06X", colour);
    if (strcmp(shade, CROSSWORD_PLAIN_SHADE) != 0)
        crossword_lose(puzzle, &format, "the colour \"%.40s\" (%s)", shade, crossword_cell_name(puzzle, index));
    return XPF_PLAIN_SHADE;
}

static void put_list(pzl_buffer *out, const char *name, const pzl_buffer *items)
{
    if (pzl_buffer_length(items))
        pzl_print(out, "<%s>\n%s</%s>\n", name, pzl_buffer_text(items), name);
}

static void put_marks(const struct crossword *puzzle, pzl_buffer *out)
{
    pzl_buffer *circles = pzl_buffer_new(puzzle->job);
    pzl_buffer *rebuses = pzl_buffer_new(puzzle->job);
    pzl_buffer *shades = pzl_buffer_new(puzzle->job);
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (cell->circle) {
            begin_at(puzzle, circles, "Circle", i);
            pzl_append_text(circles, "/>\n");
        }
        if (needs_rebus(puzzle->job, cell)) {
            begin_at(puzzle, rebuses, "Rebus", i);
            xml_write_attribute(rebuses, "Short", symbol_of(puzzle->job, cell));
            end_with(rebuses, "Rebus", cell->answer);
        }
        if (cell->shade) {
            begin_at(puzzle, shades, "Shade", i);
            end_with(shades, "Shade", colour_of(puzzle, i));
        }
    }
    put_list(out, "Circles", circles);
    put_list(out, "RebusEntries", rebuses);
    put_list(out, "Shades", shades);
}

static void put_clues(const struct crossword *puzzle, enum crossword_direction direction, pzl_buffer *out)
{
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count;
         entry++) {
        if (entry->direction != direction || !entry->clue)
            continue;
        const char *answer = crossword_entry_answer(puzzle, entry);
        begin_at(puzzle, out, "Clue", entry->first);
        xml_write_attribute(out, "Num", entry->number);
        xml_write_attribute(out, "Dir", direction == CROSSWORD_ACROSS ? "Across" : "Down");
        xml_write_attribute(out, "Ans", strchr(answer, '.') ? NULL : answer);
        end_with(out, "Clue", crossword_sparing_html(puzzle->job, entry->clue->text));
    }
}

/* Appends the start of the file if no puzzle has yet. */
static pzl_result begin_file(pzl_job *job, pzl_buffer *out)
{
    bool *begun = pzl_file_state(job, sizeof *begun, NULL);
    if (!begun)
        return PZL_NO_MEMORY;
    pzl_append_text(out, *begun ? "" : HEAD);
    *begun = true;
    return PZL_DONE;
}

pzl_result xpf_write(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    struct crossword *puzzle = crossword_read(job, document);
    pzl_result result = puzzle ? crossword_fit(puzzle, &format) : pzl_failure(job);
    if (!puzzle || result != PZL_DONE || (result = begin_file(job, out)) != PZL_DONE)
        return result;
    size_t start = pzl_buffer_length(out);
    pzl_append_text(out, "<Puzzle>\n");
    xml_write_element(out, "Type", puzzle->diagramless ? "diagramless" : "normal");
    puzzle->fields[CROSSWORD_DATE].plain = feed_american_date(job, puzzle->fields[CROSSWORD_DATE].plain);
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++)
        if (puzzle->fields[field].plain)
            xml_write_element(out, xpf_field_element(field), crossword_sparing_html(job, puzzle->fields[field]));
    put_grid(puzzle, out);
    put_marks(puzzle, out);
    pzl_append_text(out, "<Clues>\n");
    put_clues(puzzle, CROSSWORD_ACROSS, out);
    put_clues(puzzle, CROSSWORD_DOWN, out);
    pzl_append_text(out, "</Clues>\n</Puzzle>\n");
    xml_warn_of_controls(job, XPF, pzl_buffer_text(out) + start);
    return PZL_DONE;
}

pzl_result xpf_finish(pzl_job *job, pzl_buffer *out)
{
    pzl_result result = begin_file(job, out);
    pzl_append_text(out, "</Puzzles>\n");
    return result;
}
