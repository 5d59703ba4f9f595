/* Chooses the words of a criss-cross, and turns their layout into a puzzle. */
#include "construct/layout.h"
#include "construct/lone_squares.h"
#include "construct/publish.h"
#include "construct/settings.h"
#include "dict/offensive.h"
#include "dict/walk.h"
#include "verify/dupes.h"
#include "words/builder.h"
#include "words/loading.h"

#include <math.h>
#include <string.h>

enum {
    MOST_OWN_WORDS = 2000,
    USUAL_ENTRIES = 20,
    BEST_WORDS = 2000,        /* of a dictionary, to draw entries from */
    BEST_BRIDGES = 2000,      /* likewise */
    LETTERS_A_CANDIDATE = 10, /* the more letters an alphabet has, the more words it takes to find one that crosses */
    CLASS_THRIFT = 5,         /* a class waits for thirty of them, and each must differ from the best anyway */
    DICTIONARY_THRIFT = 8     /* with a choice of words, a good layout takes this much less work */
};

/* The user's words and the dictionary's in one list, so that they share an alphabet. */
struct word_pool {
    pzl_job *job;
    const struct settings *settings;
    struct word_list *list;
    struct canvas_word *words;
    struct layout_request request;
    bool lone_squares; /* for the user's words of one syllable */
};

static bool add_word(struct word_pool *pool, const struct word_list *source, struct word word)
{
    char text[WORD_TEXT_SIZE];
    word_text(source, word, text);
    struct word_entry entry = {.spelling = text, .spelling_size = strlen(text), .score = WORD_NO_SCORE};
    return word_list_add(pool->list, &entry) != WORD_NO_MEMORY;
}

static bool is_candidate(const struct word_pool *pool, const struct vocabulary *vocabulary, struct word word)
{
    if (!vocabulary_has(vocabulary, word) || word.length > (uint32_t)pool->request.limit)
        return false;
    const char *clue = word_clue(vocabulary->words, word);
    return pool->settings->allow_offensive || !clue || !offensive_clue(clue);
}

/* Adds each of the dictionary's best words with the chance that gives about `wanted` of them. */
static pzl_result add_sample(struct word_pool *pool, size_t best, size_t wanted)
{
    const struct census *census = NULL;
    pzl_result result = census_take(pool->job, &pool->settings->dictionary, best, &census);
    if (result != PZL_DONE)
        return result;
    const struct vocabulary *vocabulary = &census->counted;
    for (struct word word = {0}; word_list_next(vocabulary->words, &word);) {
        if (!vocabulary_has(vocabulary, word) || pzl_random(pool->job, census->total) >= wanted)
            continue;
        if (is_candidate(pool, vocabulary, word) && !add_word(pool, vocabulary->words, word))
            return PZL_NO_MEMORY;
    }
    return PZL_DONE;
}

static void release_list(void *list)
{
    word_list_free(list);
}

static pzl_result gather_words(struct word_pool *pool)
{
    const struct word_list *own = pool->settings->own;
    pool->list = word_list_create(false);
    if (!pool->list || !pzl_defer(pool->job, release_list, pool->list))
        return PZL_NO_MEMORY;
    for (struct word word = {0}; own && word_list_next(own, &word);)
        if (word.length > 1 && word.length <= (uint32_t)pool->request.limit && !add_word(pool, own, word))
            return PZL_NO_MEMORY;
    pzl_result result = PZL_DONE;
    if (!own) {
        size_t alphabet = word_list_alphabet_size(pool->settings->dictionary.words);
        size_t sample = pool->request.wanted * (1 + alphabet / LETTERS_A_CANDIDATE);
        result = add_sample(pool, sample > BEST_WORDS ? sample : BEST_WORDS, sample);
    } else if (pzl_option_given(pool->job, "bridge")) {
        result = add_sample(pool, BEST_BRIDGES, (size_t)BEST_BRIDGES * LETTERS_A_CANDIDATE);
    }
    if (result == PZL_DONE && !word_list_finish(pool->list))
        return PZL_NO_MEMORY;
    return result;
}

