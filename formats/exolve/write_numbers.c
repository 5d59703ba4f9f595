/* Writing Exolve: a puzzle's own numbers. Exolve counts the entries itself. It can be told to skip a cell, and a clue
 * that names its first cell puts its label there. */
#include "writer.h"

#include <stdlib.h>
#include <string.h>

/* Says whether any cell is relabelled. */
static bool count_cells(struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    writer->diagramless = puzzle->diagramless;
    unsigned long count = 0;
    for (size_t i = 0; i < puzzle->area; i++) {
        const char *number = puzzle->cells[i].number;
        writer->diagramless = writer->diagramless || puzzle->cells[i].diagramless;
        if (!number || (!puzzle->own_numbers && !writer->reversed))
            continue;
        bool counted = exolve_starts_entry(puzzle, writer->reversed, i) && crossword_line_is_number(number) &&
                       *number != '0' && strtoul(number, NULL, 10) == count + 1;
        count += counted;
        writer->relabelled[i] = !counted;
    }
    return memchr(writer->relabelled, true, puzzle->area) != NULL;
}

bool exolve_survey_numbers(struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    writer->relabelled = pzl_alloc(puzzle->job, puzzle->area, sizeof *writer->relabelled);
    if (!writer->relabelled)
        return false;
    writer->reversed = exolve_find_reversals(puzzle);
    /* Reversals are written only under the numbers that Exolve then gives. */
    if ((count_cells(writer) || writer->diagramless) && writer->reversed) {
        writer->reversed = NULL;
        memset(writer->relabelled, false, puzzle->area);
        count_cells(writer);
    }
    return true;
}

/* Whether a clue will put its number into the cell where it starts. */
static bool labels_its_cell(const struct crossword *puzzle, const struct crossword_clue *clue, size_t *index)
{
    const char *start = crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_SPELLING, "start");
    if (clue->path_length)
        *index = clue->path[0];
    else if (!start || !exolve_read_cell(puzzle, start, index))
        return false;
    return crossword_same_text(puzzle->cells[*index].number, clue->number);
}

bool exolve_holds_numbers(const struct exolve_writer *writer)
{
    const struct crossword *puzzle = writer->puzzle;
    bool *labelled = pzl_alloc(puzzle->job, puzzle->area, sizeof *labelled);
    if (!labelled)
        return false;
    for (size_t which = 0; which < puzzle->list_count; which++) {
        for (size_t i = 0; i < puzzle->lists[which].count; i++) {
            const struct crossword_clue *clue = &puzzle->lists[which].clues[i];
            size_t index;
            if (labels_its_cell(puzzle, clue, &index))
                labelled[index] = true;
            /* A link can name only the numbers that Exolve counts. */
            for (size_t part = 1; part < clue->part_count && !clue->irregular; part++)
                if (writer->relabelled[clue->parts[part]->first])
                    return false;
        }
    }
    for (size_t i = 0; i < puzzle->area; i++)
        if (writer->relabelled[i] && !labelled[i])
            return false;
    return true;
}
