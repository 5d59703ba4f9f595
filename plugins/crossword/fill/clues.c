#include "clues.h"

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

bool enter_stated_answers(struct crossword *puzzle)
{
    for (size_t list = 0; list < puzzle->list_count; list++) {
        for (size_t i = 0; i < puzzle->lists[list].count; i++) {
            if (!enter_answer(puzzle, &puzzle->lists[list].clues[i]))
                return false;
        }
    }
    return true;
}

static bool has_text(const struct crossword_clue *clue)
{
    return clue && clue->text.plain && clue->text.plain[0];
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

static bool add_clues(struct crossword *puzzle, const struct listed_clue *additions)
{
    bool added[CROSSWORD_DIRECTIONS] = {false};
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        if (!entry->number || (!additions[i].clue && !additions[i].enumeration))
            continue;
        struct crossword_clue *clue =
            crossword_add_clue(puzzle, &puzzle->lists[entry->direction], entry->number, additions[i].clue);
        if (!clue)
            return false;
        clue->enumeration = additions[i].enumeration;
        added[entry->direction] = true;
    }
    if (!crossword_link(puzzle))
        return false;
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        struct crossword_list *list = &puzzle->lists[direction];
        if (added[direction])
            qsort(list->clues, list->count, sizeof *list->clues, compare_places);
    }
    return crossword_link(puzzle);
}

bool take_clues(struct crossword *puzzle, const struct word_list *words, size_t *unclued)
{
    /* Adding a clue moves the others, so those that are there are completed first. */
    struct listed_clue *additions = pzl_alloc(puzzle->job, puzzle->entry_count + 1, sizeof *additions);
    *unclued = 0;
    for (size_t i = 0; additions && i < puzzle->entry_count; i++) {
        const struct crossword_entry *entry = &puzzle->entries[i];
        if (entry->leader || has_text(entry->clue))
            continue;
        struct listed_clue listed = listed_clue_for(puzzle, entry, words);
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
