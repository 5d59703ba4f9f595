#include "construct/theme.h"

#include "construct/annealing.h"
#include "construct/newspaper.h"

#include <pzl/hash.h>
#include <string.h>

enum { AMERICAN_FIRST_ROW = 2, AMERICAN_ROWS_AN_ENTRY = 3, SHORTEST_AMERICAN_ENTRY = 3, ROW_GAP = 2 };

bool theme_create(pzl_job *job, struct theme *theme, const struct word_list *words, const struct word_list *dictionary,
                  size_t shortest, size_t size)
{
    *theme = (struct theme){.words = words};
    if (!words)
        return true;
    theme->entries = pzl_alloc(job, word_list_size(words) + 1, sizeof *theme->entries);
    if (!theme->entries)
        return false;
    for (uint32_t length = (uint32_t)size; length >= shortest; length--) {
        for (uint32_t index = 0; index < word_list_count(words, length); index++) {
            struct theme_entry *entry = &theme->entries[theme->count];
            char text[WORD_TEXT_SIZE];
            entry->word = (struct word){length, index};
            if (word_list_encode(dictionary, word_text(words, entry->word, text), entry->letters) == length)
                theme->count++;
        }
    }
    return true;
}

size_t theme_capacity(const struct theme *theme, const struct pattern_goal *goal)
{
    size_t rows = goal->style == PATTERN_AMERICAN ? (goal->shape.rows + 2) / AMERICAN_ROWS_AN_ENTRY
                                                  : (goal->shape.rows + 1) / ROW_GAP;
    return theme->count < rows ? theme->count : rows;
}

static void fix_pair(struct pattern *pattern, size_t cell, bool open)
{
    size_t mirror = pattern_mirror(pattern, cell);
    pattern->open[cell] = pattern->open[mirror] = open;
    pattern->fixed[cell] = pattern->fixed[mirror] = true;
}

static void fix_slot(struct pattern *pattern, size_t first, size_t length, size_t step)
{
    fix_pair(pattern, first - step, false);
    fix_pair(pattern, first + length * step, false);
    for (size_t position = 0; position < length; position++)
        fix_pair(pattern, first + position * step, true);
}

static struct theme_place write_entry(struct pattern *pattern, const struct theme_entry *entry, size_t first)
{
    fix_slot(pattern, first, entry->word.length, 1);
    memcpy(pattern->given + first, entry->letters, entry->word.length * sizeof *entry->letters);
    return (struct theme_place){first, 1};
}

/* Under a mirror the two stacks would meet in a row, so they run down. */
void pin_stack(pzl_job *job, size_t depth, struct pattern *pattern)
{
    bool is_down = pattern->shape.is_mirrored || pzl_random(job, 4) == 0;
    size_t lines = is_down ? pattern->shape.columns : pattern->shape.rows;
    size_t room = is_down ? pattern->shape.rows : pattern->shape.columns;
    size_t longest = room - 1 - SHORTEST_AMERICAN_ENTRY;
    size_t spread = depth > 2 ? 1 : 2;
    size_t length = LONG_ENTRY + pzl_random(job, spread + 1);
    length = length < longest ? length : longest;
    size_t start = pzl_random(job, 2) * (room - length);
    size_t first_line = depth > 2 ? 0 : pzl_random(job, 2);
    for (size_t line = first_line; line < first_line + depth && 2 * line < lines; line++) {
        size_t first = is_down ? pattern_cell(pattern, start, line) : pattern_cell(pattern, line, start);
        fix_slot(pattern, first, length, is_down ? pattern->stride : 1);
    }
}

static size_t draw_below(uint64_t *random, size_t bound)
{
    return (size_t)(pzl_next_random(random) % bound);
}

/* In an American grid an entry touches an edge, unless it can leave room for another on both sides. In a lattice one of
 * odd length starts where it can be crossed. */
static size_t draw_column(uint64_t *random, const struct pattern_goal *goal, size_t length)
{
    size_t spare = goal->shape.columns - length;
    if (goal->shape.is_mirrored)
        return spare / 2;
    size_t column = draw_below(random, spare + 1);
    bool cramped = column <= SHORTEST_AMERICAN_ENTRY || spare - column <= SHORTEST_AMERICAN_ENTRY;
    if (goal->style == PATTERN_AMERICAN && cramped)
        return draw_below(random, 2) * spare;
    if (goal->style != PATTERN_AMERICAN && length % 2 == 1 && column % 2 != goal->offset && spare > 0)
        return column > 0 ? column - 1 : 1;
    return column;
}

/* The rows of the upper half that entries may take, from `next` to `last`, and how they are shared out. */
struct rows {
    size_t next, last;
    size_t grain; /* 2 in a lattice, where only every other row is open */
};