/* Numbers the words for the canvas: entries from the front, and bridges from the back. */
static bool number_words(struct word_pool *pool)
{
    size_t total = word_list_size(pool->list);
    struct layout_request *request = &pool->request;
    request->words = pool->words = pzl_alloc(pool->job, total + 1, sizeof *pool->words);
    request->alphabet_size = word_list_alphabet_size(pool->list);
    if (!pool->words)
        return false;
    const struct word_list *own = pool->settings->own;
    for (struct word word = {0}; word_list_next(pool->list, &word);) {
        char text[WORD_TEXT_SIZE];
        word_letter *letters = pzl_alloc(pool->job, word.length, sizeof *letters);
        if (!letters)
            return false;
        word_letters(pool->list, word, letters);
        bool is_entry = !own || word_list_find(own, word_text(pool->list, word, text), NULL);
        size_t number = is_entry ? request->entry_count++ : total - ++request->bridge_count;
        pool->words[number] = (struct canvas_word){letters, (int)word.length};
    }
    if (own || request->wanted > request->entry_count)
        request->wanted = request->entry_count;
    return true;
}

/* Without --size the limit only has to be roomy, and small enough for the canvas to stay in the cache. */
static int limit_for(pzl_job *job, size_t word_count)
{
    const double side_a_word = 8;
    double roomy = fmin(WORD_MAX_LENGTH + side_a_word * sqrt((double)word_count), CROSSWORD_MAX_SIDE);
    return (int)pzl_option_int(job, "size", (int64_t)roomy);
}

static struct crossword *draw_layout(const struct word_pool *pool, const struct layout *layout)
{
    struct crossword *puzzle =
        crossword_new(pool->job, (size_t)box_rows(layout->box), (size_t)box_columns(layout->box));
    for (size_t cell = 0; puzzle && cell < puzzle->area; cell++)
        puzzle->cells[cell].kind = CROSSWORD_BLOCK;
    for (size_t i = 0; puzzle && i < layout->count; i++) {
        struct placement placement = layout->placements[i];
        const struct canvas_word *word = &pool->words[placement.word];
        struct crossword_cell *first = crossword_cell_at(puzzle, (size_t)(placement.row - layout->box.top),
                                                         (size_t)(placement.column - layout->box.left));
        for (int position = 0; position < word->length; position++) {
            struct crossword_cell *cell = first + (size_t)position * (placement.down ? puzzle->columns : 1);
            cell->kind = CROSSWORD_OPEN;
            if (!pool->settings->blank)
                cell->answer = word_list_letter_text(pool->list, word->letters[position]);
        }
    }
    return puzzle;
}

static bool is_laid_out(const struct word_pool *pool, const struct layout *layout, const char *text)
{
    word_letter letters[WORD_MAX_LENGTH];
    size_t length = word_list_encode(pool->list, text, letters);
    for (size_t i = 0; i < layout->count; i++) {
        const struct canvas_word *word = &pool->words[layout->placements[i].word];
        if ((size_t)word->length == length && memcmp(word->letters, letters, length * sizeof *letters) == 0)
            return true;
    }
    return false;
}

static const char *why_unjoined(const struct word_pool *pool)
{
    if (pool->request.islands)
        return "there is no room for it; try a larger --size";
    if (pzl_option_given(pool->job, "bridge"))
        return "no bridge joins it to the others; try without --connected";
    return "it could not be joined to the others; try --bridge, or without --connected";
}

