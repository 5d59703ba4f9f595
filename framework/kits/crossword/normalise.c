/* Checking a document, and bringing it to the canonical form. */
#include "keys.h"
#include "read.h"

static void check_spelling(const pzl_node *list, const char *keys)
{
    for (size_t i = 0; i < pzl_count(list); i++)
        if (crossword_has_unknown(pzl_item(list, i), keys))
            pzl_known_keys(pzl_item(list, i), keys);
}

pzl_result crossword_normalise(pzl_job *job, pzl_node *document)
{
    const struct crossword *puzzle = crossword_read_unlinked(job, document);
    pzl_result result = puzzle ? crossword_write(puzzle, document) : pzl_failure(job);
    if (result == PZL_NO_MEMORY)
        return result;
    if (puzzle && puzzle->locked)
        pzl_warn(job, pzl_get(document, "locked"), "locked", "the answers are locked; give --unlock to see them");
    /* A misspelt key may well be why the puzzle could not be read. */
    pzl_known_keys(document, CROSSWORD_OWN_KEYS " " CROSSWORD_SHORT_KEYS " solution");
    if (result != PZL_DONE)
        return result;
    check_spelling(pzl_get(document, "cells"), CROSSWORD_CELL_KEYS);
    for (size_t i = 0; i < pzl_count(pzl_get(document, "clues")); i++)
        check_spelling(pzl_item(pzl_get(document, "clues"), i), CROSSWORD_CLUE_KEYS);
    return PZL_DONE;
}
