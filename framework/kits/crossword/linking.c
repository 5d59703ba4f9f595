/* Finding each clue's cells, and each entry's clue. */
#include <pzl/kits/crossword.h>

struct crossword_entry *crossword_entry_along(const struct crossword *puzzle, const size_t *cells, size_t count,
                                              bool *backwards)
{
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        struct crossword_entry *entry = puzzle->cells[cells[0]].entries[direction];
        if (!entry || entry->length > count)
            continue;
        *backwards = cells[0] != entry->first;
        size_t matched = 0;
        while (matched < entry->length &&
               cells[matched] == entry->first + (*backwards ? entry->length - 1 - matched : matched) * entry->step)
            matched++;
        if (matched == entry->length)
            return entry;
    }
    return NULL;
}

/* An answer that runs through some of its entries backwards has no parts, but those entries do have a clue. */
static void lead_backwards(const struct crossword *puzzle, struct crossword_clue *clue)
{
    bool backwards;
    for (size_t done = 0; done < clue->cell_count;) {
        struct crossword_entry *entry =
            crossword_entry_along(puzzle, clue->cells + done, clue->cell_count - done, &backwards);
        entry->leader = entry->leader ? entry->leader : clue;
        done += entry->length;
    }
}

static bool follow_cells(const struct crossword *puzzle, struct crossword_clue *clue, const struct crossword_entry *own)
{
    clue->path = clue->cells;
    clue->path_length = clue->cell_count;
    clue->parts = pzl_alloc(puzzle->job, clue->cell_count / 2 + 1, sizeof(struct crossword_entry *));
    if (!clue->parts)
        return false;
    bool named = true;
    bool reversed = false;
    for (size_t done = 0; done < clue->cell_count;) {
        bool backwards;
        struct crossword_entry *entry =
            crossword_entry_along(puzzle, clue->cells + done, clue->cell_count - done, &backwards);
        if (!entry) {
            clue->part_count = 0;
            reversed = false;
            break;
        }
        reversed = reversed || backwards;
        named = named && crossword_find_entry(puzzle, entry->number, entry->direction) == entry;
        clue->parts[clue->part_count++] = entry;
        done += entry->length;
    }
    if (reversed) {
        lead_backwards(puzzle, clue);
        clue->part_count = 0;
    }
    clue->irregular =
        clue->part_count == 0 || clue->part_count > CROSSWORD_MAX_CONTINUED || !named || clue->parts[0] != own;
    return true;
}

/* One piece of memory, with room for the parts and the paths of a puzzle that has a clue for each entry. */
struct pool {
    char *next;
    size_t room;
};

static void *take(const struct crossword *puzzle, struct pool *pool, size_t count, size_t size)
{
    if (count * size > pool->room)
        return pzl_alloc(puzzle->job, count, size);
    pool->room -= count * size;
    pool->next += count * size;
    return pool->next - count * size;
}

static bool follow_numbers(const struct crossword *puzzle, struct pool *pool, struct crossword_clue *clue,
                           struct crossword_entry *own)
{
    /* Further clues for one entry share the first one's path, or a small file could cost their number times its length.
     */
    const struct crossword_clue *first = own->clue;
    if (first && clue->continued_count == 0 && first->part_count == 1 && first->parts[0] == own) {
        clue->parts = first->parts;
        clue->part_count = 1;
        clue->path = first->path;
        clue->path_length = first->path_length;
        return true;
    }
    clue->parts = take(puzzle, pool, clue->continued_count + 1, sizeof(struct crossword_entry *));
    if (!clue->parts)
        return false;
    clue->path_length = clue->part_count = 0;
    clue->parts[clue->part_count++] = own;
    size_t length = own->length;
    for (size_t i = 0; i < clue->continued_count; i++) {
        struct crossword_entry *entry =
            crossword_find_entry(puzzle, clue->continued[i].number, clue->continued[i].direction);
        if (entry) {
            clue->parts[clue->part_count++] = entry;
            length += entry->length;
        }
    }
    clue->path = take(puzzle, pool, length, sizeof *clue->path);
    if (!clue->path)
        return false;
    size_t *next = clue->path;
    for (size_t i = 0; i < clue->part_count; i++) {
        const struct crossword_entry part = *clue->parts[i];
        for (size_t position = 0; position < part.length; position++)
            *next++ = part.first + position * part.step;
    }
    clue->path_length = length;
    return true;
}

static bool link_clue(const struct crossword *puzzle, struct pool *pool, struct crossword_clue *clue,
                      struct crossword_entry *own)
{
    clue->path_length = clue->part_count = 0;
    clue->irregular = false;
    if (clue->cell_count && !follow_cells(puzzle, clue, own))
        return false;
    /* Some files list only the first entry's cells beside `continued`, which then says more. */
    bool by_number = !clue->cell_count || (!clue->irregular && clue->part_count == 1);
    if (own && by_number && !follow_numbers(puzzle, pool, clue, own))
        return false;
    if (own && !own->clue)
        own->clue = clue;
    for (size_t i = 0; i < clue->part_count; i++)
        if (clue->parts[i] != own && !clue->parts[i]->leader)
            clue->parts[i]->leader = clue;
    return true;
}

bool crossword_link(struct crossword *puzzle)
{
    struct pool pool = {0};
    for (size_t i = 0; i < puzzle->entry_count; i++) {
        puzzle->entries[i].clue = puzzle->entries[i].leader = NULL;
        pool.room += sizeof(struct crossword_entry *) + puzzle->entries[i].length * sizeof(size_t);
    }
    pool.room = crossword_clue_count(puzzle) ? pool.room : 0;
    if (pool.room && !(pool.next = pzl_alloc(puzzle->job, pool.room, 1)))
        return false;
    for (size_t which = 0; which < puzzle->list_count; which++) {
        const struct crossword_list *list = &puzzle->lists[which];
        for (size_t i = 0; i < list->count; i++) {
            struct crossword_clue *clue = &list->clues[i];
            bool directed = which < CROSSWORD_DIRECTIONS;
            if (!link_clue(puzzle, &pool, clue, directed ? crossword_find_entry(puzzle, clue->number, which) : NULL))
                return false;
        }
    }
    return true;
}

bool crossword_simplify_clues(struct crossword *puzzle)
{
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        const struct crossword_list *list = &puzzle->lists[direction];
        for (size_t i = 0; i < list->count; i++) {
            struct crossword_clue *clue = &list->clues[i];
            if (!clue->cell_count || clue->irregular)
                continue;
            clue->cell_count = 0;
            if (clue->part_count > 1)
                clue->continued_count = 0;
            for (size_t part = 1; part < clue->part_count; part++)
                if (!crossword_add_continuation(puzzle, clue, clue->parts[part]->direction, clue->parts[part]->number))
                    return false;
        }
    }
    return true;
}
