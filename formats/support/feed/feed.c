#include "feed.h"

#include <string.h>

enum { FIRST_KEY_BYTES = 32 };

const pzl_node *feed_peek(pzl_input *input)
{
    const char *text = pzl_peek_text(input, NULL);
    if (text[strspn(text, " \t\n")] != '{' || pzl_get(pzl_peek_json(input, FIRST_KEY_BYTES), "pzl"))
        return NULL;
    const pzl_node *object = pzl_peek_json(input, SIZE_MAX);
    return pzl_get(object, "pzl") ? NULL : object;
}

struct crossword *feed_new(pzl_job *job, const pzl_node *map, const char *rows, const char *columns)
{
    const char *const paths[] = {rows, columns};
    int64_t sides[2];
    for (size_t i = 0; i < 2; i++) {
        const pzl_node *side = pzl_find(map, paths[i]);
        sides[i] = pzl_int(side, 0);
        if (sides[i] <= 0) {
            crossword_reject(job, side ? side : map, "the grid's size, `%s`, should be a number from 1", paths[i]);
            return NULL;
        }
    }
    return crossword_new(job, (size_t)sides[0], (size_t)sides[1]);
}

bool feed_expect_list(const struct crossword *puzzle, const pzl_node *list, const char *name, size_t count)
{
    if (pzl_kind_of(list) != PZL_LIST)
        return crossword_reject(puzzle->job, list, "%s should be a list", name);
    return pzl_count(list) == count ||
           crossword_reject(puzzle->job, list, "%s has %zu items, but a grid of %zu rows and %zu columns needs %zu",
                            name, pzl_count(list), puzzle->rows, puzzle->columns, count);
}

struct crossword_cell *feed_cell(const struct crossword *puzzle, int64_t row, int64_t column)
{
    bool inside = row >= 0 && column >= 0 && (size_t)row < puzzle->rows && (size_t)column < puzzle->columns;
    return inside ? crossword_cell_at(puzzle, (size_t)row, (size_t)column) : NULL;
}

const char *feed_number(pzl_job *job, const pzl_node *node)
{
    const char *text = pzl_text(node);
    if (pzl_kind_of(node) != PZL_NUMBER || !strchr(text, '.') || pzl_int(node, -1) < 0)
        return text;
    return pzl_format(job, "%lld", (long long)pzl_int(node, 0));
}

void feed_answer(const struct crossword *puzzle, struct crossword_cell *cell, const char *text)
{
    if (crossword_is_capital(text))
        cell->answer = crossword_letters(puzzle->job, text, 1);
    else
        cell->answer = crossword_is_blank(text) ? NULL : crossword_letters(puzzle->job, text, strlen(text));
}

void feed_field(struct crossword *puzzle, enum crossword_field field, const pzl_node *html)
{
    if (!crossword_is_blank(pzl_text(html)))
        puzzle->fields[field] =
            crossword_take_html(puzzle->job, pzl_text(html), pzl_line_of(html), pzl_column_of(html));
}

struct crossword_clue *feed_clue(struct crossword *puzzle, struct crossword_list *list, const char *number,
                                 const char *html, size_t line, size_t column)
{
    struct crossword_clue *clue = crossword_add_clue(puzzle, list, number, NULL);
    if (clue) {
        clue->text = crossword_take_html(puzzle->job, html, line, column);
        clue->line = line;
        clue->column = column;
    }
    return clue;
}

static const char *name_of(const struct crossword *puzzle, const struct feed_word *word)
{
    return pzl_format(puzzle->job, "%.20s %s", word->number ? word->number : "an entry",
                      crossword_direction_name(word->direction));
}

static size_t index_of(const struct crossword *puzzle, const struct feed_word *word, int64_t position)
{
    bool across = word->direction == CROSSWORD_ACROSS;
    return (size_t)(word->row + (across ? 0 : position)) * puzzle->columns +
           (size_t)(word->column + (across ? position : 0));
}

bool feed_place(struct crossword *puzzle, const struct feed_word *word, struct crossword_clue *clue)
{
    struct crossword_cell *first = feed_cell(puzzle, word->row, word->column);
    if (!first || word->length < 1)
        return crossword_reject(puzzle->job, word->where, "%s has no place in the grid", name_of(puzzle, word));
    int64_t room = word->direction == CROSSWORD_ACROSS ? (int64_t)puzzle->columns - word->column
                                                       : (int64_t)puzzle->rows - word->row;
    if (word->length > room)
        return crossword_reject(puzzle->job, word->where, "%s runs off the grid", name_of(puzzle, word));
    first->number = word->number;
    for (int64_t i = 0; clue && i < word->length; i++)
        if (!crossword_add_clue_cell(puzzle, clue, index_of(puzzle, word, i)))
            return false;
    return true;
}

void feed_fill_with_blocks(struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++)
        puzzle->cells[i].kind = CROSSWORD_BLOCK;
}

bool feed_lay(struct crossword *puzzle, const struct feed_word *word, const char *letters)
{
    const char *rest = letters ? letters : "";
    if (*rest && pzl_letter_count(rest) != (size_t)word->length)
        return crossword_reject(puzzle->job, word->where, "%s has %zu cells, but its answer %.40s has %zu letters",
                                name_of(puzzle, word), (size_t)word->length, rest, pzl_letter_count(rest));
    for (int64_t i = 0; i < word->length; i++) {
        size_t index = index_of(puzzle, word, i);
        struct crossword_cell *cell = &puzzle->cells[index];
        size_t size = pzl_letter_size(rest);
        const char *letter = *rest == ' ' ? NULL : crossword_letters(puzzle->job, rest, size);
        rest += size;
        if (letter && cell->answer && strcmp(letter, cell->answer) != 0)
            return crossword_reject(puzzle->job, word->where, "%s has %s at %s, where another entry has %s",
                                    name_of(puzzle, word), letter, crossword_cell_name(puzzle, index), cell->answer);
        cell->kind = CROSSWORD_OPEN;
        cell->answer = letter ? letter : cell->answer;
    }
    return true;
}

pzl_result feed_emit(struct crossword *puzzle)
{
    const char **stated = pzl_alloc(puzzle->job, puzzle->area, sizeof *stated);
    if (!stated || pzl_out_of_memory(puzzle->job))
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < puzzle->area; i++)
        stated[i] = puzzle->cells[i].number;
    if (!crossword_number(puzzle))
        return pzl_failure(puzzle->job);
    for (size_t i = 0; i < puzzle->area && !puzzle->own_numbers; i++)
        puzzle->own_numbers = stated[i] && !crossword_same_text(stated[i], puzzle->cells[i].number);
    for (size_t i = 0; i < puzzle->area && puzzle->own_numbers; i++)
        puzzle->cells[i].number = stated[i];
    return crossword_emit(puzzle);
}
