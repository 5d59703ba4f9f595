#include "construct/theme.h"

#include "construct/annealing.h"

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
    size_t rows =
        goal->style == PATTERN_AMERICAN ? (goal->size + 2) / AMERICAN_ROWS_AN_ENTRY : (goal->size + 1) / ROW_GAP;
    return theme->count < rows ? theme->count : rows;
}

static void fix_pair(struct pattern *pattern, size_t cell, bool open)
{
    size_t mirror = pattern_mirror(pattern, cell);
    pattern->open[cell] = pattern->open[mirror] = open;
    pattern->fixed[cell] = pattern->fixed[mirror] = true;
}

static struct theme_place write_entry(struct pattern *pattern, const struct theme_entry *entry, size_t first)
{
    fix_pair(pattern, first - 1, false);
    fix_pair(pattern, first + entry->word.length, false);
    for (size_t position = 0; position < entry->word.length; position++) {
        fix_pair(pattern, first + position, true);
        pattern->given[first + position] = entry->letters[position];
    }
    return (struct theme_place){first, 1};
}

/* In an American grid an entry touches an edge, unless it can leave room for another on both sides. In a lattice one of
 * odd length starts where it can be crossed. */
static size_t draw_column(pzl_job *job, const struct pattern_goal *goal, size_t length)
{
    size_t spare = goal->size - length;
    size_t column = pzl_random(job, spare + 1);
    bool cramped = column <= SHORTEST_AMERICAN_ENTRY || spare - column <= SHORTEST_AMERICAN_ENTRY;
    if (goal->style == PATTERN_AMERICAN && cramped)
        return pzl_random(job, 2) * spare;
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
static size_t draw_row(pzl_job *job, struct rows *rows, size_t still_wanted)
{
    size_t spare = rows->last - rows->next - still_wanted * ROW_GAP;
    size_t share = still_wanted == 0 ? spare : (spare + 1) / 2;
    size_t row = rows->next + pzl_random(job, share / rows->grain + 1) * rows->grain;
    rows->next = row + ROW_GAP;
    return row;
}

static bool has_partner(const struct theme *theme, size_t index, size_t wanted)
{
    return index + 1 < wanted && theme->entries[index + 1].word.length == theme->entries[index].word.length;
}

/* The longest entry that has no partner and can be centred, or `wanted` if there is none. */
static size_t middle_entry(const struct theme *theme, size_t wanted, const struct pattern_goal *goal)
{
    bool row_is_open = goal->style == PATTERN_AMERICAN || goal->size / 2 % 2 == goal->offset;
    for (size_t index = 0; index < wanted && row_is_open && goal->size % 2 == 1; index++) {
        if (has_partner(theme, index, wanted))
            index++;
        else if (theme->entries[index].word.length % 2 == 1)
            return index;
    }
    return wanted;
}

/* Lists the first entry of each pair of rows, in random order, and returns their number. */
static size_t draw_order(pzl_job *job, const struct theme *theme, size_t wanted, size_t middle, size_t limit,
                         size_t *order)
{
    size_t count = 0;
    for (size_t index = 0; index < wanted && count < limit; index++) {
        if (index == middle)
            continue;
        size_t other = pzl_random(job, count + 1);
        order[count++] = order[other];
        order[other] = index;
        index += has_partner(theme, index, wanted);
    }
    return count;
}

static bool draw_pins(pzl_job *job, const struct theme *theme, size_t wanted, const struct pattern_goal *goal,
                      struct pattern *pattern, struct theme_place *places)
{
    for (size_t index = 0; index < theme->count; index++)
        places[index] = (struct theme_place){0};
    if (wanted == 0)
        return true;
    size_t size = goal->size;
    size_t middle = middle_entry(theme, wanted, goal);
    size_t anchor = 0;
    if (middle < wanted) {
        anchor = pattern_cell(pattern, size / 2, (size - theme->entries[middle].word.length) / 2);
        places[middle] = write_entry(pattern, &theme->entries[middle], anchor);
    }
    bool american = goal->style == PATTERN_AMERICAN;
    size_t clearance = middle < wanted || size % 2 == 0 ? ROW_GAP : 1;
    struct rows rows = {.next = goal->offset, .last = size / 2 - clearance, .grain = american ? 1 : 2};
    if (american)
        rows.next = rows.last >= AMERICAN_FIRST_ROW ? AMERICAN_FIRST_ROW : 0;
    size_t order[WORD_MAX_LENGTH] = {0};
    size_t limit = size / 2 < clearance ? 0 : rows_left(&rows);
    size_t count = draw_order(job, theme, wanted, middle, limit < WORD_MAX_LENGTH ? limit : WORD_MAX_LENGTH, order);
    for (size_t i = 0; i < count; i++) {
        size_t index = order[i];
        size_t length = theme->entries[index].word.length;
        anchor = pattern_cell(pattern, draw_row(job, &rows, count - 1 - i), draw_column(job, goal, length));
        size_t firsts[] = {anchor, pattern_mirror(pattern, anchor + length - 1)};
        size_t upper = pzl_random(job, 2);
        places[index] = write_entry(pattern, &theme->entries[index], firsts[upper]);
        if (has_partner(theme, index, wanted))
            places[index + 1] = write_entry(pattern, &theme->entries[index + 1], firsts[1 - upper]);
    }
    return anchor == 0 || pattern_keep_piece(pattern, anchor);
}

static bool is_pinned(const struct pattern *pattern, size_t cell)
{
    return cell < pattern->area && pattern->fixed[cell] && pattern->open[cell];
}

/* Entries that lie close above each other leave little choice for the words that cross both. */
static size_t crowding(const struct pattern *pattern)
{
    enum { TWO_ROWS_APART = 3, THREE_ROWS_APART = 1 };
    size_t sum = 0;
    for (size_t cell = 0; cell < pattern->area; cell++)
        if (is_pinned(pattern, cell))
            sum += TWO_ROWS_APART * is_pinned(pattern, cell + 2 * pattern->stride) +
                   THREE_ROWS_APART * is_pinned(pattern, cell + 3 * pattern->stride);
    return sum;
}

/* Each draw may be a little more crowded than the last, so the one that is taken is about as roomy as can be. */
bool theme_pin(pzl_job *job, const struct theme *theme, size_t wanted, const struct pattern_goal *goal,
               struct pattern *pattern, struct theme_place *places)
{
    enum { DRAWS = 200 };
    for (size_t draw = 0; draw < DRAWS; draw++) {
        anneal_begin(pattern, goal);
        size_t bearable = draw + 1 == DRAWS ? SIZE_MAX : draw * wanted * goal->size / (DRAWS / 2);
        if (draw_pins(job, theme, wanted, goal, pattern, places) && crowding(pattern) <= bearable)
            return true;
    }
    return false;
}
