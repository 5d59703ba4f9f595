/* An enumeration adds up to its answer's length, and breaks where the answer's words do. */
#include "verify/checks.h"

#include <pzl/kits/crossword.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

struct tally {
    size_t *pointed_from; /* for each entry, the cells of those whose clue is "See" it, but for its parts */
    size_t pointed_cells;
    bool trailing; /* most clues end in an enumeration, so a number in brackets is not a year */
    bool expected; /* a clue with none is a fault */
};

/* Whether a clue may run on further than `continued` says. A "See" may point to it, or its text may say so: "& 12",
 * "/5", "With 5-Down". */
static bool may_run_on(const struct crossword *puzzle, const struct crossword_clue *clue, size_t more,
                       const struct tally *tally)
{
    if (clue->part_count == 0)
        return false;
    size_t pointed = tally->pointed_from[clue->parts[0] - puzzle->entries];
    if (clue->part_count > 1)
        return more == pointed;
    const char *text = clue->text.plain ? clue->text.plain : "";
    /* "See 5" does not say whether it means across or down, so it may have been counted for the other. */
    const struct crossword_entry *twin = crossword_find_entry(puzzle, clue->number, !clue->parts[0]->direction);
    size_t twin_pointed = twin ? tally->pointed_from[twin - puzzle->entries] : 0;
    bool announced = *text && strchr("&/,+", *text) && more <= tally->pointed_cells;
    return more == pointed || (twin && more <= pointed + twin_pointed) || announced ||
           more == mentioned_length(puzzle, text);
}

static bool adds_up(const struct crossword *puzzle, const struct crossword_clue *clue, size_t total,
                    const struct tally *tally)
{
    size_t letters = 0;
    size_t corners = 0;
    for (size_t i = 0; i < clue->path_length; i++) {
        const char *answer = puzzle->cells[clue->path[i]].answer;
        letters += crossword_is_rebus(answer) ? pzl_letter_count(answer) : 1;
        corners += i > 0 && clue->path[i] == clue->path[i - 1];
    }
    /* Where one entry ends on the cell that the next starts on, a setter may count that cell once or twice. */
    if (total == clue->path_length || total == letters || total == clue->path_length - corners)
        return true;
    /* Older British puzzles give each entry of a linked answer its own length, as in "See 10 (7)". */
    const struct crossword_clue *next = clue->part_count > 1 ? clue->parts[1]->clue : NULL;
    if (next && total == clue->parts[0]->length &&
        (next->enumeration || crossword_trailing_enumeration(puzzle->job, next->text.plain, NULL)))
        return true;
    return total > clue->path_length && may_run_on(puzzle, clue, total - clue->path_length, tally);
}

static bool same_lengths(const char *one, const char *other)
{
    for (;;) {
        one += strcspn(one, DIGITS);
        other += strcspn(other, DIGITS);
        if (!*one || !*other)
            return !*one && !*other;
        char *one_end;
        char *other_end;
        if (strtoul(one, &one_end, 10) != strtoul(other, &other_end, 10))
            return false;
        one = one_end;
        other = other_end;
    }
}

static bool breaks_agree(const struct crossword *puzzle, const struct crossword_list *list,
                         const struct crossword_clue *clue, const char *enumeration)
{
    /* An answer written as one word says nothing of its breaks, and neither does "9, 2 words". */
    if (!clue->answer || enumeration[strspn(enumeration, DIGITS " ,-")])
        return true;
    const char *wanted = crossword_enumerate(puzzle->job, clue->answer);
    bool comparable =
        strpbrk(wanted, ",-") && crossword_enumeration_total(wanted) == crossword_enumeration_total(enumeration);
    /* Initials, such as U-S-A, may be counted as one word. */
    bool initials = !wanted[strspn(wanted, "1,-")] && !strstr(wanted, "11");
    if (!comparable || initials || same_lengths(wanted, enumeration))
        return true;
    pzl_finding finding = finding_at_clue(puzzle, PZL_ERROR, "enumeration", list, clue);
    pzl_report(puzzle->job, &finding, "%s is given as (%s), but \"%s\" is (%s)", finding.entry, enumeration,
               clue->answer, wanted);
    return false;
}

static bool clue_agrees(const struct crossword *puzzle, const struct crossword_list *list,
                        const struct crossword_clue *clue, const struct tally *tally)
{
    const char *text = clue->text.plain;
    if (!clue->path_length || is_pointer(puzzle, clue, NULL))
        return true;
    const char *enumeration = clue->enumeration;
    if (!enumeration && tally->trailing)
        enumeration = crossword_trailing_enumeration(puzzle->job, text, NULL);
    size_t total = enumeration ? crossword_enumeration_total(enumeration) : 0;
    bool absent = !enumeration && tally->expected && !crossword_is_blank(text) && text[strlen(text) - 1] != ')';
    if (absent || (total && !adds_up(puzzle, clue, total, tally))) {
        pzl_finding finding = finding_at_clue(puzzle, PZL_ERROR, "enumeration", list, clue);
        if (absent)
            pzl_report(puzzle->job, &finding, "%s has no enumeration, though most clues have one", finding.entry);
        else
            pzl_report(puzzle->job, &finding, "%s is given as (%s), but it has %zu cells", finding.entry, enumeration,
                       clue->path_length);
        return false;
    }
    return !total || breaks_agree(puzzle, list, clue, enumeration);
}

static bool is_part_of(const struct crossword_clue *pointer, const struct crossword_clue *leader)
{
    return pointer->part_count == 1 && leader && pointer->parts[0]->leader == leader;
}

bool enumerations_agree(const struct crossword *puzzle, bool all_or_none)
{
    struct tally tally = {.pointed_from = pzl_alloc(puzzle->job, puzzle->entry_count + 1, sizeof(size_t))};
    if (!tally.pointed_from)
        return false;
    size_t clues = 0;
    size_t enumerated = 0;
    const struct crossword_list *end = puzzle->lists + puzzle->list_count;
    for (const struct crossword_list *list = puzzle->lists; list < end; list++) {
        for (size_t i = 0; i < list->count; i++) {
            const struct crossword_clue *clue = &list->clues[i];
            const struct crossword_entry *target;
            if (!is_pointer(puzzle, clue, &target)) {
                clues++;
                enumerated += clue->enumeration || crossword_trailing_enumeration(puzzle->job, clue->text.plain, NULL);
            } else if (target && !is_part_of(clue, target->clue)) {
                tally.pointed_from[target - puzzle->entries] += clue->path_length;
                tally.pointed_cells += clue->path_length;
            }
        }
    }
    tally.trailing = 2 * enumerated > clues;
    tally.expected = tally.trailing && all_or_none;
    bool agree = true;
    for (const struct crossword_list *list = puzzle->lists; list < end; list++)
        for (size_t i = 0; i < list->count; i++)
            agree &= clue_agrees(puzzle, list, &list->clues[i], &tally);
    return agree;
}
