/* Fitting a puzzle to a format: the cells. Each rule takes one thing out of a cell, and says whether it was there. */
#include "losses.h"

static bool take_text(const char **text)
{
    bool had = *text != NULL;
    *text = NULL;
    return had;
}

static bool take_flag(bool *flag)
{
    bool had = *flag;
    *flag = false;
    return had;
}

static bool take_bits(unsigned char *bits)
{
    bool had = *bits != 0;
    *bits = 0;
    return had;
}

static bool shorten(pzl_job *job, const char **letters)
{
    if (!crossword_is_rebus(*letters))
        return false;
    *letters = crossword_letters(job, *letters, pzl_letter_size(*letters));
    return true;
}

static bool take_from_cell(pzl_job *job, struct crossword_cell *cell, enum crossword_feature feature)
{
    switch (feature) {
    case CROSSWORD_HOLDS_ANSWERS:
        return take_text(&cell->answer);
    case CROSSWORD_HOLDS_REBUS: {
        bool player = shorten(job, &cell->player);
        return shorten(job, &cell->answer) || player;
    }
    case CROSSWORD_HOLDS_ALTERNATIVES: {
        bool had = cell->alternatives != NULL;
        cell->alternatives = NULL;
        return had;
    }
    case CROSSWORD_HOLDS_CIRCLES:
        return take_flag(&cell->circle);
    case CROSSWORD_HOLDS_SHADING:
        return take_text(&cell->shade);
    case CROSSWORD_HOLDS_COLOURS:
        if (!cell->shade || crossword_same_text(cell->shade, CROSSWORD_PLAIN_SHADE))
            return false;
        cell->shade = CROSSWORD_PLAIN_SHADE;
        return true;
    case CROSSWORD_HOLDS_BARS:
        return take_bits(&cell->bars);
    case CROSSWORD_HOLDS_VOIDS:
        if (cell->kind != CROSSWORD_VOID)
            return false;
        cell->kind = CROSSWORD_BLOCK;
        return true;
    case CROSSWORD_HOLDS_GIVENS:
        return take_text(&cell->given);
    case CROSSWORD_HOLDS_PLAYER:
        return take_text(&cell->player);
    case CROSSWORD_HOLDS_MARKS:
        return take_bits(&cell->marks);
    case CROSSWORD_HOLDS_DIAGRAMLESS_CELLS:
        return take_flag(&cell->diagramless);
    default:
        return false;
    }
}

/* The wider rule comes before the narrower, so that nothing is reported twice. */
static const struct {
    enum crossword_feature feature;
    const char *what, *outcome;
} rules[] = {
    {CROSSWORD_HOLDS_ANSWERS, "answers", NULL},
    {CROSSWORD_HOLDS_PLAYER, "a player's letters", NULL},
    {CROSSWORD_HOLDS_REBUS, "rebus cells", "each keeps its first letter"},
    {CROSSWORD_HOLDS_ALTERNATIVES, "either-or cells", "each keeps its first answer"},
    {CROSSWORD_HOLDS_CIRCLES, "circles", NULL},
    {CROSSWORD_HOLDS_SHADING, "shading", NULL},
    {CROSSWORD_HOLDS_COLOURS, "the colours of shaded cells", "all get one shade"},
    {CROSSWORD_HOLDS_BARS, "bars beside blocks and at the edge", NULL},
    {CROSSWORD_HOLDS_VOIDS, "void cells", "they become blocks"},
    {CROSSWORD_HOLDS_GIVENS, "given letters", "the solver will not see them"},
    {CROSSWORD_HOLDS_MARKS, "the marks on checked and revealed cells", NULL},
    {CROSSWORD_HOLDS_DIAGRAMLESS_CELLS, "diagramless cells", "they will be shown"},
};

void crossword_fit_cells(struct crossword *puzzle, const struct crossword_format *format)
{
    for (size_t rule = 0; rule < sizeof rules / sizeof *rules; rule++) {
        if (format->holds & rules[rule].feature)
            continue;
        struct loss loss = {0};
        for (size_t i = 0; i < puzzle->area; i++)
            if (take_from_cell(puzzle->job, &puzzle->cells[i], rules[rule].feature))
                crossword_loss_at_cell(puzzle, &loss, i);
        crossword_loss_report(puzzle, format, &loss, rules[rule].what, rules[rule].outcome);
    }
}

static bool bar_parts_cells(const struct crossword *puzzle, size_t index)
{
    const struct crossword_cell *cell = &puzzle->cells[index];
    if (!cell->bars || cell->kind != CROSSWORD_OPEN)
        return false;
    bool right = (cell->bars & CROSSWORD_RIGHT) && (index + 1) % puzzle->columns && cell[1].kind == CROSSWORD_OPEN;
    bool below = (cell->bars & CROSSWORD_BOTTOM) && index + puzzle->columns < puzzle->area &&
                 cell[puzzle->columns].kind == CROSSWORD_OPEN;
    return right || below;
}

pzl_result crossword_refuse_cells(const struct crossword *puzzle, const struct crossword_format *format)
{
    struct loss bars = {0};
    for (size_t i = 0; i < puzzle->area && !(format->holds & CROSSWORD_HOLDS_BARS); i++)
        if (bar_parts_cells(puzzle, i))
            crossword_loss_at_cell(puzzle, &bars, i);
    return crossword_loss_refuse(puzzle, format, &bars, "bars");
}
