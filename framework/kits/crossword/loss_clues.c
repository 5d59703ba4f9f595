/* Fitting a puzzle to a format: the clues, their lists and their numbers. */
#include "losses.h"

#include <pzl/kits/crossword.h>
#include <string.h>

static bool lacks(const struct crossword_format *format, enum crossword_feature feature)
{
    return !(format->holds & feature);
}

/* A word of one syllable stands in a square that is in no entry. Without it the rest is still the same puzzle. */
static bool is_lone_word(const struct crossword *puzzle, const struct crossword_clue *clue)
{
    const struct crossword_cell *cell = clue->path_length == 1 ? &puzzle->cells[clue->path[0]] : NULL;
    return cell && cell->kind == CROSSWORD_OPEN && !cell->entries[CROSSWORD_ACROSS] && !cell->entries[CROSSWORD_DOWN];
}

static bool drop_lone_words(struct crossword *puzzle, const struct crossword_format *format)
{
    struct loss loss = {0};
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        struct crossword_list *list = &puzzle->lists[direction];
        size_t kept = 0;
        for (size_t i = 0; i < list->count; i++) {
            if (is_lone_word(puzzle, &list->clues[i])) {
                crossword_loss_at_clue(puzzle, &loss, list, &list->clues[i]);
                puzzle->cells[list->clues[i].path[0]] = (struct crossword_cell){.kind = CROSSWORD_BLOCK};
            } else if (kept++ < i) {
                list->clues[kept - 1] = list->clues[i];
            }
        }
        list->count = kept;
    }
    crossword_loss_report(puzzle, format, &loss, "words of one square", "each becomes a block");
    return loss.count == 0 || crossword_link(puzzle);
}

pzl_result crossword_refuse_clues(struct crossword *puzzle, const struct crossword_format *format)
{
    if (lacks(format, CROSSWORD_HOLDS_CLUES))
        return PZL_DONE;
    if (lacks(format, CROSSWORD_HOLDS_CLUE_CELLS) && !drop_lone_words(puzzle, format))
        return pzl_failure(puzzle->job);
    size_t directed = puzzle->lists[CROSSWORD_ACROSS].count + puzzle->lists[CROSSWORD_DOWN].count;
    for (size_t i = CROSSWORD_DIRECTIONS; i < puzzle->list_count && directed == 0; i++)
        if (puzzle->lists[i].count && lacks(format, CROSSWORD_HOLDS_OTHER_LISTS))
            return crossword_refuse(puzzle, format,
                                    "the list of clues \"%.80s\", and this puzzle has no across or down clues",
                                    puzzle->lists[i].name);
    struct loss irregular = {0};
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS && lacks(format, CROSSWORD_HOLDS_CLUE_CELLS);
         direction++) {
        const struct crossword_list *list = &puzzle->lists[direction];
        for (size_t i = 0; i < list->count; i++)
            if (list->clues[i].irregular)
                crossword_loss_at_clue(puzzle, &irregular, list, &list->clues[i]);
    }
    return crossword_loss_refuse(puzzle, format, &irregular, "answers that do not follow the grid's entries");
}

static void fit_lists(struct crossword *puzzle, const struct crossword_format *format)
{
    if (lacks(format, CROSSWORD_HOLDS_CLUES)) {
        if (crossword_clue_count(puzzle))
            crossword_lose(puzzle, format, "the clues (%zu)", crossword_clue_count(puzzle));
        puzzle->list_count = CROSSWORD_DIRECTIONS;
        puzzle->lists[CROSSWORD_ACROSS].count = puzzle->lists[CROSSWORD_DOWN].count = 0;
    }
    if (lacks(format, CROSSWORD_HOLDS_OTHER_LISTS)) {
        for (size_t i = CROSSWORD_DIRECTIONS; i < puzzle->list_count; i++)
            if (puzzle->lists[i].count)
                crossword_lose(puzzle, format, "the list of clues \"%.80s\"", puzzle->lists[i].name);
        puzzle->list_count = CROSSWORD_DIRECTIONS;
    }
    for (size_t i = 0; i < puzzle->list_count && lacks(format, CROSSWORD_HOLDS_HEADINGS); i++) {
        if (puzzle->lists[i].heading)
            crossword_lose(puzzle, format, "the heading \"%.80s\"", puzzle->lists[i].heading);
        puzzle->lists[i].heading = NULL;
    }
}

