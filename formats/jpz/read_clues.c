/* Reading words and clues. A <word> lists cells, and a <clue> names its word. Nothing says which list is which but its
 * title and the way its words run. */
#include "file.h"

#include <stdlib.h>
#include <string.h>

enum { NEITHER = CROSSWORD_DIRECTIONS, MAX_WORD_STEPS = 8000000 };

struct word {
    const char *id;
    const struct xml_node *element;
    bool used;
    const void *measured_for;            /* the last list whose shape it has counted for */
    const struct crossword_entry *entry; /* once it has been read: the entry that it is, if it is just that */
};

struct clue_reader {
    struct jpz_reader *file;
    struct word *words; /* in the order of their ids */
    size_t word_count;
    size_t steps; /* spent on words: a short range stands for many cells, and many clues may name one word */
};

const char *jpz_list_part(pzl_job *job, const struct crossword_list *list)
{
    return pzl_format(job, "clues[%s]", list->name);
}

bool jpz_is_link(const char *value)
{
    return value && strcmp(value, "0") != 0 && strcmp(value, "false") != 0;
}

/* ---- Words ---- */

static int compare_words(const void *one, const void *other)
{
    return strcmp(((const struct word *)one)->id, ((const struct word *)other)->id);
}

static bool index_words(struct clue_reader *reader)
{
    const struct xml_node *first = xml_child(reader->file->crossword, "word");
    size_t count = 0;
    for (const struct xml_node *word = first; word; word = xml_next(word, "word"))
        count++;
    reader->words = pzl_alloc(reader->file->job, count + 1, sizeof *reader->words);
    if (!reader->words)
        return false;
    for (const struct xml_node *word = first; word; word = xml_next(word, "word")) {
        const char *id = xml_attribute(word, "id");
        reader->words[reader->word_count++] = (struct word){.id = id ? id : "", .element = word};
    }
    qsort(reader->words, count, sizeof *reader->words, compare_words);
    return true;
}

/* NULL if no word has the id that the clue names, or if two have. The clue then goes by its number. */
static struct word *word_of(const struct clue_reader *reader, const struct xml_node *clue)
{
    struct word wanted = {.id = xml_attribute(clue, "word")};
    if (!wanted.id)
        return NULL;
    struct word *word = bsearch(&wanted, reader->words, reader->word_count, sizeof wanted, compare_words);
    if (word && word > reader->words && compare_words(word - 1, word) == 0)
        return NULL;
    return word && word + 1 < reader->words + reader->word_count && compare_words(word + 1, word) == 0 ? NULL : word;
}

static size_t span_length(struct jpz_span span)
{
    return span.first < span.last ? span.last - span.first + 1 : span.first - span.last + 1;
}

static size_t span_at(struct jpz_span span, size_t step)
{
    if (span.first == span.last)
        return span.first;
    return span.first < span.last ? span.first + step : span.first - step;
}

static pzl_result spend(struct clue_reader *reader, const struct xml_node *where, size_t steps)
{
    reader->steps += steps;
    if (reader->steps <= MAX_WORD_STEPS)
        return PZL_DONE;
    return xml_error(reader->file->job, where, "limit",
                     "the words of all the clues have more than %d cells and other parts", MAX_WORD_STEPS);
}

static pzl_result add_cells(struct clue_reader *reader, const struct xml_node *element, struct crossword_clue *clue)
{
    struct jpz_reader *file = reader->file;
    struct jpz_span columns = {0}, rows = {0};
    pzl_result result = jpz_read_spans(file, element, &columns, &rows);
    if (result != PZL_DONE)
        return result;
    size_t width = span_length(columns), height = span_length(rows);
    if (width > 1 && height > 1 && width != height)
        return xml_error(file->job, element, "malformed", "the cells of a word must lie in a line");
    size_t length = width > height ? width : height;
    result = spend(reader, element, length);
    for (size_t step = 0; step < length && result == PZL_DONE; step++) {
        size_t index = span_at(rows, step) * file->puzzle->columns + span_at(columns, step);
        if (!crossword_add_clue_cell(file->puzzle, clue, index))
            return pzl_failure(file->job);
    }
    return result;
}

