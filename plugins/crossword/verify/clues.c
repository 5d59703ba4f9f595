/* Each entry has one clue, each clue has its place, and none gives its answer away or disagrees with the grid. */
#include "verify/checks.h"
#include "verify/giveaway.h"

#include <ctype.h>
#include <string.h>

bool is_variety(const struct crossword *puzzle)
{
    return !puzzle->lists[CROSSWORD_ACROSS].count && !puzzle->lists[CROSSWORD_DOWN].count &&
           crossword_clue_count(puzzle);
}

/* In a jigsaw the solver works out where an answer goes, and its clue has a letter or no number. */
static bool is_jigsaw_clue(const struct crossword *puzzle, const struct crossword_list *list,
                           const struct crossword_clue *clue)
{
    if (clue->path_length)
        return false;
    if (list >= puzzle->lists + CROSSWORD_DIRECTIONS)
        return true;
    return clue->number ? !isdigit((unsigned char)*clue->number) : clue->label != NULL;
}

struct coverage {
    unsigned char *joined; /* for each cell, a bit for each direction in which some clue's own cells lead on from it */
    size_t jigsaw_clues;
    bool any_text;
};

static void cover(const struct crossword *puzzle, const struct crossword_clue *clue, unsigned char *joined)
{
    for (size_t i = 1; i < clue->path_length; i++) {
        size_t low = clue->path[i] < clue->path[i - 1] ? clue->path[i] : clue->path[i - 1];
        size_t step = clue->path[i] + clue->path[i - 1] - 2 * low;
        joined[low] |= (step == 1) << CROSSWORD_ACROSS | (step == puzzle->columns) << CROSSWORD_DOWN;
    }
}

static bool lacks_clue(const struct crossword_entry *entry, const struct coverage *coverage)
{
    /* A run that the file leaves unnumbered is not meant to have a clue. */
    if (entry->leader || !entry->number)
        return false;
    if (entry->clue)
        return crossword_is_blank(entry->clue->text.plain);
    for (size_t i = 0; i + 1 < entry->length; i++)
        if (coverage->joined[entry->first + i * entry->step] & 1U << entry->direction)
            return false;
    return true;
}

static void report_missing(const struct crossword *puzzle, const struct coverage *coverage)
{
    const struct crossword_entry *end = puzzle->entries + puzzle->entry_count;
    size_t missing = 0;
    for (const struct crossword_entry *entry = puzzle->entries; entry < end; entry++)
        missing += lacks_clue(entry, coverage);
    if (missing <= coverage->jigsaw_clues || is_variety(puzzle))
        return;
    for (const struct crossword_entry *entry = puzzle->entries; entry < end; entry++) {
        if (lacks_clue(entry, coverage)) {
            pzl_finding finding = finding_at_entry(puzzle, PZL_ERROR, "clue-missing", entry);
            pzl_report(puzzle->job, &finding, "%s has %s", finding.entry, entry->clue ? "an empty clue" : "no clue");
        }
    }
}

static const char *why_extra(const struct crossword *puzzle, const struct crossword_list *list,
                             const struct crossword_clue *clue)
{
    for (size_t i = 0; i < clue->cell_count; i++)
        if (puzzle->cells[clue->cells[i]].kind != CROSSWORD_OPEN && !puzzle->cells[clue->cells[i]].given)
            return pzl_format(puzzle->job, "runs through %s, which is not an open cell",
                              crossword_cell_name(puzzle, clue->cells[i]));
    if (clue->irregular || is_jigsaw_clue(puzzle, list, clue))
        return NULL;
    if (clue->part_count)
        return clue->parts[0]->clue == clue ? NULL : "has a second clue";
    if (!clue->number)
        return "has no number, so it belongs to no entry";
    if (crossword_find_entry(puzzle, clue->number, list == puzzle->lists ? CROSSWORD_DOWN : CROSSWORD_ACROSS))
        return "has a clue, but the entry with that number runs the other way";
    return "has a clue, but the grid has no such entry";
}

static const char *folded(pzl_job *job, const char *text)
{
    const char *result = pzl_recast(job, text, strlen(text), PZL_UPPER | PZL_UNACCENTED);
    return result ? result : "";
}

/* How much of the text is this answer, or one of its readings such as "IE/EI"; at least `best`. */
static size_t longest_reading(pzl_job *job, const char *text, const char *answer, size_t best)
{
    answer = answer[1] ? folded(job, answer) : answer;
    if (strncmp(text, answer, strlen(answer)) == 0 && strlen(answer) > best)
        return strlen(answer);
    for (const char *reading = answer; *reading; reading += *reading == '/') {
        size_t length = strcspn(reading, "/");
        if (length > best && strncmp(text, reading, length) == 0)
            best = length;
        reading += length;
    }
    return best;
}

