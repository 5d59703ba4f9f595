/* The figures that an editor asks for. */
#include "verify/checks.h"

enum { ALPHABET = 26, SHORT_WORD = 3, SIDES = 4 };

/* Left, right, above and below. Past an edge a cell is its own neighbour. */
static void find_neighbours(const struct crossword *puzzle, size_t index, size_t neighbours[SIDES])
{
    size_t column = index % puzzle->columns;
    neighbours[0] = column > 0 ? index - 1 : index;
    neighbours[1] = column + 1 < puzzle->columns ? index + 1 : index;
    neighbours[2] = index >= puzzle->columns ? index - puzzle->columns : index;
    neighbours[3] = index + puzzle->columns < puzzle->area ? index + puzzle->columns : index;
}

/* A cheater square only shortens one entry each way, so the grid has as many words without it. Each that is found is
 * opened, which may show the next one of a staircase. */
static size_t count_cheaters(const struct crossword *puzzle)
{
    bool *open = pzl_alloc(puzzle->job, puzzle->area, sizeof *open);
    size_t *waiting = NULL;
    size_t capacity = 0;
    size_t cheaters = 0;
    for (size_t i = 0; open && i < puzzle->area; i++)
        open[i] = puzzle->cells[i].kind == CROSSWORD_OPEN;
    for (size_t next = 0, count = 0; open && (next < puzzle->area || count > 0);) {
        size_t index = count > 0 ? waiting[--count] : next++;
        if (open[index] || puzzle->cells[index].kind != CROSSWORD_BLOCK)
            continue;
        size_t sides[SIDES];
        find_neighbours(puzzle, index, sides);
        if (open[sides[0]] == open[sides[1]] || open[sides[2]] == open[sides[3]])
            continue;
        open[index] = true;
        cheaters++;
        for (size_t side = 0; side < SIDES; side++) {
            waiting = pzl_grow(puzzle->job, waiting, count, &capacity, sizeof *waiting);
            if (!waiting)
                return 0;
            waiting[count++] = sides[side];
        }
    }
    return cheaters;
}

/* Only for a grid that has some of the letters A to Z. */
static void put_missing_letters(const struct crossword *puzzle, pzl_node *stats)
{
    uint32_t used = 0;
    for (size_t i = 0; i < puzzle->area; i++)
        for (const char *letter = puzzle->cells[i].answer; letter && *letter; letter++)
            used |= *letter >= 'A' && *letter <= 'Z' ? UINT32_C(1) << (*letter - 'A') : 0;
    char missing[ALPHABET + 1] = "";
    for (int letter = 0, count = 0; letter < ALPHABET; letter++)
        if (!(used >> letter & 1))
            missing[count++] = (char)('A' + letter);
    if (used)
        pzl_put_text(stats, "missing_letters", missing);
    else
        pzl_put_null(stats, "missing_letters");
}

void put_stats(const struct crossword *puzzle)
{
    pzl_node *stats = pzl_stats(puzzle->job);
    pzl_node *size = pzl_put_list(stats, "size");
    pzl_put_int(size, NULL, (int64_t)puzzle->rows);
    pzl_put_int(size, NULL, (int64_t)puzzle->columns);
    pzl_put_int(stats, "words", (int64_t)puzzle->entry_count);
    int64_t blocks = 0;
    for (size_t i = 0; i < puzzle->area; i++)
        blocks += puzzle->cells[i].kind == CROSSWORD_BLOCK;
    pzl_put_int(stats, "blocks", blocks);
    size_t letters = 0;
    int64_t short_words = 0;
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        letters += puzzle->entries[i].length;
        short_words += puzzle->entries[i].length == SHORT_WORD;
    }
    size_t hundredths = puzzle->entry_count ? (200 * letters + puzzle->entry_count) / (2 * puzzle->entry_count) : 0;
    pzl_put_bare(stats, "mean_length", pzl_format(puzzle->job, "%zu.%02zu", hundredths / 100, hundredths % 100));
    pzl_put_int(stats, "three_letter_words", short_words);
    pzl_put_int(stats, "cheaters", (int64_t)count_cheaters(puzzle));
    put_missing_letters(puzzle, stats);
}
