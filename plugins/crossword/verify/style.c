#include "verify/style.h"

#include "edit/symmetry.h"
#include "verify/checks.h"

/* American editors allow 78 words at 15x15 and up to 146 at 21x21. Other sizes are on the line through those. */
enum { DAILY_AREA = 15 * 15, DAILY_WORDS = 78, SUNDAY_AREA = 21 * 21, SUNDAY_WORDS = 146 };

/* About a sixth of an American grid is blocks, and published ones reach 46 at 15x15. Small ones need a few more. */
enum { DAILY_BLOCKS = 48, BLOCKS_IN_ANY_GRID = 6 };

enum { ROUNDED_HALF = -1, SHORTEST_WORD = 3, BRITISH_UNCHECKED = 2 };

struct rules {
    size_t min_length;
    int64_t min_checked; /* a percentage, or ROUNDED_HALF */
    size_t max_unchecked, max_unchecked_at_ends;
};

size_t style_max_entries(enum grid_style style, size_t area)
{
    if (style != STYLE_AMERICAN)
        return SIZE_MAX;
    return (size_t)(DAILY_WORDS +
                    ((int64_t)area - DAILY_AREA) * (SUNDAY_WORDS - DAILY_WORDS) / (SUNDAY_AREA - DAILY_AREA));
}

size_t style_max_blocks(enum grid_style style, size_t area)
{
    if (style != STYLE_AMERICAN)
        return SIZE_MAX;
    size_t blocks = area * DAILY_BLOCKS / DAILY_AREA;
    return blocks > BLOCKS_IN_ANY_GRID ? blocks : BLOCKS_IN_ANY_GRID;
}

static struct rules rules_of(const pzl_job *job, enum grid_style style)
{
    bool british = style == STYLE_BRITISH;
    struct rules rules = {
        .min_length = pzl_option_int(job, "min-length", style == STYLE_LATTICE ? 2 : SHORTEST_WORD),
        .min_checked = pzl_option_int(job, "min-checked",
                                      british                   ? ROUNDED_HALF
                                      : style == STYLE_AMERICAN ? 100
                                                                : 0),
        .max_unchecked = pzl_option_int(job, "max-unchecked", british ? BRITISH_UNCHECKED : CROSSWORD_MAX_SIDE),
    };
    rules.max_unchecked_at_ends = british && rules.max_unchecked == BRITISH_UNCHECKED ? 1 : rules.max_unchecked;
    return rules;
}

/* Only a bar between two open cells counts. */
static bool is_barred(const struct crossword *puzzle, size_t index, unsigned side)
{
    size_t row = index / puzzle->columns + (side == CROSSWORD_BOTTOM) - (side == CROSSWORD_TOP);
    size_t column = index % puzzle->columns + (side == CROSSWORD_RIGHT) - (side == CROSSWORD_LEFT);
    return (puzzle->cells[index].bars & side) && puzzle->cells[index].kind == CROSSWORD_OPEN && row < puzzle->rows &&
           column < puzzle->columns && crossword_cell_at(puzzle, row, column)->kind == CROSSWORD_OPEN;
}

static bool mirrors(const struct crossword *puzzle, const struct symmetry *symmetry, size_t index, size_t partner)
{
    bool has_bars = puzzle->cells[index].bars || puzzle->cells[partner].bars;
    for (unsigned side = CROSSWORD_TOP; side <= CROSSWORD_LEFT && has_bars; side <<= 1)
        if (is_barred(puzzle, index, side) != is_barred(puzzle, partner, symmetry_side(symmetry, side)))
            return false;
    return (puzzle->cells[index].kind == CROSSWORD_OPEN) == (puzzle->cells[partner].kind == CROSSWORD_OPEN);
}

static void check_symmetry(const struct crossword *puzzle)
{
    const struct symmetry *symmetry = symmetry_named(pzl_option_text(puzzle->job, "symmetry", NULL));
    if (!symmetry || !symmetry_fits(symmetry, puzzle))
        symmetry = stated_symmetry(puzzle);
    size_t faults = 0;
    size_t first = 0;
    for (size_t i = 0; i < puzzle->area; i++) {
        size_t partner = symmetry_partner(symmetry, puzzle, i);
        if (i <= partner && !mirrors(puzzle, symmetry, i, partner) && faults++ == 0)
            first = i;
    }
    if (faults == 0)
        return;
    pzl_finding finding = finding_at_cell(puzzle, PZL_ERROR, "symmetry", first);
    pzl_report(puzzle->job, &finding, "the grid is not the same %s: %s differs from %s%s", symmetry->phrase,
               crossword_cell_name(puzzle, first),
               crossword_cell_name(puzzle, symmetry_partner(symmetry, puzzle, first)),
               faults > 1 ? pzl_format(puzzle->job, " (%zu pairs differ)", faults) : "");
}

