/* Reading Exolve: what needs all the clues. Labels are looked up under Exolve's numbers, which the entries keep until
 * the puzzle is numbered again, while the cells already take the labels that the clues give them. */
#include "reader.h"

#include <string.h>

const struct crossword_entry *exolve_find_entry(const struct exolve_reader *reader, const char *word)
{
    struct exolve_label label = exolve_read_label(reader->lines.job, word, false);
    if (!label.text || *label.end || label.direction == EXOLVE_NO_DIRECTION)
        return NULL;
    return exolve_numbered(reader, label.text, label.direction);
}

static struct crossword_clue *clue_of(const struct exolve_reader *reader, const struct exolve_pending *pending)
{
    return &reader->puzzle->lists[pending->list].clues[pending->position];
}

/* A solver's copy of a diagramless puzzle does not say where the blocks are, so its runs are not its entries. */
static bool hides_its_blocks(const struct crossword *puzzle)
{
    bool hidden = puzzle->diagramless;
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++) {
        if ((cell->answer && !cell->given) ||
            ((cell->diagramless || puzzle->diagramless) && cell->kind != CROSSWORD_OPEN))
            return false;
        hidden = hidden || cell->diagramless;
    }
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS && hidden; direction++)
        for (size_t i = 0; i < puzzle->lists[direction].count; i++)
            if (crossword_line_is_number(puzzle->lists[direction].clues[i].number) &&
                !crossword_find_entry(puzzle, puzzle->lists[direction].clues[i].number, direction))
                return true;
    return false;
}

static void place_label(const struct exolve_reader *reader, const struct exolve_pending *pending)
{
    struct crossword *puzzle = reader->puzzle;
    struct crossword_clue *clue = clue_of(reader, pending);
    struct crossword_cell *cell = &puzzle->cells[pending->start];
    bool directed = pending->list < CROSSWORD_DIRECTIONS;
    const struct crossword_entry *entry = directed ? cell->entries[pending->list] : NULL;
    bool starts_entry = entry && entry->first == pending->start;
    if (!clue->cell_count && !starts_entry)
        pzl_put_text(crossword_kept_store(puzzle, &clue->node, EXOLVE, CROSSWORD_KEPT_SPELLING), "start",
                     exolve_cell_name(puzzle, pending->start));
    if (clue->number && (!cell->number || (starts_entry && !clue->cell_count))) {
        cell->number = clue->number;
        puzzle->own_numbers = true;
    }
}

/* A label without a direction means the clue's own, unless only the other has an entry that is not clued in full. */
static const struct crossword_entry *find_part(const struct exolve_reader *reader, const struct crossword_clue *clue,
                                               enum crossword_direction own, struct exolve_label label)
{
    if (label.direction != EXOLVE_NO_DIRECTION)
        return exolve_numbered(reader, label.text, label.direction);
    const struct crossword_entry *same = exolve_numbered(reader, label.text, own);
    const struct crossword_entry *other = exolve_numbered(reader, label.text, !own);
    bool used = crossword_same_text(label.text, clue->number);
    for (size_t i = 0; i < clue->continued_count; i++)
        used =
            used || (clue->continued[i].direction == own && crossword_same_text(clue->continued[i].number, label.text));
    bool same_clued = same && same->clue && same->clue->enumeration;
    bool other_clued = other && other->clue && other->clue->enumeration;
    return other && (!same || used || (same_clued && !other_clued)) ? other : same;
}

static bool read_links(const struct exolve_reader *reader, const struct exolve_pending *pending)
{
    struct crossword *puzzle = reader->puzzle;
    struct crossword_clue *clue = clue_of(reader, pending);
    struct exolve_label label = {.linked = true, .end = pending->links};
    while (label.linked) {
        label = exolve_read_label(puzzle->job, label.end, true);
        bool nameable = label.text && !label.bracketed && pending->list < CROSSWORD_DIRECTIONS;
        if (!nameable) {
            clue->continued_count = 0;
            pzl_put_text(crossword_kept_store(puzzle, &clue->node, EXOLVE, CROSSWORD_KEPT_CONTENT), "links",
                         crossword_line_flatten(puzzle->job, pending->links));
            return true;
        }
        const struct crossword_entry *part = find_part(reader, clue, pending->list, label);
        int direction = label.direction == EXOLVE_NO_DIRECTION ? (int)pending->list : label.direction;
        if (!crossword_add_continuation(puzzle, clue, part ? (int)part->direction : direction, label.text))
            return false;
    }
    return true;
}

