/* Checking a document, and bringing it to the canonical form. */
#include "keys.h"
#include "model.h"
#include "read.h"

#include <string.h>

/* Unknown keys are written last. */
static void check_spelling(const pzl_node *list, const char *keys)
{
    for (size_t i = 0, count = pzl_count(list); i < count; i++) {
        pzl_node *map = pzl_item(list, i);
        const char *last = pzl_key(map, pzl_count(map) - 1);
        if (last && strcmp(last, "clue") != 0 && strcmp(last, "enumeration") != 0 && !crossword_is_key(keys, last))
            pzl_known_keys(map, keys);
    }
}

pzl_result crossword_normalise(pzl_job *job, pzl_node *document)
{
    struct crossword *puzzle = crossword_detach(job, document);
    pzl_result result = PZL_DONE;
    if (puzzle) {
        crossword_give_back(puzzle, document);
    } else {
        puzzle = crossword_parse(job, document, document);
        result = puzzle ? crossword_write(puzzle, document) : pzl_failure(job);
        if (puzzle && result == PZL_DONE)
            crossword_attach(puzzle, false);
    }
    if (result == PZL_NO_MEMORY)
        return result;
    if (puzzle && puzzle->locked)
        pzl_warn(job, pzl_get(document, "locked"), "locked", "the answers are locked; give --unlock to see them");
    /* A misspelt key may well be why the puzzle could not be read. */
    pzl_known_keys(document, CROSSWORD_OWN_KEYS " " CROSSWORD_SHORT_KEYS " symmetry banned solution count");
    if (result != PZL_DONE)
        return result;
    if (pzl_has(document, "banned") && pzl_kind_of(pzl_get(document, "banned")) != PZL_LIST)
        pzl_warn(job, pzl_get(document, "banned"), "skipped", "`banned` is not a list of words, so it bans none");
    check_spelling(pzl_get(document, "cells"), CROSSWORD_CELL_KEYS);
    for (size_t i = 0; i < pzl_count(pzl_get(document, "clues")); i++)
        check_spelling(pzl_item(pzl_get(document, "clues"), i), CROSSWORD_CLUE_KEYS);
    return PZL_DONE;
}