static void check_cells(const struct crossword *puzzle, enum grid_style style)
{
    size_t blocks = 0;
    size_t inside = 0;
    for (size_t i = 0; i < puzzle->area; i++) {
        const struct crossword_cell *cell = &puzzle->cells[i];
        blocks += cell->kind == CROSSWORD_BLOCK;
        inside += cell->kind != CROSSWORD_VOID;
        if (cell->kind == CROSSWORD_OPEN && !cell->entries[CROSSWORD_ACROSS] && !cell->entries[CROSSWORD_DOWN]) {
            pzl_finding finding = finding_at_cell(puzzle, PZL_ERROR, "isolated-cell", i);
            pzl_report(puzzle->job, &finding, "%s is in no entry", crossword_cell_name(puzzle, i));
        }
    }
    const pzl_node *grid = pzl_get(puzzle->node, "grid");
    if (!puzzle->diagramless && blocks > style_max_blocks(style, inside))
        pzl_warn(puzzle->job, grid, "density", "the grid has %zu blocks, and one of this size should have %zu at most",
                 blocks, style_max_blocks(style, inside));
    size_t most = pzl_option_int(puzzle->job, "max-words", 0);
    most = most ? most : style_max_entries(style, inside);
    if (puzzle->entry_count > most)
        pzl_warn(puzzle->job, grid, "word-count", "the grid has %zu entries, and should have %zu at most",
                 puzzle->entry_count, most);
}

/* What is wrong with the way an entry is crossed, or NULL. `at` gets its first uncrossed cell. */
static const char *checking_fault(const struct crossword *puzzle, const struct crossword_entry *entry,
                                  const struct rules *rules, size_t *at)
{
    const char *fault = NULL;
    size_t unchecked = 0;
    size_t run = 0;
    for (size_t i = 0; i < entry->length; i++) {
        run = crossword_entry_cell(puzzle, entry, i)->entries[!entry->direction] ? 0 : run + 1;
        if (run && unchecked++ == 0)
            *at = entry->first + i * entry->step;
        bool at_end = run == i + 1 || i + 1 == entry->length;
        if (!fault && run > (at_end ? rules->max_unchecked_at_ends : rules->max_unchecked))
            fault = pzl_format(puzzle->job, "has %zu uncrossed cells in a row%s", run,
                               run <= rules->max_unchecked ? " at one end" : "");
    }
    size_t checked = entry->length - unchecked;
    size_t needed =
        rules->min_checked == ROUNDED_HALF ? entry->length / 2 : (entry->length * rules->min_checked + 99) / 100;
    if (checked >= needed)
        return fault;
    if (needed == entry->length)
        return pzl_format(puzzle->job, "is not crossed at %s%s", crossword_cell_name(puzzle, *at),
                          unchecked > 1 ? pzl_format(puzzle->job, ", nor at %zu more", unchecked - 1) : "");
    return pzl_format(puzzle->job, "has %zu of its %zu cells crossed, and needs %zu", checked, entry->length, needed);
}

static void check_entry(const struct crossword *puzzle, const struct crossword_entry *entry, const struct rules *rules)
{
    if (entry->length < rules->min_length) {
        pzl_finding finding = finding_at_cell(puzzle, PZL_ERROR, "short-entry", entry->first);
        finding.entry = crossword_entry_name(puzzle, entry);
        pzl_report(puzzle->job, &finding, "%s has %zu cells, and needs %zu", finding.entry, entry->length,
                   rules->min_length);
    }
    size_t at = entry->first;
    const char *fault = checking_fault(puzzle, entry, rules, &at);
    if (fault) {
        pzl_finding finding = finding_at_cell(puzzle, PZL_ERROR, "unchecked", at);
        finding.entry = crossword_entry_name(puzzle, entry);
        pzl_report(puzzle->job, &finding, "%s %s", finding.entry, fault);
    }
}

bool verify_style(const struct crossword *puzzle, enum grid_style style)
{
    if (style == STYLE_LATTICE && (puzzle->rows != puzzle->columns || puzzle->rows % 2 == 0))
        pzl_error(puzzle->job, pzl_get(puzzle->node, "grid"), "shape",
                  "a lattice is a square of odd size, and this grid has %zu rows and %zu columns", puzzle->rows,
                  puzzle->columns);
    check_symmetry(puzzle);
    check_cells(puzzle, style);
    struct rules rules = rules_of(puzzle->job, style);
    for (size_t i = 0; i < puzzle->entry_count; i++)
        check_entry(puzzle, &puzzle->entries[i], &rules);
    return verify_connection(puzzle, style == STYLE_LATTICE ? PZL_WARNING : PZL_ERROR) &&
           (style != STYLE_BRITISH || verify_bottlenecks(puzzle));
}