static pzl_result read_word_cells(struct clue_reader *reader, const struct xml_node *word, struct crossword_clue *clue)
{
    pzl_result result = spend(reader, word, word->attribute_count);
    if (result == PZL_DONE && xml_attribute(word, "x") && xml_attribute(word, "y"))
        result = add_cells(reader, word, clue);
    for (const struct xml_node *child = word->children; child && result == PZL_DONE; child = child->next) {
        result = spend(reader, child, 1 + child->attribute_count);
        if (result == PZL_DONE && xml_is(child, "cells"))
            result = add_cells(reader, child, clue);
    }
    return result;
}

static const struct crossword_entry *whole_entry(const struct crossword *puzzle, const size_t *cells, size_t count)
{
    bool backwards = false;
    const struct crossword_entry *entry = count ? crossword_entry_along(puzzle, cells, count, &backwards) : NULL;
    return entry && entry->length == count && !backwards ? entry : NULL;
}

static pzl_result read_word(struct clue_reader *reader, struct word *word, size_t list, struct crossword_clue *clue)
{
    static const char *const names[] = {"solution", "id", "x", "y", NULL};
    static const char *const children[] = {"cells", NULL};
    const char *values[4] = {0};
    /* All that a word has goes with the first clue that names it. */
    if (!word->used) {
        jpz_take_attributes(reader->file, &clue->node, "word", word->element, names, values);
        jpz_keep_children(reader->file, &clue->node, "word", word->element, children);
    }
    const struct crossword_entry *entry = word->entry;
    if (entry && entry->direction == list && crossword_find_entry(reader->file->puzzle, entry->number, list) == entry) {
        clue->label = crossword_same_text(clue->number, entry->number) ? NULL : clue->number;
        clue->number = entry->number;
        return PZL_DONE;
    }
    word->used = true;
    clue->answer = values[0];
    pzl_result result = read_word_cells(reader, word->element, clue);
    word->entry = whole_entry(reader->file->puzzle, clue->cells, clue->cell_count);
    return result;
}

/* ---- Clues ---- */

/* NULL if no bar parts the clue's cells. */
static const char *enumeration_by_bars(const struct jpz_reader *file, const struct crossword_clue *clue)
{
    pzl_truncate(file->scratch, 0);
    size_t start = 0;
    for (size_t i = 1; i < clue->cell_count; i++) {
        size_t step = clue->cells[i] - clue->cells[i - 1];
        unsigned side = step == file->puzzle->columns ? CROSSWORD_TOP : step == 1 ? CROSSWORD_LEFT : 0;
        if (file->word_breaks[clue->cells[i]] & side) {
            pzl_print(file->scratch, "%zu,", i - start);
            start = i;
        }
    }
    return start ? pzl_format(file->job, "%s%zu", pzl_buffer_text(file->scratch), clue->cell_count - start) : NULL;
}

static pzl_result read_clue(struct clue_reader *reader, const struct xml_node *element, size_t list, bool is_fake)
{
    enum { WORD, NUMBER, FORMAT, CITATION, IS_LINK, NAMES };
    static const char *const names[] = {"word", "number", "format", "citation", "is-link", NULL};
    struct jpz_reader *file = reader->file;
    struct crossword_clue *clue = crossword_add_clue(file->puzzle, &file->puzzle->lists[list], NULL, NULL);
    if (!clue)
        return pzl_failure(file->job);
    const char *values[NAMES] = {0};
    jpz_take_attributes(file, &clue->node, "clue", element, names, values);
    clue->line = element->line;
    clue->column = element->column;
    clue->text = jpz_read_text(file, element, false);
    clue->number = values[NUMBER];
    clue->enumeration = values[FORMAT];
    clue->annotation = values[CITATION];

    /* In a fake list the solver must find each clue's place, and its word is not that place. The word of a link, such
     * as "See 5", is the whole answer that starts elsewhere. */
    if (is_fake)
        jpz_keep_value(file, &clue->node, CROSSWORD_KEPT_SPELLING, "clue/@word", values[WORD]);
    bool is_link = jpz_is_link(values[IS_LINK]) && clue->number && list < NEITHER;
    if (jpz_is_link(values[IS_LINK]))
        jpz_keep_value(file, &clue->node, CROSSWORD_KEPT_SPELLING, "clue/@is-link", values[IS_LINK]);
    struct word *word = is_fake || is_link ? NULL : word_of(reader, element);
    pzl_result result = word ? read_word(reader, word, list, clue) : PZL_DONE;
    if (file->word_breaks && !clue->enumeration)
        clue->enumeration = enumeration_by_bars(file, clue);

    /* jpz has only the number that is printed, such as "5, 12" for a linked clue. */
    const char *start = clue->cell_count && list < NEITHER ? file->puzzle->cells[clue->cells[0]].number : NULL;
    if (start && (!clue->number || strcmp(start, clue->number) != 0)) {
        clue->label = clue->number;
        clue->number = start;
    }
    return result;
}