static void report_own_words(const struct word_pool *pool, const struct layout *layout, bool is_first)
{
    const struct word_list *own = pool->settings->own;
    size_t lone = 0;
    for (struct word word = {0}; word_list_next(own, &word);) {
        char text[WORD_TEXT_SIZE];
        bool placeable = word.length > 1 && word.length <= (uint32_t)pool->request.limit;
        if (pool->lone_squares && is_syllable(own, word))
            lone++;
        else if (!placeable && is_first)
            report_left_out(pool->job, own, word,
                            word.length == 1 ? "an entry has at least two letters" : "it is longer than --size allows");
        else if (placeable && !is_laid_out(pool, layout, word_text(own, word, text)))
            report_left_out(pool->job, own, word, why_unjoined(pool));
    }
    if (is_first && (layout->pieces > 1 || lone > 0) && !pzl_option_given(pool->job, "islands"))
        pzl_note(pool->job, "not all the words can cross, so they stand in %zu separate clusters%s",
                 (size_t)layout->pieces + lone,
                 pzl_option_given(pool->job, "bridge") ? "" : "; --bridge joins them with words from a dictionary");
}

/* Whether shared letters lead from the first entry to all the others, without which no search can join them. */
static bool could_all_join(const struct word_pool *pool)
{
    const struct layout_request *request = &pool->request;
    bool *has_letter = pzl_alloc(pool->job, request->alphabet_size, sizeof *has_letter);
    bool *joined = pzl_alloc(pool->job, request->entry_count, sizeof *joined);
    size_t count = 0;
    for (size_t before = SIZE_MAX; has_letter && joined && count != before;) {
        before = count;
        for (size_t i = 0; i < request->entry_count; i++) {
            const struct canvas_word *word = &request->words[i];
            bool joins = i == 0;
            for (int at = 0; at < word->length; at++)
                joins |= has_letter[word->letters[at]];
            for (int at = 0; joins && at < word->length; at++)
                has_letter[word->letters[at]] = true;
            count += joins && !joined[i];
            joined[i] = joins;
        }
    }
    return count == request->entry_count;
}

/* The search for one piece finds better layouts, so it goes first wherever it has a chance. */
static pzl_result find_layout(struct word_pool *pool, struct layout *layout)
{
    struct layout_request *request = &pool->request;
    struct class_set *set = pool->settings->class_set;
    bool may_part = pool->settings->own && !pzl_option_given(pool->job, "connected");
    if (set) {
        request->avoided = set->patterns;
        request->avoided_count = set->count;
        request->daring = (unsigned)set->retries;
        request->islands |= may_part && set->retries > 1;
    }
    request->islands |= may_part && request->bridge_count == 0 && !could_all_join(pool);
    pzl_result result = layout_search(pool->job, request, layout);
    if (result == PZL_DONE && may_part && !request->islands && layout->entries < request->wanted) {
        struct layout parted;
        request->islands = true;
        result = layout_search(pool->job, request, &parted);
        *layout = result == PZL_DONE && parted.entries > layout->entries ? parted : *layout;
    }
    if (result == PZL_DONE && set)
        set->patterns[set->count] = layout->pattern;
    return result;
}

static bool has_syllables(const struct word_list *words)
{
    for (struct word word = {1, 0}; word.index < word_list_count(words, 1); word.index++)
        if (is_syllable(words, word))
            return true;
    return false;
}

