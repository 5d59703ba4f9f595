#include "clues.h"

#include "../verify/checks.h"
#include "../words/alphabet.h"

#include <stdlib.h>
#include <string.h>

static bool enter_answer(struct crossword *puzzle, const struct crossword_clue *clue)
{
    struct spelt_word answer;
    if (!clue->answer || spell_word(clue->answer, strlen(clue->answer), false, &answer) != WORD_ACCEPTED ||
        answer.length != clue->path_length)
        return true;
    for (size_t i = 0; i < answer.length; i++) {
        struct crossword_cell *cell = &puzzle->cells[clue->path[i]];
        if (cell->kind != CROSSWORD_OPEN || cell->answer)
            continue;
        cell->answer = crossword_letters(puzzle->job, answer.letters[i].bytes, strlen(answer.letters[i].bytes));
        if (!cell->answer)
            return false;
    }
    return true;
}

pzl_result enter_stated_answers(struct crossword *puzzle)
{
    bool agree = true;
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++) {
        for (size_t i = 0; i < list->count; i++) {
            if (!answer_agrees(puzzle, list, &list->clues[i]))
                agree = false;
            else if (!enter_answer(puzzle, &list->clues[i]))
                return PZL_NO_MEMORY;
        }
    }
    return agree && enumerations_agree(puzzle, false) ? PZL_DONE : pzl_checked(puzzle->job, PZL_WRONG);
}

pzl_result assume_stated_answers(struct crossword *puzzle)
{
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++)
        for (size_t i = 0; i < list->count; i++)
            if (!enter_answer(puzzle, &list->clues[i]))
                return PZL_NO_MEMORY;
    return PZL_DONE;
}

bool entry_is_full(const struct crossword *puzzle, const struct crossword_entry *entry)
{
    for (size_t position = 0; position < entry->length; position++)
        if (!crossword_entry_cell(puzzle, entry, position)->answer)
            return false;
    return true;
}

bool clue_has_text(const struct crossword_clue *clue)
{
    return clue && clue->text.plain && clue->text.plain[0];
}

static size_t enumerated_entries(const struct crossword *puzzle)
{
    size_t count = 0;
    for (size_t i = 0; i < puzzle->entry_count; i++)
        count += puzzle->entries[i].clue && puzzle->entries[i].clue->enumeration;
    return count;
}

void complete_enumerations(struct crossword *puzzle, bool always)
{
    bool wanted = always || 2 * enumerated_entries(puzzle) >= puzzle->entry_count;
    for (size_t i = 0; i < puzzle->entry_count && wanted; i++) {
        struct crossword_clue *clue = puzzle->entries[i].clue;
        if (clue && !clue->enumeration && clue->part_count == 1 &&
            !crossword_trailing_enumeration(puzzle->job, clue->text.plain, NULL))
            clue->enumeration = pzl_format(puzzle->job, "%zu", puzzle->entries[i].length);
    }
}

/* Where every letter is crossed, solvers are not told how an answer breaks. */
static bool shows_breaks(const struct crossword *puzzle)
{
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++)
        if (cell->kind == CROSSWORD_OPEN && !(cell->entries[CROSSWORD_ACROSS] && cell->entries[CROSSWORD_DOWN]))
            return true;
    return enumerated_entries(puzzle) > 0;
}

/* What the list has for one entry. */
struct listed_clue {
    const char *clue;
    const char *enumeration; /* of a phrase */
};

static struct listed_clue listed_clue_for(const struct crossword *puzzle, const struct crossword_entry *entry,
                                          const struct word_list *words)
{
    struct word word;
    if (!word_list_find(words, crossword_entry_answer(puzzle, entry), &word))
        return (struct listed_clue){0};
    char enumeration[WORD_TEXT_SIZE];
    bool is_phrase = strpbrk(word_enumeration(words, word, enumeration), ",-") != NULL;
    return (struct listed_clue){word_clue(words, word), is_phrase ? pzl_format(puzzle->job, "%s", enumeration) : NULL};
}

/* Clues that belong to nothing in the grid go last. */
static int compare_places(const void *one, const void *other)
{
    const struct crossword_clue *left = one;
    const struct crossword_clue *right = other;
    size_t left_cell = left->path_length ? left->path[0] : SIZE_MAX;
    size_t right_cell = right->path_length ? right->path[0] : SIZE_MAX;
    return (left_cell > right_cell) - (left_cell < right_cell);
}

bool sort_clues(struct crossword *puzzle)
{
    if (!crossword_link(puzzle))
        return false;
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        struct crossword_list *list = &puzzle->lists[direction];
        if (list->count > 1)
            qsort(list->clues, list->count, sizeof *list->clues, compare_places);
    }
    return crossword_link(puzzle);
}

static bool add_clues(struct crossword *puzzle, const struct listed_clue *additions)
{
    bool added = false;
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        if (!entry->number || (!additions[i].clue && !additions[i].enumeration))
            continue;
        struct crossword_clue *clue =
            crossword_add_clue(puzzle, &puzzle->lists[entry->direction], entry->number, additions[i].clue);
        if (!clue)
            return false;
        clue->enumeration = additions[i].enumeration;
        added = true;
    }
    return !added || sort_clues(puzzle);
}

bool take_clues(struct crossword *puzzle, const struct word_list *words, size_t *unclued)
{
    /* Adding a clue moves the others, so those that are there are completed first. */
    struct listed_clue *additions = pzl_alloc(puzzle->job, puzzle->entry_count + 1, sizeof *additions);
    bool with_breaks = shows_breaks(puzzle);
    *unclued = 0;
    for (size_t i = 0; additions && i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        if (entry->leader || clue_has_text(entry->clue) || !entry_is_full(puzzle, entry))
            continue;
        struct listed_clue listed = listed_clue_for(puzzle, entry, words);
        listed.enumeration = with_breaks ? listed.enumeration : NULL;
        *unclued += !listed.clue;
        if (!entry->clue) {
            additions[i] = listed;
        } else if (entry->clue->part_count == 1) {
            entry->clue->text.plain = listed.clue ? listed.clue : entry->clue->text.plain;
            entry->clue->enumeration = entry->clue->enumeration ? entry->clue->enumeration : listed.enumeration;
        }
    }
    return additions && add_clues(puzzle, additions);
}