static const char *final_number(const struct crossword *puzzle, const char *number, enum crossword_direction direction)
{
    const struct crossword_entry *entry = crossword_find_entry(puzzle, number, direction);
    return entry && puzzle->cells[entry->first].number ? puzzle->cells[entry->first].number : number;
}

static void follow_labels(const struct exolve_reader *reader, const struct exolve_pending *pending)
{
    struct crossword_clue *clue = clue_of(reader, pending);
    if (pending->list < CROSSWORD_DIRECTIONS && !pending->placed && !pending->bracketed)
        clue->number = final_number(reader->puzzle, clue->number, pending->list);
    for (size_t i = 0; i < clue->continued_count; i++)
        clue->continued[i].number =
            final_number(reader->puzzle, clue->continued[i].number, clue->continued[i].direction);
}

/* A jigsaw's clue has no direction, and says only in its annotation where it goes, as in [1a 2d]. That is part of the
 * solution, and nothing could tell afterwards that a clue's cells are secret. */
static bool tie_to_place(const struct exolve_reader *reader, struct crossword_clue *clue)
{
    pzl_job *job = reader->lines.job;
    const char *place = crossword_kept_text(clue->node, EXOLVE, CROSSWORD_KEPT_SECRET, "place");
    if (!place || clue->cell_count || pzl_option_given(job, "no-solution"))
        return true;
    char *words = pzl_recast(job, place, strlen(place), 0);
    size_t count = 0;
    for (const char *word; words && count < CROSSWORD_MAX_CONTINUED && (word = strsep(&words, " ")); count++) {
        size_t index;
        const struct crossword_entry *entry = exolve_find_entry(reader, word);
        bool added = entry ? exolve_add_entry(reader, clue, entry)
                           : !exolve_read_cell(reader->puzzle, word, &index) ||
                                 crossword_add_clue_cell(reader->puzzle, clue, index);
        if (!added)
            return false;
    }
    clue->cell_count = words ? 0 : clue->cell_count;
    if (clue->cell_count)
        pzl_put_int(crossword_kept_store(reader->puzzle, &clue->node, EXOLVE, CROSSWORD_KEPT_SPELLING), "placed",
                    (int64_t)clue->cell_count);
    return true;
}

bool exolve_settle_clues(struct exolve_reader *reader)
{
    struct crossword *puzzle = reader->puzzle;
    if (hides_its_blocks(puzzle)) {
        for (size_t i = 0; i < puzzle->area; i++)
            puzzle->cells[i].number = NULL;
        puzzle->own_numbers = true;
    }
    if (!crossword_link(puzzle))
        return false;
    for (size_t i = 0; i < reader->pending_count; i++)
        if (reader->pending[i].links && !read_links(reader, &reader->pending[i]))
            return false;
    for (const struct exolve_pending *pending = reader->pending;
         reader->pending_count && pending < reader->pending + reader->pending_count; pending++) {
        struct crossword_clue *clue = clue_of(reader, pending);
        bool by_number = reader->reversed && !pending->placed && !pending->bracketed;
        if (pending->list >= CROSSWORD_DIRECTIONS ? !tie_to_place(reader, clue)
                                                  : by_number && !exolve_follow_reversals(reader, clue, pending->list))
            return false;
    }
    for (size_t i = 0; i < reader->pending_count; i++)
        if (reader->pending[i].placed)
            place_label(reader, &reader->pending[i]);
    for (size_t i = 0; i < reader->pending_count && puzzle->own_numbers; i++)
        follow_labels(reader, &reader->pending[i]);
    return true;
}
