#include "document.h"

#include <pzl/kits/crossword.h>

typedef void map_visitor(pzl_node *map, const char *keys);

static void visit_cells_and_clues(pzl_node *document, map_visitor *visit)
{
    const pzl_node *cells = pzl_get(document, "cells");
    for (size_t i = 0; i < pzl_count(cells); i++)
        visit(pzl_item(cells, i), CROSSWORD_CELL_KEYS " " CROSSWORD_FORMAT_KEYS);
    const pzl_node *lists = pzl_get(document, "clues");
    for (size_t which = 0; which < pzl_count(lists); which++) {
        const pzl_node *list = pzl_item(lists, which);
        for (size_t i = 0; i < pzl_count(list); i++)
            visit(pzl_item(list, i), CROSSWORD_CLUE_KEYS " " CROSSWORD_FORMAT_KEYS);
    }
}

static void check_spelling(pzl_node *map, const char *keys)
{
    if (crossword_has_unknown(map, keys))
        pzl_known_keys(map, keys);
}

pzl_result crossword_normalise(pzl_job *job, pzl_node *document)
{
    const struct crossword *puzzle = crossword_read_unlinked(job, document);
    pzl_result result = puzzle ? crossword_write(puzzle, document) : pzl_failure(job);
    if (result == PZL_NO_MEMORY)
        return result;
    if (puzzle && puzzle->locked)
        pzl_warn(job, pzl_get(document, "locked"), "locked",
                 "the answers are locked; read the .puz with --unlock to see them");
    /* A misspelt key may well be why the puzzle could not be read. */
    pzl_known_keys(document, CROSSWORD_OWN_KEYS " " CROSSWORD_SHORT_KEYS " solution " CROSSWORD_FORMAT_KEYS);
    if (result == PZL_DONE)
        visit_cells_and_clues(document, check_spelling);
    return result;
}

bool crossword_recognise(const pzl_node *document)
{
    return pzl_has(document, "grid") || (pzl_has(document, "slots") && pzl_has(document, "size"));
}

/* A format keeps whatever would give answers away under the key `solution`. */
static void conceal_in_formats(pzl_node *map, const char *keys)
{
    (void)keys;
    for (size_t i = 0; i < pzl_count(map); i++) {
        if (crossword_is_key(CROSSWORD_FORMAT_KEYS, pzl_key(map, i))) {
            pzl_remove(pzl_item(map, i), "solution");
            pzl_remove(pzl_get(pzl_item(map, i), "extra"), "solution");
        }
    }
}

static bool player_has_solved(const struct crossword *puzzle)
{
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++)
        if (cell->kind == CROSSWORD_OPEN && !(cell->answer && cell->player && *cell->answer == *cell->player))
            return false;
    return true;
}

pzl_result crossword_conceal(pzl_job *job, pzl_node *document)
{
    struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    /* A player's letters are their own work, unless they were revealed or are simply the solution. */
    bool solved = player_has_solved(puzzle);
    if (solved)
        pzl_remove(document, "player");
    for (struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        if (!crossword_same_text(cell->given, cell->answer))
            cell->answer = NULL;
        cell->alternatives = NULL;
        if (solved || (cell->marks & CROSSWORD_REVEALED)) {
            cell->player = NULL;
            cell->marks = 0;
        }
    }
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++)
        for (size_t i = 0; i < list->count; i++)
            list->clues[i].answer = list->clues[i].annotation = NULL;
    puzzle->fields[CROSSWORD_EXPLANATION] = (struct crossword_text){0};
    puzzle->locked = false;
    pzl_result result = crossword_write(puzzle, document);
    pzl_remove(document, "solution");
    conceal_in_formats(document, NULL);
    visit_cells_and_clues(document, conceal_in_formats);
    return result;
}
