/* Entries and cells are matched by where they are, so that moving one block does not make every later clue differ. */
#include "compare.h"

#include <string.h>

#include <pzl/kits/crossword.h>

/* The answers make a crossword what it is. Where none are known, many share one pattern, and the clues must do. */
static pzl_result identify(pzl_job *job, const pzl_node *document, pzl_node *identity)
{
    const struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    pzl_put_copy(identity, "grid", pzl_get(document, "grid"));
    pzl_node *lengths = pzl_put_list(identity, "lengths");
    pzl_node *clues = crossword_has_answers(puzzle) ? NULL : pzl_put_list(identity, "clues");
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count;
         entry++) {
        pzl_put_int(lengths, NULL, (int64_t)entry->length);
        if (clues && entry->clue && entry->clue->text.plain)
            pzl_put_text(clues, NULL, crossword_bare_letters(job, entry->clue->text.plain));
    }
    return PZL_DONE;
}

/* The map under a key, which is made if it is not there yet. */
static pzl_node *part_for(pzl_node *parts, const char *key, const char *name, const char *path)
{
    pzl_node *part = pzl_get(parts, key) ? pzl_get(parts, key) : pzl_put_map(parts, key);
    pzl_put_text(part, "@entry", name);
    pzl_put_text(part, "@path", path);
    return part;
}

static void copy_keys(pzl_node *part, const pzl_node *map, const char *except)
{
    for (size_t i = 0; i < pzl_count(map); i++)
        if (strcmp(pzl_key(map, i), except) != 0)
            pzl_put_copy(part, pzl_key(map, i), pzl_item(map, i));
}

static const char *entry_key(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    return pzl_format(puzzle->job, "%zu,%zu %d", entry->first / puzzle->columns, entry->first % puzzle->columns,
                      (int)entry->direction);
}

/* Some formats repeat each answer beside its clue, which says nothing new unless it is spelt differently. */
static void outline_clue(const struct crossword *puzzle, const struct crossword_list *list, size_t index,
                         const pzl_node *map, pzl_node *entries)
{
    pzl_job *job = puzzle->job;
    const struct crossword_clue *clue = &list->clues[index];
    const struct crossword_entry *entry = clue->part_count > 0 && clue->parts[0]->clue == clue ? clue->parts[0] : NULL;
    const char *key = entry ? entry_key(puzzle, entry) : pzl_format(job, "%s %zu", list->name, index);
    pzl_node *part = part_for(entries, key, crossword_clue_name(puzzle, list, clue),
                              pzl_format(job, "clues.%s.%zu", list->name, index));
    const pzl_node *letters = pzl_get(part, "answer");
    copy_keys(part, map, entry ? "number" : "");
    if (crossword_is_blank(clue->text.plain))
        pzl_remove(part, "clue");
    if (!entry)
        return;
    if (clue->answer && strcmp(clue->answer, crossword_clue_answer(puzzle, clue)) != 0)
        pzl_put_text(part, "spelling", clue->answer);
    pzl_put_copy(part, "answer", letters);
}

static void outline_entries(const struct crossword *puzzle, const pzl_node *document, pzl_node *entries)
{
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count; entry++)
        pzl_put_text(part_for(entries, entry_key(puzzle, entry), crossword_entry_name(puzzle, entry), "grid"), "answer",
                     crossword_entry_answer(puzzle, entry));
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++)
        for (size_t i = 0; i < list->count; i++)
            outline_clue(puzzle, list, i, pzl_item(pzl_get(pzl_get(document, "clues"), list->name), i), entries);
}

static pzl_node *cell_part(const struct crossword *puzzle, pzl_node *cells, size_t index, const char *path)
{
    const char *name = crossword_cell_name(puzzle, index);
    return part_for(cells, name, name, path);
}

static void outline_cells(const struct crossword *puzzle, const pzl_node *document, pzl_node *cells)
{
    for (size_t index = 0; index < puzzle->area; index++) {
        const struct crossword_cell *cell = &puzzle->cells[index];
        if (cell->kind != CROSSWORD_OPEN)
            pzl_put_bool(cell_part(puzzle, cells, index, "grid"), cell->kind == CROSSWORD_BLOCK ? "block" : "void",
                         true);
        else if (cell->answer && !cell->entries[CROSSWORD_ACROSS] && !cell->entries[CROSSWORD_DOWN])
            pzl_put_text(cell_part(puzzle, cells, index, "grid"), "letter", cell->answer);
    }
    const pzl_node *special = pzl_get(document, "cells");
    for (size_t i = 0; i < pzl_count(special); i++) {
        const pzl_node *map = pzl_item(special, i);
        size_t index = (size_t)pzl_int(pzl_find(map, "at.0"), 0) * puzzle->columns + pzl_int(pzl_find(map, "at.1"), 0);
        copy_keys(cell_part(puzzle, cells, index, pzl_format(puzzle->job, "cells.%zu", i)), map, "at");
    }
}

static pzl_result outline(pzl_job *job, const pzl_node *document, pzl_node *parts)
{
    const struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    pzl_remove(parts, "grid");
    pzl_remove(parts, "clues");
    pzl_remove(parts, "cells");
    pzl_put_format(parts, "size", "%zux%zu", puzzle->rows, puzzle->columns);
    outline_cells(puzzle, document, pzl_put_map(parts, "cells"));
    outline_entries(puzzle, document, pzl_put_map(parts, "clues"));
    return PZL_DONE;
}

const pzl_compare crossword_compare = {sizeof crossword_compare, identify, outline};
