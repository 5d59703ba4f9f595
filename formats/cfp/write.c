#include "cfp.h"

#include <string.h>

static const struct crossword_format format = {
    .name = CFP,
    .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_REBUS | CROSSWORD_HOLDS_CIRCLES | CROSSWORD_HOLDS_CLUES |
             CROSSWORD_HOLDS_STYLED_CLUES | CROSSWORD_HOLDS_STYLED_FIELDS,
    .fields = CROSSWORD_USUAL_FIELDS,
};

/* Leaves the symbols that it has given out in the legend. */
static pzl_result put_grid(const struct crossword *puzzle, struct crossword_legend *legend, pzl_buffer *out)
{
    for (size_t i = 0; i < puzzle->area; i++) {
        const char *answer = puzzle->cells[i].answer;
        if (answer && !answer[1])
            legend->taken[(unsigned char)*answer] = crossword_legend_stands_alone(puzzle->job, answer);
    }
    pzl_print(out, "<GRID width=\"%zu\">\n", puzzle->columns);
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        const char *symbol = cell->kind != CROSSWORD_OPEN ? CFP_BLOCK : cell->answer ? cell->answer : CFP_EMPTY;
        if (cell->answer && !crossword_legend_stands_alone(puzzle->job, cell->answer))
            symbol = crossword_legend_symbol(legend, cell->answer);
        if (!symbol && pzl_out_of_memory(puzzle->job))
            return PZL_NO_MEMORY;
        if (!symbol)
            return crossword_refuse(puzzle, &format, "a rebus as long as that at %s", crossword_cell_name(puzzle, i));
        pzl_append_text(out, symbol);
        pzl_append_text(out, (i + 1) % puzzle->columns ? "" : "\n");
    }
    pzl_append_text(out, "</GRID>\n");
    return PZL_DONE;
}

static void put_circles(const struct crossword *puzzle, pzl_buffer *out)
{
    size_t count = 0;
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].circle)
            pzl_print(out, "%s%zu", count++ ? "," : "<CIRCLES>", i);
    pzl_append_text(out, count ? "</CIRCLES>\n" : "");
}

static void put_rebuses(const pzl_node *symbols, pzl_buffer *out)
{
    for (size_t i = 0; i < pzl_count(symbols); i++) {
        pzl_append_text(out, i ? "<REBUS" : "<REBUSES>\n<REBUS");
        xml_write_attribute(out, "display", pzl_text(pzl_item(symbols, i)));
        xml_write_attribute(out, "input", pzl_text(pzl_item(symbols, i)));
        xml_write_attribute(out, "letters", pzl_key(symbols, i));
        pzl_append_text(out, "/>\n");
    }
    pzl_append_text(out, pzl_count(symbols) ? "</REBUSES>\n" : "");
}

static void put_words(const struct crossword *puzzle, pzl_buffer *out)
{
    pzl_append_text(out, "<WORDS>\n");
    size_t id = 0;
    for (enum crossword_direction direction = CROSSWORD_ACROSS; direction <= CROSSWORD_DOWN; direction++) {
        for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count;
             entry++) {
            if (entry->direction != direction)
                continue;
            const struct crossword_clue *clue = entry->clue;
            bool theme = xml_true(crossword_kept_text(clue->node, CFP, CROSSWORD_KEPT_CONTENT, "isTheme"));
            pzl_print(out, "<WORD dir=\"%s\" id=\"%zu\" isTheme=\"%s\" num=\"%s\">",
                      direction == CROSSWORD_ACROSS ? "ACROSS" : "DOWN", id++, theme ? "true" : "false", entry->number);
            pzl_append_escaped(out, crossword_sparing_html(puzzle->job, clue->text));
            pzl_append_text(out, "</WORD>\n");
        }
    }
    pzl_append_text(out, "</WORDS>\n");
}

static void put_field(const struct crossword *puzzle, enum crossword_field field, pzl_buffer *out)
{
    xml_write_element(out, cfp_field_element(field), crossword_sparing_html(puzzle->job, puzzle->fields[field]));
}

pzl_result cfp_write(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    struct crossword *puzzle = crossword_read(job, document);
    pzl_result result = puzzle ? crossword_fit(puzzle, &format) : pzl_failure(job);
    if (!puzzle || result != PZL_DONE)
        return result;
    size_t start = pzl_buffer_length(out);
    pzl_append_text(out, "<?xml version=\"1.0\" encoding=\"utf-8\" standalone=\"no\"?>\n"
                         "<CROSSFIRE>\n<VERSION>1</VERSION>\n");
    for (enum crossword_field field = CROSSWORD_TITLE; field <= CROSSWORD_COPYRIGHT; field++)
        put_field(puzzle, field, out);
    struct crossword_legend legend = {.job = job, .pool = "@$%*+=^~!?1234567890", .unlimited = true};
    result = put_grid(puzzle, &legend, out);
    if (result != PZL_DONE)
        return result;
    put_circles(puzzle, out);
    put_rebuses(legend.symbols, out);
    put_words(puzzle, out);
    put_field(puzzle, CROSSWORD_NOTES, out);
    pzl_append_text(out, "</CROSSFIRE>\n");
    xml_warn_of_controls(job, CFP, pzl_buffer_text(out) + start);
    return PZL_DONE;
}
