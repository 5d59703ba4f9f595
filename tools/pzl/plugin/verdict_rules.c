/* A type's `verify` must be able to say no. */
#include <string.h>

#include "plugin/rules.h"

enum { ITEMS_TO_SPOIL = 3 };

struct tally {
    size_t accepted, refused;
};

/* An answer that cannot even be read shows nothing about `verify`. */
static void try_answer(pzl_job *job, const pzl_node *puzzle, struct tally *tally)
{
    pzl_status status = trial_run(job, as_json(job, puzzle), WORDS("verify", "--timeout", "5")).status;
    tally->accepted += status == PZL_STATUS_DONE;
    tally->refused += status == PZL_STATUS_NO;
}

/* The text with its first letter and the next one that differs in each other's places. */
static const char *with_letters_swapped(pzl_job *job, const char *text)
{
    int size = (int)pzl_letter_size(text);
    const char *other = text;
    while (*other && (strncmp(other, text, (size_t)size) == 0 || strchr(" \n", *other)))
        other += pzl_letter_size(other);
    int other_size = (int)pzl_letter_size(other);
    return *other ? pzl_format(job, "%.*s%.*s%.*s%s", other_size, other, (int)(other - text) - size, text + size, size,
                               text, other + other_size)
                  : text;
}

/* Tries the puzzle with small changes to the value under a key of `map`, and to the values within it. */
static void spoil(pzl_job *job, const pzl_node *puzzle, pzl_node *map, const char *key, struct tally *tally)
{
    pzl_node *sound = pzl_get(map, key);
    for (size_t i = 0; i < pzl_count(sound) && (pzl_key(sound, i) || i < ITEMS_TO_SPOIL); i++) {
        pzl_node *item = pzl_item(sound, i);
        if (pzl_key(sound, i))
            spoil(job, puzzle, sound, pzl_key(sound, i), tally);
        else if (pzl_key(item, 0))
            spoil(job, puzzle, item, pzl_key(item, pzl_count(item) - 1), tally);
    }
    pzl_node *changes = pzl_put_list(pzl_document(job), "changes");
    if (pzl_kind_of(sound) == PZL_NUMBER && pzl_int(sound, 0) < INT64_MAX)
        pzl_put_int(changes, NULL, pzl_int(sound, 0) + 1);
    if (pzl_kind_of(sound) == PZL_TEXT) {
        pzl_put_text(changes, NULL, with_letters_swapped(job, pzl_text(sound)));
        pzl_put_text(changes, NULL, strchr(pzl_text(sound), ' '));
    }
    pzl_node *shorter = pzl_kind_of(sound) == PZL_LIST ? pzl_put_list(changes, NULL) : NULL;
    for (size_t i = 1; shorter && i < pzl_count(sound); i++)
        pzl_put_copy(shorter, NULL, pzl_item(sound, i));
    for (size_t i = 0; i < pzl_count(changes); i++)
        if (!pzl_equal(pzl_item(changes, i), sound) && pzl_put_copy(map, key, pzl_item(changes, i)))
            try_answer(job, puzzle, tally);
    pzl_put_copy(map, key, sound);
}

const char *wrong_answers_are_refused(pzl_job *job, const struct subject *type)
{
    const pzl_node *solved = solved_samples(job, type);
    struct tally spoilt = {0};
    struct tally borrowed = {0};
    for (size_t i = 0; i < pzl_count(solved); i++) {
        pzl_node *puzzle = pzl_clone(job, pzl_item(solved, i));
        if (!pzl_has(puzzle, "solution"))
            continue;
        if (spoilt.refused == 0)
            spoil(job, puzzle, puzzle, "solution", &spoilt);
        const pzl_node *other = pzl_get(pzl_item(solved, (i + 1) % pzl_count(solved)), "solution");
        if (!pzl_equal(other, pzl_get(puzzle, "solution")) && pzl_put_copy(puzzle, "solution", other))
            try_answer(job, puzzle, &borrowed);
    }
    if (borrowed.accepted > 1 && borrowed.refused == 0)
        return "verify accepted the solutions of other puzzles";
    return spoilt.accepted > 0 && spoilt.refused + borrowed.refused == 0 ? "verify accepted every changed solution"
                                                                         : NULL;
}
