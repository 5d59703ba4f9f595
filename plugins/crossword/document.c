#include "document.h"

#include "verify/marking.h"
#include "worksheet.h"

bool crossword_recognise(const pzl_node *document)
{
    return pzl_has(document, "grid") || (pzl_has(document, "slots") && pzl_has(document, "size"));
}

static bool player_has_solved(const struct crossword *puzzle)
{
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++)
        if (cell->kind == CROSSWORD_OPEN && !cell_accepts(cell, cell->player ? cell->player : cell->given))
            return false;
    return true;
}

pzl_result crossword_conceal(pzl_job *job, pzl_node *document)
{
    struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    /* It cannot be worked out once the answers are gone. */
    const pzl_node *bank = word_bank(puzzle);
    if (bank && bank != pzl_get(document, "word_bank"))
        pzl_put_copy(document, "word_bank", bank);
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
    return crossword_write(puzzle, document);
}
