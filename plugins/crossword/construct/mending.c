#include "construct/mending.h"

#include "dict/offensive.h"
#include "fill/replacement.h"
#include "verify/dupes.h"

#include <string.h>

/* A new word may bring a new dupe, so there are more turns than faults. */
enum { MOST_TURNS = 60, REPLACEMENT_THRIFT = 8 };

#define NO_FAULT SIZE_MAX

struct mender {
    pzl_job *job;
    const struct attempt_plan *plan;
    struct attempt *attempt;
    const struct word_list *words;
    struct fill_request request;
    struct word banned[MOST_TURNS];
    struct clued_answer *entries;
    enum standing { REPLACEABLE, STUCK, OF_THEME } * standings;
};

/* A theme's word that lacks a clue gets the dictionary's. */
static struct clued_answer clued(const struct mender *mender, const struct word_list *words, struct word word)
{
    char spelling[WORD_TEXT_SIZE];
    const char *answer = pzl_format(mender->job, "%s", word_spelling(words, word, spelling));
    const char *clue = word_clue(words, word);
    if (!clue && word_list_find(mender->words, answer, &word))
        clue = word_clue(mender->words, word);
    return (struct clued_answer){answer, clue};
}

static void read_entries(struct mender *mender)
{
    const struct theme *theme = mender->plan->theme;
    for (size_t i = 0; i < mender->request.slot_count; i++) {
        const struct fill_slot *slot = &mender->request.slots[i];
        struct word word;
        if (fill_slot_word(mender->words, slot, mender->attempt->letters, &word))
            mender->entries[i] = clued(mender, mender->words, word);
        else
            mender->standings[i] = OF_THEME;
        for (size_t index = 0; index < theme->count; index++) {
            struct theme_place place = mender->attempt->places[index];
            if (place.first == slot->cells[0] && place.step == slot->cells[1] - slot->cells[0]) {
                mender->entries[i] = clued(mender, theme->words, theme->entries[index].word);
                mender->standings[i] = OF_THEME;
            }
        }
    }
}

/* The shorter of two entries is the easier to replace. */
static size_t easier_of(const struct mender *mender, size_t one, size_t other)
{
    if (mender->standings[one] != REPLACEABLE || mender->standings[other] != REPLACEABLE)
        return mender->standings[one] == REPLACEABLE ? one : mender->standings[other] == REPLACEABLE ? other : NO_FAULT;
    return mender->request.slots[one].length <= mender->request.slots[other].length ? one : other;
}

static size_t find_unfit_clue(const struct mender *mender)
{
    size_t count = mender->request.slot_count;
    bool compares = mender->plan->choosy && count <= MOST_ENTRIES_TO_TELL_APART;
    for (size_t i = 0; i < count; i++) {
        const char *clue = mender->entries[i].clue;
        if (!clue || mender->standings[i] == OF_THEME)
            continue;
        if (!mender->plan->allow_offensive && offensive_clue(clue))
            return i;
        for (size_t other = 0; other < i && compares; other++)
            if (crossword_same_text(clue, mender->entries[other].clue))
                return i;
    }
    return NO_FAULT;
}

/* Counts the dupes, other than those within the theme, and picks an entry that might end one. */
static pzl_result find_dupe(struct mender *mender, size_t *fault)
{
    struct dupes dupes = {0};
    pzl_result result = PZL_DONE;
    if (mender->request.slot_count <= MOST_ENTRIES_TO_TELL_APART)
        result = find_dupes(mender->job, mender->entries, mender->request.slot_count, &dupes);
    mender->attempt->dupes = 0;
    for (size_t i = 0; i < dupes.count; i++) {
        struct dupe dupe = dupes.items[i];
        mender->attempt->dupes +=
            mender->standings[dupe.entry] != OF_THEME || mender->standings[dupe.other] != OF_THEME;
        if (*fault == NO_FAULT)
            *fault = easier_of(mender, dupe.entry, dupe.other);
    }
    return result;
}

static pzl_result replace(struct mender *mender, size_t slot)
{
    struct fill_request *request = &mender->request;
    word_letter *letters = mender->attempt->letters;
    request->banned_count +=
        fill_slot_word(mender->words, &request->slots[slot], letters, &mender->banned[request->banned_count]);
    struct fill_outcome outcome = filler_replace(mender->job, mender->plan->filler, request, slot, letters);
    if (outcome.status != FILL_DONE) {
        mender->standings[slot] = STUCK;
        request->banned_count--;
    }
    return outcome.status == FILL_STOPPED || outcome.status == FILL_NO_MEMORY ? outcome.result : PZL_DONE;
}

pzl_result mend_fill(pzl_job *job, const struct attempt_plan *plan, const struct fill_request *request,
                     struct attempt *attempt)
{
    struct mender mender = {
        .job = job,
        .plan = plan,
        .attempt = attempt,
        .words = plan->goal.census->counted.words,
        .request = *request,
        .entries = pzl_alloc(job, request->slot_count, sizeof *mender.entries),
        .standings = pzl_alloc(job, request->slot_count, sizeof *mender.standings),
    };
    if (!mender.entries || !mender.standings)
        return PZL_NO_MEMORY;
    mender.request.banned = mender.banned;
    mender.request.max_steps = plan->fill_steps / REPLACEMENT_THRIFT;
    pzl_result result = PZL_DONE;
    for (size_t turn = 0; result == PZL_DONE; turn++) {
        read_entries(&mender);
        size_t fault = find_unfit_clue(&mender);
        bool has_fit_clues = fault == NO_FAULT;
        result = find_dupe(&mender, &fault);
        attempt->succeeded = has_fit_clues && (attempt->dupes == 0 || plan->bears_dupes);
        if (result != PZL_DONE || fault == NO_FAULT || mender.standings[fault] == STUCK || turn == MOST_TURNS)
            break;
        result = replace(&mender, fault);
    }
    return result;
}