static size_t rows_left(const struct rows *rows)
{
    return rows->next > rows->last ? 0 : (rows->last - rows->next) / ROW_GAP + 1;
}

/* Takes a row, leaving enough for `still_wanted` more. The spare rows are spread between them. */
static size_t draw_row(uint64_t *random, struct rows *rows, size_t still_wanted)
{
    size_t spare = rows->last - rows->next - still_wanted * ROW_GAP;
    size_t share = still_wanted == 0 || (still_wanted == 1 && rows->grain == 1) ? spare : (spare + 1) / 2;
    size_t row = rows->next + draw_below(random, share / rows->grain + 1) * rows->grain;
    rows->next = row + ROW_GAP;
    return row;
}

static struct rows rows_for_pairs(const struct pattern_goal *goal, bool has_middle)
{
    size_t count = goal->shape.rows;
    bool american = goal->style == PATTERN_AMERICAN;
    size_t clearance = has_middle || count % 2 == 0 ? ROW_GAP : 1;
    if (count / 2 < clearance)
        return (struct rows){.next = 1};
    struct rows rows = {.next = goal->offset, .last = count / 2 - clearance, .grain = american ? 1 : 2};
    if (goal->shape.is_mirrored)
        rows.last = count - 1 - (goal->theme_at_edges ? 0 : AMERICAN_FIRST_ROW);
    if (american)
        rows.next = rows.last >= AMERICAN_FIRST_ROW && !goal->theme_at_edges ? AMERICAN_FIRST_ROW : 0;
    return rows;
}

static bool can_be_centred(const struct theme_entry *entry, const struct pattern_goal *goal)
{
    return entry->word.length % 2 == goal->shape.columns % 2;
}

static bool can_take_middle(const struct theme_entry *entry, const struct pattern_goal *goal)
{
    bool row_is_open = goal->style == PATTERN_AMERICAN || goal->shape.rows / 2 % 2 == goal->offset;
    return row_is_open && goal->shape.rows % 2 == 1 && can_be_centred(entry, goal);
}

/* The entries that have no row yet, in the order of their list. */
struct waiting {
    const struct theme *theme;
    size_t entries[WORD_MAX_LENGTH];
    size_t count;
};

static size_t length_at(const struct waiting *waiting, size_t position)
{
    return waiting->theme->entries[waiting->entries[position]].word.length;
}

static size_t take_waiting(struct waiting *waiting, size_t position)
{
    size_t entry = waiting->entries[position];
    memmove(&waiting->entries[position], &waiting->entries[position + 1],
            (--waiting->count - position) * sizeof *waiting->entries);
    return entry;
}

/* The last other entry that is as long as the one at a position, or that position itself. */
static size_t partner_of(const struct waiting *waiting, size_t position)
{
    for (size_t other = waiting->count; other-- > 0;)
        if (other != position && length_at(waiting, other) == length_at(waiting, position))
            return other;
    return position;
}

static struct theme_pair take_outermost(struct waiting *waiting, bool may_reorder)
{
    size_t last = waiting->count - 1;
    size_t partner = partner_of(waiting, 0);
    if (partner > 0 && (partner == last || may_reorder)) {
        size_t lower = take_waiting(waiting, partner);
        return (struct theme_pair){take_waiting(waiting, 0), lower};
    }
    if (partner > 0 && partner_of(waiting, last) == last)
        return (struct theme_pair){NO_THEME_ENTRY, take_waiting(waiting, last)};
    return (struct theme_pair){take_waiting(waiting, 0), NO_THEME_ENTRY};
}

bool theme_lay_out(const struct theme *theme, size_t wanted, const struct pattern_goal *goal, bool may_reorder,
                   struct theme_layout *layout)
{
    struct waiting waiting = {.theme = theme};
    for (size_t index = 0; index < wanted && waiting.count < WORD_MAX_LENGTH; index++) {
        size_t at = waiting.count++;
        size_t rank = word_rank(theme->words, theme->entries[index].word);
        for (; at > 0 && word_rank(theme->words, theme->entries[waiting.entries[at - 1]].word) > rank; at--)
            waiting.entries[at] = waiting.entries[at - 1];
        waiting.entries[at] = index;
    }
    *layout = (struct theme_layout){.middle = NO_THEME_ENTRY};
    bool mirrored = goal->shape.is_mirrored;
    for (size_t i = 0; i < waiting.count && may_reorder && !mirrored && layout->middle == NO_THEME_ENTRY; i++)
        if (partner_of(&waiting, i) == i && can_take_middle(&theme->entries[waiting.entries[i]], goal))
            layout->middle = take_waiting(&waiting, i);
    while (waiting.count > 0) {
        const struct theme_entry *first = &theme->entries[waiting.entries[0]];
        if (mirrored && !can_be_centred(first, goal))
            take_waiting(&waiting, 0);
        else if (mirrored)
            layout->pairs[layout->pair_count++] = (struct theme_pair){take_waiting(&waiting, 0), NO_THEME_ENTRY};
        else if (waiting.count == 1 && layout->middle == NO_THEME_ENTRY && can_take_middle(first, goal))
            layout->middle = take_waiting(&waiting, 0);
        else
            layout->pairs[layout->pair_count++] = take_outermost(&waiting, may_reorder);
    }
    struct rows rows = rows_for_pairs(goal, layout->middle != NO_THEME_ENTRY);
    size_t placed = layout->middle != NO_THEME_ENTRY;
    layout->pair_count = layout->pair_count < rows_left(&rows) ? layout->pair_count : rows_left(&rows);
    for (size_t i = 0; i < layout->pair_count; i++)
        placed += (layout->pairs[i].upper != NO_THEME_ENTRY) + (layout->pairs[i].lower != NO_THEME_ENTRY);
    return placed == wanted;
}