static bool drop_strays(struct crossword *puzzle, const struct crossword_format *format)
{
    struct loss loss = {0};
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        struct crossword_list *list = &puzzle->lists[direction];
        size_t kept = 0;
        for (size_t i = 0; i < list->count; i++) {
            const struct crossword_clue *clue = &list->clues[i];
            if (!clue->irregular && (clue->part_count == 0 || clue->parts[0]->clue != clue))
                crossword_loss_at_clue(puzzle, &loss, list, clue);
            else if (kept++ != i)
                list->clues[kept - 1] = *clue;
        }
        list->count = kept;
    }
    crossword_loss_report(puzzle, format, &loss, "clues that have no entry of their own", NULL);
    return loss.count == 0 || crossword_link(puzzle);
}

/* The entries that the clues point to are those from before, and still say where each answer starts. */
static bool renumber(struct crossword *puzzle, const struct crossword_format *format)
{
    crossword_lose(puzzle, format,
                   "the puzzle's own numbering: it is numbered afresh, so check clues that mention a number");
    puzzle->own_numbers = false;
    if (!crossword_number(puzzle))
        return false;
    for (size_t direction = 0; direction < CROSSWORD_DIRECTIONS; direction++) {
        const struct crossword_list *list = &puzzle->lists[direction];
        for (size_t i = 0; i < list->count; i++) {
            struct crossword_clue *clue = &list->clues[i];
            clue->number = puzzle->cells[clue->path[0]].number;
            clue->continued_count = 0;
            for (size_t part = 1; part < clue->part_count && !clue->irregular; part++)
                if (!crossword_add_continuation(puzzle, clue, clue->parts[part]->direction,
                                                puzzle->cells[clue->parts[part]->first].number))
                    return false;
        }
    }
    return crossword_link(puzzle);
}

/* Says whether the enumeration can no longer be told from the text. */
static bool join_enumeration(pzl_job *job, struct crossword_clue *clue)
{
    const char *enumeration = clue->enumeration;
    const char *plain = clue->text.plain ? clue->text.plain : "";
    const char *before = crossword_trailing_enumeration(job, plain, NULL);
    clue->enumeration = NULL;
    if (crossword_same_text(before, enumeration))
        return false;
    const char *bracket = pzl_format(job, "%s(%s)", *plain ? " " : "", enumeration);
    clue->text.plain = pzl_format(job, "%s%s", plain, bracket);
    if (clue->text.html) {
        pzl_buffer *html = pzl_buffer_new(job);
        pzl_append_text(html, clue->text.html);
        crossword_append_html(html, (struct crossword_text){.plain = bracket});
        clue->text.html = pzl_buffer_text(html);
    }
    return before || enumeration[strspn(enumeration, "0123456789 ,.'-")];
}

static bool spelt_by_grid(const struct crossword *puzzle, const struct crossword_clue *clue)
{
    const char *letters = crossword_letters(puzzle->job, clue->answer, strlen(clue->answer));
    return crossword_same_text(letters, crossword_clue_answer(puzzle, clue));
}

/* Takes one thing out of a clue, and says whether that is a loss. */
static bool take_from_clue(const struct crossword *puzzle, struct crossword_clue *clue, enum crossword_feature feature)
{
    bool lost = false;
    switch (feature) {
    case CROSSWORD_HOLDS_STYLED_CLUES:
        lost = clue->text.html != NULL;
        clue->text = (struct crossword_text){.plain = crossword_unstyled(puzzle->job, clue->text)};
        break;
    case CROSSWORD_HOLDS_ENUMERATIONS:
        lost = clue->enumeration && join_enumeration(puzzle->job, clue);
        break;
    case CROSSWORD_HOLDS_LABELS:
        lost = clue->label && !crossword_same_text(clue->label, clue->number);
        clue->label = NULL;
        break;
    case CROSSWORD_HOLDS_CLUE_ANSWERS:
        lost = clue->answer && !spelt_by_grid(puzzle, clue);
        clue->answer = NULL;
        break;
    case CROSSWORD_HOLDS_ANNOTATIONS:
        lost = clue->annotation != NULL;
        clue->annotation = NULL;
        break;
    case CROSSWORD_HOLDS_HINTS:
        lost = clue->hints.count > 0;
        clue->hints.count = 0;
        break;
    case CROSSWORD_HOLDS_CLUE_CELLS:
        lost = clue->cell_count > 0;
        clue->cell_count = 0;
        break;
    case CROSSWORD_HOLDS_LINKS:
        lost = clue->continued_count > 0;
        clue->continued_count = 0;
        break;
    default:
        break;
    }
    return lost;
}