/* ---- Lists ---- */

struct list_plan {
    const struct xml_node *element;
    const char *title;
    const char *stated; /* the direction that pzl wrote for it, or NULL */
    size_t named;       /* the direction that its title is, or NEITHER */
    size_t shaped;      /* the direction that all its words start in, or NEITHER */
    bool has_words;
};

static size_t direction_named(const char *title)
{
    size_t direction = 0;
    for (; direction < NEITHER; direction++) {
        size_t length = strlen(crossword_direction_name(direction));
        if (strncasecmp(title, crossword_direction_name(direction), length) == 0 &&
            (!title[length] || strcmp(title + length, ":") == 0))
            break;
    }
    return direction;
}

static size_t direction_of_word(const struct crossword *puzzle, const struct crossword_clue *word)
{
    size_t direction = 0;
    for (; direction < NEITHER; direction++) {
        const struct crossword_entry *entry = puzzle->cells[word->cells[0]].entries[direction];
        if (entry && entry->first == word->cells[0] && word->cells[1] == entry->first + entry->step)
            break;
    }
    return direction;
}

static pzl_result find_shape(struct clue_reader *reader, struct list_plan *plan)
{
    struct crossword_clue cells = {0};
    for (const struct xml_node *clue = xml_child(plan->element, "clue"); clue; clue = xml_next(clue, "clue")) {
        struct word *word = jpz_is_link(xml_attribute(clue, "is-link")) ? NULL : word_of(reader, clue);
        if (!word || word->measured_for == plan)
            continue;
        word->measured_for = plan;
        cells.cell_count = 0;
        pzl_result result = read_word_cells(reader, word->element, &cells);
        if (result != PZL_DONE)
            return result;
        if (cells.cell_count < 2)
            continue;
        size_t direction = direction_of_word(reader->file->puzzle, &cells);
        plan->shaped = !plan->has_words || plan->shaped == direction ? direction : NEITHER;
        plan->has_words = true;
    }
    return PZL_DONE;
}

/* A list called "Orizzontali" is the across list if its words run across. But "Rows" beside "Bands" belongs to another
 * kind of puzzle, so the shape counts only if the other direction has its list too, or if there is no title or rival.
 */
static size_t choose_direction(const struct crossword *puzzle, const struct list_plan *plans, size_t count, size_t own)
{
    const struct list_plan *plan = &plans[own];
    const char *stated = plan->stated;
    if (stated && (strcmp(stated, JPZ_NO_DIRECTION) == 0 || direction_named(stated) != NEITHER))
        return direction_named(stated);
    size_t direction = plan->has_words || count != NEITHER ? plan->shaped : own;
    if (plan->named != NEITHER || direction == NEITHER || puzzle->lists[direction].count > 0)
        return plan->named;
    bool convincing = count == 1 || !*plan->title || !plan->has_words;
    for (size_t i = 0; i < count; i++) {
        if (plans[i].named == direction)
            return NEITHER;
        convincing |= (plans[i].named != NEITHER ? plans[i].named : plans[i].shaped) == 1 - direction;
    }
    return convincing ? direction : NEITHER;
}

static pzl_result read_list(struct clue_reader *reader, const struct list_plan *plan, size_t direction)
{
    struct crossword *puzzle = reader->file->puzzle;
    const char *name = *plan->title ? plan->title : "Clues";
    struct crossword_list *list = direction == NEITHER ? crossword_list_named(puzzle, name) : &puzzle->lists[direction];
    if (!list)
        return pzl_failure(puzzle->job);
    if (direction != NEITHER && plan->named != direction && *plan->title)
        list->heading = plan->title;
    static const char *const known[] = {"title", "clue", NULL};
    const char *part = jpz_list_part(puzzle->job, list);
    jpz_take_attributes(reader->file, &puzzle->node, part, plan->element, (const char *[]){JPZ_DIRECTION, NULL},
                        (const char *[1]){0});
    jpz_keep_children(reader->file, &puzzle->node, part, plan->element, known);
    bool is_fake = xml_true(xml_attribute(plan->element, "fake"));
    pzl_result result = PZL_DONE;
    for (const struct xml_node *clue = xml_child(plan->element, "clue"); clue && !result; clue = xml_next(clue, "clue"))
        result = read_clue(reader, clue, list - puzzle->lists, is_fake);
    return result;
}

