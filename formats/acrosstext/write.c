/* Writing Across Lite's text, as version 1 unless the grid needs version 2. */
#include "codec.h"

#include <ctype.h>
#include <pzl/kits/crossword.h>
#include <string.h>

/* What version 2 takes as an answer or a marker, besides letters and the '?' that stands for no answer. */
#define SYMBOLS "1234567890@#$%&+"
#define EMPTY_CLUE "-"

struct writer {
    struct crossword *puzzle;
    struct crossword_format format;
    struct crossword_legend plain, circled; /* each text is an answer, a colon and its short form */
    bool answered;
    bool only_x; /* which would read as a grid without answers */
    bool circles;
    bool version_2;
};

static bool stands_for_itself(const struct writer *writer, const struct crossword_cell *cell)
{
    if (writer->only_x)
        return false;
    if (cell->circle)
        return crossword_is_capital(cell->answer);
    return crossword_legend_stands_alone(writer->puzzle->job, cell->answer) ||
           (!cell->answer[1] && strchr(SYMBOLS, *cell->answer));
}

static void survey(struct writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    writer->answered = writer->only_x = crossword_has_answers(puzzle);
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        if (cell->kind != CROSSWORD_OPEN)
            continue;
        writer->only_x = writer->only_x && crossword_same_text(cell->answer, "X");
        if (cell->answer && !cell->answer[1]) {
            unsigned char symbol = (unsigned char)*cell->answer % CROSSWORD_LEGEND_ASCII;
            writer->plain.taken[symbol] = true;
            writer->circled.taken[tolower(symbol)] |= cell->circle;
        }
    }
}

static const char *rebus_text(const struct writer *writer, size_t index)
{
    const struct crossword *puzzle = writer->puzzle;
    const struct crossword_cell *cell = &puzzle->cells[index];
    const char *answer = crossword_line_fit(puzzle, &writer->format, cell->answer, crossword_cell_name(puzzle, index));
    const char *letter = crossword_kept_text(cell->node, ACROSSTEXT, CROSSWORD_KEPT_SPELLING, "solution");
    if (!crossword_legend_stands_alone(puzzle->job, letter))
        letter = *answer == ':' ? "X" : answer;
    return pzl_format(puzzle->job, "%s:%.*s", *answer ? answer : "?", (int)pzl_letter_size(letter), letter);
}

/* NULL if there is no lower-case letter for the cell. */
static const char *circled_symbol(struct writer *writer, size_t index)
{
    const struct crossword_cell *cell = &writer->puzzle->cells[index];
    if (cell->kind != CROSSWORD_OPEN)
        return NULL;
    if (!cell->answer)
        return writer->answered ? NULL : "x";
    if (stands_for_itself(writer, cell))
        return pzl_recast(writer->puzzle->job, cell->answer, 1, PZL_LOWER);
    return crossword_legend_symbol(&writer->circled, rebus_text(writer, index));
}

static const char *cell_symbol(struct writer *writer, size_t index)
{
    const struct crossword *puzzle = writer->puzzle;
    struct crossword_cell *cell = &puzzle->cells[index];
    const char *circled = cell->circle ? circled_symbol(writer, index) : NULL;
    if (circled) {
        writer->circles = true;
        return circled;
    }
    if (cell->circle)
        crossword_lose(puzzle, &writer->format, "the circle at %s, since it marks circles with the letters a to z",
                       crossword_cell_name(puzzle, index));
    cell->circle = false;
    if (cell->kind != CROSSWORD_OPEN)
        return puzzle->diagramless ? ":" : ".";
    if (!cell->answer)
        return writer->answered ? "?" : "X";
    return stands_for_itself(writer, cell) ? cell->answer
                                           : crossword_legend_symbol(&writer->plain, rebus_text(writer, index));
}

static pzl_result draw_grid(struct writer *writer, pzl_buffer *grid)
{
    const struct crossword *puzzle = writer->puzzle;
    for (size_t i = 0; i < puzzle->area; i++) {
        const char *symbol = cell_symbol(writer, i);
        if (!symbol && pzl_out_of_memory(puzzle->job))
            return PZL_NO_MEMORY;
        if (!symbol)
            return crossword_refuse(puzzle, &writer->format, "rebus cells that are so many or so long");
        writer->version_2 = writer->version_2 || !(crossword_is_capital(symbol) || *symbol == '.' || *symbol == ':');
        if (i % puzzle->columns == 0)
            pzl_append_text(grid, "\t");
        pzl_append_text(grid, symbol);
        if ((i + 1) % puzzle->columns == 0)
            pzl_append_text(grid, "\n");
    }
    if (puzzle->diagramless && !strchr(pzl_buffer_text(grid), ':'))
        crossword_lose(puzzle, &writer->format, "that a puzzle without blocks is diagramless");
    return PZL_DONE;
}

static void append_lines(pzl_buffer *out, const char *indent, const char *text)
{
    do {
        size_t length = strcspn(text, "\r\n");
        pzl_append_text(out, indent);
        tag_append_shielded(out, text, length);
        pzl_append_text(out, "\n");
        text += length + (text[length] == '\r');
        text += *text == '\n';
    } while (*text);
}