static const struct {
    enum crossword_feature feature;
    const char *what, *outcome;
} rules[] = {
    {CROSSWORD_HOLDS_STYLED_CLUES, "styled clues", "they become plain text"},
    {CROSSWORD_HOLDS_ENUMERATIONS, "these enumerations apart from their clues", "they become part of the text"},
    {CROSSWORD_HOLDS_LABELS, "the labels of clues", NULL},
    {CROSSWORD_HOLDS_CLUE_ANSWERS, "answers as the clues spell them", NULL},
    {CROSSWORD_HOLDS_ANNOTATIONS, "annotations", NULL},
    {CROSSWORD_HOLDS_HINTS, "hints", NULL},
    {CROSSWORD_HOLDS_CLUE_CELLS, "the cells of clues", NULL},
    {CROSSWORD_HOLDS_LINKS, "linked clues", "each entry gets a clue of its own"},
};

/* Says whether anything was lost. */
static bool apply_rules(const struct crossword *puzzle, const struct crossword_format *format)
{
    bool lost = false;
    for (size_t rule = 0; rule < sizeof rules / sizeof *rules; rule++) {
        if (!lacks(format, rules[rule].feature))
            continue;
        struct loss loss = {0};
        for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++)
            for (size_t i = 0; i < list->count; i++)
                if (take_from_clue(puzzle, &list->clues[i], rules[rule].feature))
                    crossword_loss_at_clue(puzzle, &loss, list, &list->clues[i]);
        crossword_loss_report(puzzle, format, &loss, rules[rule].what, rules[rule].outcome);
        lost = lost || loss.count;
    }
    return lost;
}

/* The text of the clue that an entry must be given, or NULL if it needs none. */
static const char *clue_to_add(const struct crossword *puzzle, const struct crossword_format *format,
                               const struct crossword_entry *entry)
{
    if (entry->clue || !entry->number || lacks(format, CROSSWORD_HOLDS_CLUES))
        return NULL;
    const struct crossword_entry *start = entry->leader && !entry->leader->irregular ? entry->leader->parts[0] : NULL;
    if (start && (lacks(format, CROSSWORD_HOLDS_LINKS) || lacks(format, CROSSWORD_HOLDS_UNCLUED)))
        return pzl_format(puzzle->job, "See %s %s", start->number,
                          start->direction == CROSSWORD_ACROSS ? "Across" : "Down");
    return lacks(format, CROSSWORD_HOLDS_UNCLUED) ? "" : NULL;
}

/* Makes a list anew with the added clues in their places, and the strays at its end. Says whether it added any. */
static bool add_clues(struct crossword *puzzle, const struct crossword_format *format,
                      enum crossword_direction direction, struct loss *unclued)
{
    struct crossword_list *list = &puzzle->lists[direction];
    size_t wanted = 0;
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count; entry++)
        wanted += entry->direction == direction && clue_to_add(puzzle, format, entry);
    struct crossword_clue *clues = wanted ? pzl_alloc(puzzle->job, list->count + wanted, sizeof *clues) : NULL;
    if (!clues)
        return false;
    size_t count = 0;
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count;
         entry++) {
        if (entry->direction != direction)
            continue;
        const char *text = clue_to_add(puzzle, format, entry);
        if (entry->clue)
            clues[count++] = *entry->clue;
        else if (text)
            clues[count++] = (struct crossword_clue){.number = entry->number, .text.plain = text};
        if (text && (!*text || !lacks(format, CROSSWORD_HOLDS_LINKS)))
            crossword_loss_at_entry(puzzle, unclued, entry);
    }
    for (size_t i = 0; i < list->count; i++) {
        const struct crossword_entry *own = crossword_find_entry(puzzle, list->clues[i].number, direction);
        if (!own || own->clue != &list->clues[i])
            clues[count++] = list->clues[i];
    }
    list->clues = clues;
    list->count = list->capacity = count;
    return true;
}

bool crossword_fit_clues(struct crossword *puzzle, const struct crossword_format *format)
{
    size_t before = crossword_clue_count(puzzle);
    fit_lists(puzzle, format);
    if ((crossword_clue_count(puzzle) != before && !crossword_link(puzzle)) || !crossword_simplify_clues(puzzle))
        return false;
    bool afresh = puzzle->own_numbers && lacks(format, CROSSWORD_HOLDS_OWN_NUMBERS);
    /* Under new numbers a stray clue could land on an entry that it was never meant for. */
    if ((afresh || lacks(format, CROSSWORD_HOLDS_STRAY_CLUES)) && !drop_strays(puzzle, format))
        return false;
    if (afresh && !renumber(puzzle, format))
        return false;
    bool changed = apply_rules(puzzle, format);
    struct loss unclued = {0};
    for (enum crossword_direction direction = CROSSWORD_ACROSS; direction <= CROSSWORD_DOWN; direction++)
        changed = add_clues(puzzle, format, direction, &unclued) || changed;
    crossword_loss_report(puzzle, format, &unclued, "entries without a clue", "each gets a stand-in");
    return !changed || crossword_link(puzzle);
}