static pzl_result plan_lists(struct clue_reader *reader, struct list_plan *plans, size_t *count)
{
    struct jpz_reader *file = reader->file;
    char *directions = file->directions ? pzl_recast(file->job, file->directions, strlen(file->directions), 0) : NULL;
    for (const struct xml_node *list = xml_child(file->crossword, "clues"); list; list = xml_next(list, "clues")) {
        if (!xml_child(list, "clue"))
            continue;
        if (*count == CROSSWORD_MAX_LISTS)
            return xml_error(file->job, list, "limit", "there are more than %d lists of clues", CROSSWORD_MAX_LISTS);
        const char *title = jpz_read_text(file, xml_child(list, "title"), false).plain;
        if (!title)
            title = xml_attribute(list, "title") ? xml_attribute(list, "title") : "";
        struct list_plan *plan = &plans[(*count)++];
        *plan = (struct list_plan){.element = list, .title = title, .named = direction_named(title), .shaped = NEITHER};
        plan->stated = directions ? strsep(&directions, " ") : xml_attribute(list, JPZ_DIRECTION);
        pzl_result result = plan->named == NEITHER ? find_shape(reader, plan) : PZL_DONE;
        if (result != PZL_DONE)
            return result;
    }
    return PZL_DONE;
}

/* A grid may leave out its numbers. If the clues have some, they can only mean the usual ones. */
static void settle_numbers(const struct jpz_reader *file)
{
    struct crossword *puzzle = file->puzzle;
    bool has_clues = false;
    for (const struct xml_node *list = xml_child(file->crossword, "clues"); list; list = xml_next(list, "clues")) {
        const struct xml_node *clue = xml_child(list, "clue");
        const char *number = xml_attribute(clue, "number");
        has_clues |= clue != NULL;
        if (number && *number >= '1' && *number <= '9') {
            pzl_put_bool(crossword_kept_store(puzzle, &puzzle->node, JPZ, CROSSWORD_KEPT_SPELLING), "hide-numbers",
                         true);
            return;
        }
    }
    puzzle->own_numbers = has_clues;
}

/* Whether a word that no clue names says nothing that the grid does not, as pzl writes one. */
static bool is_mere_entry(const struct clue_reader *reader, const struct xml_node *word)
{
    const struct crossword *puzzle = reader->file->puzzle;
    size_t cells[CROSSWORD_MAX_SIDE];
    size_t count = 0;
    for (const struct xml_node *child = xml_child(word, NULL); child; child = xml_next(child, NULL)) {
        int64_t x, y;
        if (count == CROSSWORD_MAX_SIDE || !xml_integer(xml_attribute(child, "x"), &x) ||
            !xml_integer(xml_attribute(child, "y"), &y) || x < 1 || y < 1 || (size_t)x > puzzle->columns ||
            (size_t)y > puzzle->rows)
            return false;
        cells[count++] = (size_t)(y - 1) * puzzle->columns + (size_t)(x - 1);
    }
    return word->attribute_count == 1 && whole_entry(puzzle, cells, count);
}

pzl_result jpz_read_clues(struct jpz_reader *file)
{
    struct crossword *puzzle = file->puzzle;
    struct clue_reader reader = {.file = file};
    if (!puzzle->own_numbers)
        settle_numbers(file);
    if (!crossword_number(puzzle) || !index_words(&reader))
        return pzl_failure(file->job);
    struct list_plan plans[CROSSWORD_MAX_LISTS];
    size_t count = 0;
    pzl_result result = plan_lists(&reader, plans, &count);
    for (size_t i = 0; i < count && result == PZL_DONE; i++)
        result = read_list(&reader, &plans[i], choose_direction(puzzle, plans, count, i));
    for (size_t i = 0; i < reader.word_count && result == PZL_DONE; i++) {
        if (!reader.words[i].used && !is_mere_entry(&reader, reader.words[i].element))
            jpz_keep_element(file, &puzzle->node, "crossword", reader.words[i].element);
    }
    return result;
}