static void write_markers(const pzl_node *symbols, pzl_buffer *out)
{
    for (size_t i = 0; i < pzl_count(symbols); i++)
        pzl_print(out, "\t%s:%s\n", pzl_text(pzl_item(symbols, i)), pzl_key(symbols, i));
}

static void write_rebus(const struct writer *writer, pzl_buffer *out)
{
    if (writer->circles || writer->plain.symbols)
        pzl_print(out, "<REBUS>\n%s", writer->circles ? "\tMARK;\n" : "");
    write_markers(writer->plain.symbols, out);
    write_markers(writer->circled.symbols, out);
}

static void write_clues(const struct writer *writer, enum crossword_direction direction, pzl_buffer *out)
{
    const struct crossword *puzzle = writer->puzzle;
    pzl_print(out, "<%s>\n", tag_name(TAG_ACROSS + direction));
    size_t empty = 0;
    const char *first_empty = NULL;
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        if (entry->direction != direction || !entry->clue)
            continue;
        const char *text = entry->clue->text.plain;
        if (crossword_is_blank(text)) {
            first_empty = empty++ ? first_empty : crossword_entry_name(puzzle, entry);
            text = EMPTY_CLUE;
        } else if (strpbrk(text, "\r\n")) {
            text = crossword_line_fit(puzzle, &writer->format, text, crossword_entry_name(puzzle, entry));
        }
        append_lines(out, "\t", text);
    }
    if (empty)
        crossword_lose(puzzle, &writer->format, "empty clues (%s%s): each becomes \"" EMPTY_CLUE "\"", first_empty,
                       empty > 1 ? pzl_format(puzzle->job, "; and %zu more", empty - 1) : "");
}

static void write_unknown(const struct writer *writer, pzl_buffer *out)
{
    const pzl_node *sections = crossword_kept_find(writer->puzzle->node, ACROSSTEXT, CROSSWORD_KEPT_CONTENT);
    for (size_t i = 0; i < pzl_count(sections); i++) {
        const char *name = pzl_key(sections, i);
        const char *tag = pzl_format(writer->puzzle->job, "<%s>", name);
        if (!tag_is_name(name, strlen(name)) || tag_of(tag) != TAGS) {
            crossword_lose(writer->puzzle, &writer->format, "a further section named \"%.80s\"", name);
            continue;
        }
        const char *text;
        for (size_t k = 0; (text = crossword_kept_nth(pzl_item(sections, i), k)); k++) {
            pzl_print(out, "%s\n", tag);
            append_lines(out, "\t", text);
        }
    }
}

static void write_file(const struct writer *writer, const pzl_buffer *grid, pzl_buffer *out)
{
    const struct crossword *puzzle = writer->puzzle;
    pzl_print(out, SIGNATURE "%s>\n", writer->version_2 ? " V2" : "");
    for (enum tag tag = TAG_TITLE; tag <= TAG_COPYRIGHT; tag++) {
        const char *what = pzl_format(puzzle->job, "the %s", crossword_field_name((enum crossword_field)tag));
        pzl_print(out, "<%s>\n", tag_name(tag));
        append_lines(out, "\t", crossword_line_fit(puzzle, &writer->format, puzzle->fields[tag].plain, what));
    }
    pzl_print(out, "<SIZE>\n\t%zux%zu\n<GRID>\n%s", puzzle->columns, puzzle->rows, pzl_buffer_text(grid));
    write_rebus(writer, out);
    write_clues(writer, CROSSWORD_ACROSS, out);
    write_clues(writer, CROSSWORD_DOWN, out);
    write_unknown(writer, out);
    if (!crossword_is_blank(puzzle->fields[CROSSWORD_NOTES].plain)) {
        pzl_append_text(out, "<NOTEPAD>\n");
        append_lines(out, "", puzzle->fields[CROSSWORD_NOTES].plain);
    }
}

pzl_result acrosstext_write(pzl_job *job, const pzl_node *document, pzl_buffer *out)
{
    struct writer writer = {
        .puzzle = crossword_read(job, document),
        .format = {.name = ACROSSTEXT,
                   .holds = CROSSWORD_HOLDS_ANSWERS | CROSSWORD_HOLDS_REBUS | CROSSWORD_HOLDS_CIRCLES |
                            CROSSWORD_HOLDS_DIAGRAMLESS | CROSSWORD_HOLDS_CLUES,
                   .fields = CROSSWORD_USUAL_FIELDS},
        .plain = {.job = job, .pool = SYMBOLS, .unlimited = true},
        .circled = {.job = job, .pool = CROSSWORD_LEGEND_LOWER_CASE},
    };
    if (!writer.puzzle)
        return pzl_failure(job);
    /* Only a gap in a list would move the clues after it. */
    if (crossword_clue_count(writer.puzzle) == 0)
        writer.format.holds |= CROSSWORD_HOLDS_UNCLUED;
    pzl_result result = crossword_fit(writer.puzzle, &writer.format);
    if (result != PZL_DONE)
        return result;
    survey(&writer);
    pzl_buffer *grid = pzl_buffer_new(job);
    result = draw_grid(&writer, grid);
    if (result == PZL_DONE)
        write_file(&writer, grid, out);
    return result;
}