static size_t punctuation_size(const char *text)
{
    uint32_t code_point;
    size_t size = pzl_code_point(text, &code_point);
    return size && !pzl_is_alphanumeric(code_point) ? size : 0;
}

static size_t match_cell(pzl_job *job, const char *text, const struct crossword_cell *cell)
{
    if (!cell->answer)
        return punctuation_size(text) && !strchr(".?", *text) ? 0 : pzl_letter_size(text);
    size_t size = longest_reading(job, text, cell->answer, 0);
    for (size_t i = 0; cell->alternatives && i < cell->alternatives->count; i++)
        size = longest_reading(job, text, cell->alternatives->items[i], size);
    return size;
}

/* Whether the text is what some cells hold, leaving aside case, accents, and punctuation that they do not have. */
static bool spells(const struct crossword *puzzle, const char *text, const size_t *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t size;
        while (!(size = match_cell(puzzle->job, text, &puzzle->cells[cells[i]])) && punctuation_size(text))
            text += punctuation_size(text);
        if (size == 0)
            return false;
        text += size;
    }
    while (punctuation_size(text))
        text += punctuation_size(text);
    return !*text;
}

/* The same for a linked answer that has a cell only once where one entry ends on it and the next starts on it. */
static bool spells_round_corners(const struct crossword *puzzle, const char *text, const struct crossword_clue *clue)
{
    size_t *cells = pzl_alloc(puzzle->job, clue->path_length, sizeof *cells);
    size_t count = 0;
    for (size_t i = 0; cells && i < clue->path_length; i++)
        if (i == 0 || clue->path[i] != clue->path[i - 1])
            cells[count++] = clue->path[i];
    return cells && spells(puzzle, text, cells, count);
}

bool answer_agrees(const struct crossword *puzzle, const struct crossword_list *list, const struct crossword_clue *clue)
{
    if (!clue->answer || !clue->path_length)
        return true;
    const char *text = folded(puzzle->job, clue->answer);
    if (spells(puzzle, text, clue->path, clue->path_length) || spells_round_corners(puzzle, text, clue) ||
        (clue->part_count > 1 && spells(puzzle, text, clue->path, clue->parts[0]->length)))
        return true;
    pzl_finding finding = finding_at_clue(puzzle, PZL_ERROR, "answer-mismatch", list, clue);
    pzl_report(puzzle->job, &finding, "%s has the answer %s, but the grid spells %s", finding.entry, clue->answer,
               crossword_clue_answer(puzzle, clue));
    return false;
}

static void check_clue(const struct crossword *puzzle, const struct crossword_list *list,
                       const struct crossword_clue *clue)
{
    const char *why = why_extra(puzzle, list, clue);
    if (why) {
        pzl_finding finding = finding_at_clue(puzzle, PZL_ERROR, "clue-extra", list, clue);
        pzl_report(puzzle->job, &finding, "%s %s", finding.entry, why);
        return;
    }
    answer_agrees(puzzle, list, clue);
    const char *answer = crossword_clue_answer(puzzle, clue);
    if (!*answer || strchr(answer, '.'))
        answer = clue->answer;
    if (answer && clue->text.plain && !is_pointer(puzzle, clue, NULL) &&
        clue_gives_away(puzzle->job, clue->text.plain, answer)) {
        pzl_finding finding = finding_at_clue(puzzle, PZL_WARNING, "answer-in-clue", list, clue);
        pzl_report(puzzle->job, &finding, "the clue of %s gives away its answer, %s: \"%s\"", finding.entry, answer,
                   clue->text.plain);
    }
}

bool verify_clues(const struct crossword *puzzle)
{
    struct coverage coverage = {.joined = pzl_alloc(puzzle->job, puzzle->area, 1)};
    if (!coverage.joined)
        return false;
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++) {
        for (size_t i = 0; i < list->count; i++) {
            const struct crossword_clue *clue = &list->clues[i];
            coverage.any_text = coverage.any_text || !crossword_is_blank(clue->text.plain);
            coverage.jigsaw_clues += is_jigsaw_clue(puzzle, list, clue);
            if (clue->irregular)
                cover(puzzle, clue, coverage.joined);
            check_clue(puzzle, list, clue);
        }
    }
    if (coverage.any_text)
        report_missing(puzzle, &coverage);
    else
        pzl_warn(puzzle->job, pzl_get(puzzle->node, "grid"), "no-clues", "the puzzle has no clues");
    return true;
}
