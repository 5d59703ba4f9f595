#include "edit/following.h"

#include "fill/clues.h"
#include "verify/checks.h"

#include <string.h>

struct change {
    const struct crossword *before, *after;
    const struct crossword_entry **successors; /* for each entry of `before`; NULL if its answer is gone */
};

static bool keeps_letter(const struct change *change, size_t index)
{
    const struct crossword_cell *old = &change->before->cells[index];
    const struct crossword_cell *new = &change->after->cells[index];
    return old->kind == new->kind && (!old->answer || crossword_same_text(old->answer, new->answer));
}

static const struct crossword_entry *same_entry(const struct change *change, const struct crossword_entry *old)
{
    const struct crossword_entry *new = change->after->cells[old->first].entries[old->direction];
    if (!new || new->first != old->first || new->length != old->length)
        return NULL;
    for (size_t position = 0; position < old->length; position++)
        if (!keeps_letter(change, old->first + position * old->step))
            return NULL;
    return new;
}

static bool same_answer(const struct change *change, const struct crossword_entry *old,
                        const struct crossword_entry *new)
{
    for (size_t position = 0; position < old->length && old->length == new->length; position++) {
        const char *letters = crossword_entry_cell(change->before, old, position)->answer;
        if (!letters || !crossword_same_text(letters, crossword_entry_cell(change->after, new, position)->answer))
            return false;
    }
    return old->length == new->length;
}

/* Those that stayed go first, so that an answer that stands twice does not take the other's clue. */
static bool find_successors(struct change *change)
{
    const struct crossword *before = change->before;
    const struct crossword *after = change->after;
    bool *is_taken = pzl_alloc(after->job, after->entry_count + 1, sizeof *is_taken);
    change->successors = pzl_alloc(after->job, before->entry_count + 1, sizeof(struct crossword_entry *));
    if (!is_taken || !change->successors)
        return false;
    for (size_t old = 0; old < before->entry_count; old++)
        if ((change->successors[old] = same_entry(change, &before->entries[old])))
            is_taken[change->successors[old] - after->entries] = true;
    for (size_t old = 0; old < before->entry_count; old++) {
        for (size_t new = 0; new < after->entry_count && !change->successors[old] && before->entries[old].clue;
             new ++) {
            if (!is_taken[new] && same_answer(change, &before->entries[old], &after->entries[new])) {
                change->successors[old] = &after->entries[new];
                is_taken[new] = true;
            }
        }
    }
    return true;
}

static const struct crossword_entry *successor_of(const struct change *change, const struct crossword_entry *old)
{
    return old ? change->successors[old - change->before->entries] : NULL;
}

/* An entry whose letters changed is still the one that was meant. */
static const char *new_number(const void *context, const struct crossword_entry *old)
{
    const struct change *change = context;
    const struct crossword_entry *new = successor_of(change, old);
    for (size_t position = 0; !new &&position < old->length; position++)
        new = crossword_entry_cell(change->after, old, position)->entries[old->direction];
    return new &&new->direction == old->direction ? new->number : NULL;
}

static bool answer_is_gone(const struct change *change, const struct crossword_clue *clue)
{
    for (size_t i = 0; clue->irregular && i < clue->path_length; i++)
        if (!keeps_letter(change, clue->path[i]))
            return true;
    for (size_t i = 0; !clue->irregular && i < clue->part_count; i++)
        if (!successor_of(change, clue->parts[i]))
            return true;
    return false;
}

static bool carry_over(const struct change *change, struct crossword *puzzle, size_t list,
                       const struct crossword_clue *old)
{
    const struct crossword_entry *first =
        old->irregular || !old->part_count ? NULL : successor_of(change, old->parts[0]);
    /* A clue that had no entry must not find one by chance. */
    if (!old->path_length && list < CROSSWORD_DIRECTIONS && crossword_find_entry(puzzle, old->number, list))
        return true;
    struct crossword_clue *clue =
        crossword_add_clue(puzzle, &puzzle->lists[first ? first->direction : list], NULL, NULL);
    if (!clue)
        return false;
    *clue = *old;
    clue->text.plain = renumber_mentions(change->before, old->text.plain, new_number, change);
    clue->text.html = renumber_mentions(change->before, old->text.html, new_number, change);
    if (!first)
        return true;
    bool renumbered = !crossword_same_text(first->number, old->number);
    clue->number = first->number;
    clue->continued = NULL;
    clue->cell_count = clue->continued_count = clue->continued_capacity = 0;
    for (size_t i = 1; i < old->part_count; i++) {
        const struct crossword_entry *part = successor_of(change, old->parts[i]);
        renumbered |= !crossword_same_text(part->number, old->parts[i]->number);
        if (!crossword_add_continuation(puzzle, clue, part->direction, part->number))
            return false;
    }
    clue->label = renumbered ? NULL : old->label;
    return true;
}

bool follow_answers(struct crossword *puzzle, const struct crossword *before)
{
    struct change change = {before, puzzle, NULL};
    if (!crossword_number(puzzle) || !find_successors(&change))
        return false;
    for (size_t list = 0; list < puzzle->list_count; list++)
        puzzle->lists[list].count = 0;
    for (size_t list = 0; list < before->list_count; list++) {
        for (size_t i = 0; i < before->lists[list].count; i++) {
            const struct crossword_clue *clue = &before->lists[list].clues[i];
            if (!answer_is_gone(&change, clue) && !carry_over(&change, puzzle, list, clue))
                return false;
        }
    }
    return sort_clues(puzzle);
}
