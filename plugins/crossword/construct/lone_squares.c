#include "construct/lone_squares.h"

#include <stdlib.h>
#include <string.h>

bool is_syllable(const struct word_list *words, struct word word)
{
    char text[WORD_TEXT_SIZE];
    return word.length == 1 && pzl_text_width(word_text(words, word, text)) > 1;
}

static bool is_clear(const struct crossword *puzzle, size_t row, size_t column)
{
    for (size_t y = row ? row - 1 : 0; y <= row + 1 && y < puzzle->rows; y++)
        for (size_t x = column ? column - 1 : 0; x <= column + 1 && x < puzzle->columns; x++)
            if (crossword_cell_at(puzzle, y, x)->kind == CROSSWORD_OPEN)
                return false;
    return true;
}

static struct crossword *with_rows(const struct crossword *puzzle, size_t rows)
{
    struct crossword *copy = crossword_new(puzzle->job, rows, puzzle->columns);
    for (size_t i = 0; copy && i < copy->area; i++)
        copy->cells[i] = i < puzzle->area ? puzzle->cells[i] : (struct crossword_cell){.kind = CROSSWORD_BLOCK};
    return copy;
}

struct crossword *add_lone_squares(struct crossword *puzzle, const struct word_list *words, size_t limit)
{
    size_t count = word_list_count(words, 1);
    size_t rows = puzzle->rows;
    struct crossword *roomy = count ? with_rows(puzzle, rows + 2 * count < limit ? rows + 2 * count : limit) : NULL;
    size_t index = 0;
    for (struct word word = {1, 0}; roomy && word.index < count; word.index++) {
        if (!is_syllable(words, word))
            continue;
        while (index < roomy->area && !is_clear(roomy, index / roomy->columns, index % roomy->columns))
            index++;
        if (index == roomy->area) {
            report_left_out(puzzle->job, words, word, "there is no room for it; try a larger --size");
            continue;
        }
        word_letter letter;
        word_letters(words, word, &letter);
        roomy->cells[index] =
            (struct crossword_cell){.kind = CROSSWORD_OPEN, .answer = word_list_letter_text(words, letter)};
        rows = index / roomy->columns < rows ? rows : index / roomy->columns + 1;
    }
    return count == 0 ? puzzle : roomy ? with_rows(roomy, rows) : NULL;
}

static const char *clue_in(const struct word_list *words, const char *answer)
{
    struct word word;
    return words && word_list_find(words, answer, &word) ? word_clue(words, word) : NULL;
}

static int compare_numbers(const void *one, const void *other)
{
    long mine = strtol(((const struct crossword_clue *)one)->number, NULL, 10);
    long theirs = strtol(((const struct crossword_clue *)other)->number, NULL, 10);
    return (mine > theirs) - (mine < theirs);
}

static bool is_lone(const struct crossword_cell *cell)
{
    return cell->kind == CROSSWORD_OPEN && !cell->entries[CROSSWORD_ACROSS] && !cell->entries[CROSSWORD_DOWN];
}

bool clue_lone_squares(struct crossword *puzzle, const struct clue_sources *sources)
{
    size_t count = 0;
    for (struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++)
        if (cell->number || is_lone(cell))
            cell->number = pzl_format(puzzle->job, "%zu", ++count);
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count; entry++)
        if (entry->clue)
            entry->clue->number = puzzle->cells[entry->first].number;
    struct crossword_list *across = &puzzle->lists[CROSSWORD_ACROSS];
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        if (!is_lone(cell))
            continue;
        const char *text = clue_in(sources->own, cell->answer);
        text = text ? text : clue_in(sources->dictionary, cell->answer);
        if (!text)
            pzl_note(puzzle->job, "the word lists have no clue for %s", cell->answer);
        struct crossword_clue *clue = crossword_add_clue(puzzle, across, cell->number, text);
        if (!clue || !crossword_add_clue_cell(puzzle, clue, i))
            return false;
    }
    if (across->count > 1)
        qsort(across->clues, across->count, sizeof *across->clues, compare_numbers);
    puzzle->own_numbers = true;
    return crossword_number(puzzle) && crossword_link(puzzle);
}