static bool draw_pins(uint64_t *random, const struct theme *theme, const struct theme_layout *layout,
                      const struct pattern_goal *goal, struct pattern *pattern, struct theme_place *places)
{
    for (size_t index = 0; index < theme->count; index++)
        places[index] = (struct theme_place){0};
    size_t anchor = 0;
    if (layout->middle != NO_THEME_ENTRY) {
        const struct theme_entry *entry = &theme->entries[layout->middle];
        anchor = pattern_cell(pattern, goal->shape.rows / 2, (goal->shape.columns - entry->word.length) / 2);
        places[layout->middle] = write_entry(pattern, entry, anchor);
    }
    struct rows rows = rows_for_pairs(goal, layout->middle != NO_THEME_ENTRY);
    for (size_t i = 0; i < layout->pair_count; i++) {
        struct theme_pair pair = layout->pairs[i];
        size_t length = theme->entries[pair.upper != NO_THEME_ENTRY ? pair.upper : pair.lower].word.length;
        size_t row = draw_row(random, &rows, layout->pair_count - 1 - i);
        anchor = pattern_cell(pattern, row, draw_column(random, goal, length));
        if (pair.upper != NO_THEME_ENTRY)
            places[pair.upper] = write_entry(pattern, &theme->entries[pair.upper], anchor);
        if (pair.lower != NO_THEME_ENTRY)
            places[pair.lower] =
                write_entry(pattern, &theme->entries[pair.lower], pattern_mirror(pattern, anchor + length - 1));
    }
    return anchor == 0 || pattern_keep_piece(pattern, anchor);
}

static bool is_pinned(const struct pattern *pattern, size_t cell)
{
    return cell < pattern->area && pattern->fixed[cell] && pattern->open[cell];
}

/* Entries that lie close above each other leave little choice for the words that cross both. So do those
 * that force many blocks, which are then lacking elsewhere. */
static size_t crowding(const struct pattern *pattern, const struct pattern_goal *goal)
{
    enum { TWO_ROWS_APART = 3, THREE_ROWS_APART = 1, FORCED_BLOCK = 3, FREE_BLOCKS_ONE_IN = 4 };
    size_t forced = goal->is_newspaper ? forced_blocks(pattern) : 0;
    size_t free_blocks = goal->max_blocks / FREE_BLOCKS_ONE_IN;
    if (forced > goal->max_blocks)
        return SIZE_MAX;
    size_t sum = forced > free_blocks ? FORCED_BLOCK * (forced - free_blocks) : 0;
    for (size_t cell = 0; cell < pattern->area; cell++)
        if (is_pinned(pattern, cell))
            sum += TWO_ROWS_APART * is_pinned(pattern, cell + 2 * pattern->stride) +
                   THREE_ROWS_APART * is_pinned(pattern, cell + 3 * pattern->stride);
    return sum;
}

/* Each draw may be a little more crowded than the last, so the one that is taken is about as roomy as can be. A
 * newspaper's theme gets more varied places, since its letters decide more than its room does. */
bool theme_pin(uint64_t seed, const struct theme *theme, const struct theme_layout *layout,
               const struct pattern_goal *goal, struct pattern *pattern, struct theme_place *places)
{
    enum { DRAWS = 200, HASTE = 25 };
    size_t wanted = 2 * layout->pair_count + (layout->middle != NO_THEME_ENTRY);
    for (size_t draw = 0; draw < DRAWS; draw++) {
        anneal_begin(pattern, goal);
        size_t bearable = draw + 1 == DRAWS
                              ? SIZE_MAX
                              : draw * wanted * goal->shape.columns / (goal->is_newspaper ? HASTE : DRAWS / 2);
        if (draw_pins(&seed, theme, layout, goal, pattern, places) && crowding(pattern, goal) <= bearable)
            return true;
    }
    return false;
}