/* Takes the words that are dupes in a layout out of the pool, as far as it has words to spare. */
static pzl_result drop_dupes(struct word_pool *pool, const struct layout *layout, bool *has_dropped)
{
    const struct word_list *dictionary = pool->settings->dictionary.words;
    struct clued_answer *entries = pzl_alloc(pool->job, layout->count + 1, sizeof *entries);
    bool *is_dupe = pzl_alloc(pool->job, pool->request.entry_count, sizeof *is_dupe);
    if (!entries || !is_dupe)
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < layout->count; i++) {
        const struct canvas_word *placed = &pool->words[layout->placements[i].word];
        char text[WORD_TEXT_SIZE];
        struct word word;
        if (word_list_find_letters(pool->list, placed->letters, (size_t)placed->length, &word) &&
            word_list_find(dictionary, word_text(pool->list, word, text), &word))
            entries[i] = (struct clued_answer){pzl_format(pool->job, "%s", word_spelling(dictionary, word, text)),
                                               word_clue(dictionary, word)};
    }
    struct dupes dupes;
    pzl_result result = find_dupes(pool->job, entries, layout->count, &dupes);
    *has_dropped = result == PZL_DONE && dupes.count > 0 && pool->request.entry_count >= layout->count + dupes.count;
    if (!*has_dropped)
        return result;
    for (size_t i = 0; i < dupes.count; i++)
        is_dupe[layout->placements[dupes.items[i].entry].word] = true;
    size_t kept = 0;
    for (size_t i = 0; i < pool->request.entry_count; i++)
        if (!is_dupe[i])
            pool->words[kept++] = pool->words[i];
    pool->request.entry_count = kept;
    return PZL_DONE;
}

/* The user's own words are placed whatever they are, but the dictionary has others. */
static pzl_result find_layout_without_dupes(struct word_pool *pool, struct layout *layout)
{
    enum { MOST_RETRIES = 8, MOST_ENTRIES = 60 };
    pzl_result result = find_layout(pool, layout);
    bool again = !pool->settings->own && pool->request.wanted <= MOST_ENTRIES;
    for (size_t retry = 0; retry < MOST_RETRIES && again && result == PZL_DONE; retry++) {
        result = drop_dupes(pool, layout, &again);
        if (result == PZL_DONE && again)
            result = find_layout(pool, layout);
    }
    return result;
}

pzl_result generate_criss_cross(pzl_job *job, const struct settings *settings, pzl_node *document)
{
    const struct word_list *own = settings->own;
    size_t wanted = own ? word_list_size(own) : (size_t)pzl_option_int(job, "entries", USUAL_ENTRIES);
    if (wanted > MOST_OWN_WORDS)
        return pzl_usage(job,
                         "--words has %zu words, and a criss-cross takes %d at most; to draw from them, use --dict",
                         wanted, MOST_OWN_WORDS);
    double steps = (double)LAYOUT_STEPS_PER_SECOND * settings->effort /
                   (!own                  ? DICTIONARY_THRIFT
                    : settings->class_set ? CLASS_THRIFT
                                          : 1);
    struct word_pool pool = {.job = job,
                             .settings = settings,
                             .request = {.wanted = wanted,
                                         .limit = limit_for(job, wanted),
                                         .islands = pzl_option_given(job, "islands"),
                                         .steps = (uint64_t)steps}};
    pool.lone_squares = own && has_syllables(own) && !settings->blank && !pzl_option_given(job, "connected");
    pzl_result result = gather_words(&pool);
    if (result != PZL_DONE || !number_words(&pool))
        return result != PZL_DONE ? result : PZL_NO_MEMORY;
    if (pool.request.entry_count == 0)
        return pzl_usage(job, "%s has no usable word of 2 to %d letters",
                         own ? pzl_option_text(job, "words", "") : words_name(job), pool.request.limit);
    struct layout layout;
    result = find_layout_without_dupes(&pool, &layout);
    if (result != PZL_DONE)
        return result;
    struct crossword *puzzle = draw_layout(&pool, &layout);
    if (puzzle && pool.lone_squares)
        puzzle = add_lone_squares(puzzle, own, (size_t)pool.request.limit);
    if (!puzzle)
        return pzl_failure(job);
    const struct class_set *set = settings->class_set;
    if (own)
        report_own_words(&pool, &layout, !set || set->count + set->retries == 0);
    else if (layout.count < wanted)
        pzl_note(job, "%zu of the %zu entries wanted could be joined", layout.count, wanted);
    return publish(
        puzzle,
        &(struct clue_sources){.own = own, .dictionary = settings->dictionary.words, .lone_squares = pool.lone_squares},
        document);
}
