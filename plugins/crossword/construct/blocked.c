/* Blocked grids are made in rounds of attempts, and the first attempt to succeed wins. */
#include "construct/generate.h"
#include "construct/planning.h"
#include "construct/publish.h"
#include "dict/walk.h"

#include <stdlib.h>
#include <string.h>

struct generator {
    struct planner planner;
    struct attempt_plan current;
    struct attempt *attempts; /* for one round */
    bool found_pattern, is_hopeless;
};

static pzl_result run_attempt(pzl_job *job, size_t index, void *context)
{
    struct generator *generator = context;
    pzl_result result = attempt_run(job, &generator->current, &generator->attempts[index]);
    return result == PZL_DONE && generator->attempts[index].succeeded ? PZL_STOP : result;
}

static int by_cost(const void *one, const void *other)
{
    const struct attempt *left = one;
    const struct attempt *right = other;
    if (left->pattern.cost != right->pattern.cost)
        return left->pattern.cost < right->pattern.cost ? -1 : 1;
    return (left->theme_seed > right->theme_seed) - (left->theme_seed < right->theme_seed);
}

/* A tight theme has few places that any pattern suits, so half of the next round goes to those that came closest. */
static void keep_best_places(struct attempt *attempts, size_t count)
{
    enum { KEPT_PLACES = 4 };
    qsort(attempts, count, sizeof *attempts, by_cost);
    uint64_t seeds[KEPT_PLACES] = {attempts[0].theme_seed};
    size_t kept = 1;
    for (size_t i = 1; i < count && kept < KEPT_PLACES; i++) {
        size_t same = 0;
        while (same < kept && seeds[same] != attempts[i].theme_seed)
            same++;
        if (same == kept)
            seeds[kept++] = attempts[i].theme_seed;
    }
    for (size_t i = 0; i < count; i++) {
        attempts[i].keeps_seed = i < count / 2;
        attempts[i].theme_seed = seeds[i % kept];
    }
}

/* `winner` stays NULL if no attempt of any round succeeds. */
static pzl_result run_rounds(pzl_job *job, struct generator *generator, const struct attempt **winner)
{
    size_t count = generator->planner.attempts;
    for (size_t round = 0; round < ROUNDS; round++) {
        pzl_result result = plan_round(job, &generator->planner, round, &generator->current);
        size_t ended_by = count;
        pzl_progress(job, -1, "trying patterns, round %zu of %d", round + 1, ROUNDS);
        if (result == PZL_DONE)
            result = pzl_parallel(job, count, run_attempt, generator, &ended_by);
        if (result == PZL_STOP && ended_by < count && generator->attempts[ended_by].succeeded) {
            *winner = &generator->attempts[ended_by];
            return PZL_DONE;
        }
        if (result != PZL_DONE)
            return result;
        for (size_t i = 0; i < count; i++)
            generator->found_pattern |= generator->attempts[i].has_pattern;
        if (generator->current.goal.is_newspaper && generator->current.pinned > 0)
            keep_best_places(generator->attempts, count);
    }
    return PZL_DONE;
}

/* Every round would fail, and in a large grid slowly. A small one may still do with a few long entries. */
static bool is_hopeless(const struct pattern_goal *goal)
{
    enum { SOME_ENTRIES = 100, MANY_ENTRIES = 400, WORDS_AN_ENTRY = 3 };
    if (goal->entries > MANY_ENTRIES)
        return goal->census->total < WORDS_AN_ENTRY * goal->entries;
    return goal->census->total < (goal->entries > SOME_ENTRIES ? goal->entries : goal->entries / 2);
}

static pzl_result search_for_grid(pzl_job *job, const struct settings *settings, struct generator *generator,
                                  const struct attempt **winner)
{
    struct planner *planner = &generator->planner;
    pzl_result result = planner_begin(job, settings, planner);
    if (result != PZL_DONE)
        return result;
    generator->is_hopeless = !settings->blank && is_hopeless(&planner->first.goal);
    if (generator->is_hopeless)
        return PZL_DONE;
    generator->attempts = pzl_alloc(job, planner->attempts, sizeof *generator->attempts);
    for (size_t i = 0; i < planner->attempts; i++)
        if (!generator->attempts ||
            !attempt_create(job, &generator->attempts[i], planner->first.goal.shape, &planner->theme))
            return PZL_NO_MEMORY;
    return run_rounds(job, generator, winner);
}

/* Sets `sizes` to those at which the list made a lattice in a brief trial, as in "5, 7, 9", or to "". */
static pzl_result try_lattice_sizes(pzl_job *job, const struct planner *failed, const char **sizes)
{
    enum { SMALLEST_TRIED = 3, LARGEST_TRIED = 21, USUAL_SIZE = 11 };
    struct settings trial = *failed->settings;
    trial.style = "lattice";
    bool made = true;
    *sizes = "";
    for (size_t size = SMALLEST_TRIED; size <= LARGEST_TRIED && (made || size <= USUAL_SIZE); size += 2) {
        if (failed->defaults->style == PATTERN_LATTICE && size == failed->first.goal.shape.rows)
            continue;
        trial.trial_size = size;
        struct generator generator = {0};
        const struct attempt *winner = NULL;
        pzl_result result = search_for_grid(job, &trial, &generator, &winner);
        if (result != PZL_DONE)
            return result;
        made = winner != NULL;
        if (made)
            *sizes = pzl_format(job, "%s%s%zu", *sizes, **sizes ? ", " : "", size);
    }
    return PZL_DONE;
}

static pzl_result report_too_few_words(pzl_job *job, const struct planner *planner, const struct census *census)
{
    const char *sizes = "";
    /* A density that suits one size may be refused at another. */
    if (census->total < SMALL_LIST && !pzl_option_given(job, "density")) {
        pzl_result result = try_lattice_sizes(job, planner, &sizes);
        if (result != PZL_DONE)
            return result;
    }
    return pzl_usage(job, "%s has %zu usable words, too few for this %s grid of size %s; %s%s", words_name(job),
                     census->total, planner->defaults->name, shape_name(job, planner->first.goal.shape),
                     *sizes ? pzl_format(job, "it can make a lattice of --size %s; otherwise ", sizes) : "",
                     advice_on_more_words(job, &planner->settings->dictionary));
}

static pzl_result report_failure(pzl_job *job, const struct generator *generator)
{
    const struct pattern_goal *goal = &generator->current.goal;
    if (generator->current.needs_whole_theme)
        return pzl_error(job, NULL, "timeout",
                         "gave up: %s with all %zu theme entries in %zu blocks and %zu words; try a higher "
                         "--max-blocks or --effort, a larger --size, or %s. " LOOSE_THEME_ADVICE,
                         generator->found_pattern ? "found no grid that fills" : "found no pattern",
                         generator->planner.theme.count, goal->max_blocks, goal->max_entries,
                         words_installed(job, "english-large")
                             ? "another --seed, or `pzl dict import` again if an older pzl ran it"
                             : "the words of `pzl dict import`");
    if (goal->census->total < generator->planner.first_words)
        return report_too_few_words(job, &generator->planner, goal->census);
    const char *advice = generator->found_pattern ? "try a higher --effort, another --seed or a larger list"
                                                  : "its rules, the options and the lengths of the words leave no room";
    return pzl_error(job, NULL, "timeout", "gave up on this %s grid of size %s from %s after %d attempts: %s",
                     generator->planner.defaults->name, shape_name(job, goal->shape), words_name(job),
                     ROUNDS * (int)generator->planner.attempts, advice);
}

/* The theme's letters are taken from its own list, since the dictionary may not have them. */
static void copy_theme(struct crossword *puzzle, const struct theme *theme, const struct attempt *winner)
{
    size_t stride = winner->pattern.stride;
    for (size_t index = 0; index < theme->count; index++) {
        struct word word = theme->entries[index].word;
        struct theme_place place = winner->places[index];
        word_letter letters[WORD_MAX_LENGTH];
        word_letters(theme->words, word, letters);
        for (size_t position = 0; position < word.length && place.step; position++) {
            size_t cell = place.first + position * place.step;
            crossword_cell_at(puzzle, cell / stride - 1, cell % stride - 1)->answer =
                word_list_letter_text(theme->words, letters[position]);
        }
    }
}

static bool is_an_answer(const struct crossword *puzzle, const char *text)
{
    for (size_t i = 0; i < puzzle->entry_count; i++)
        if (strcmp(crossword_entry_answer(puzzle, &puzzle->entries[i]), text) == 0)
            return true;
    return false;
}

static void report_unplaced(const struct crossword *puzzle, const struct generator *generator)
{
    const struct word_list *own = generator->planner.settings->own;
    for (struct word word = {0}; own && word_list_next(own, &word);) {
        char text[WORD_TEXT_SIZE];
        if (word.length > puzzle->columns)
            report_left_out(puzzle->job, own, word, "it is longer than the grid; try a larger --size");
        else if (word.length < generator->planner.defaults->shortest_entry)
            report_left_out(puzzle->job, own, word, "it is shorter than this style allows");
        else if (!is_an_answer(puzzle, word_text(own, word, text)))
            report_left_out(puzzle->job, own, word, "the grid has no place for it; try a larger --size or criss-cross");
    }
}

static void report_new_order(pzl_job *job, const struct theme *theme, const struct attempt *winner)
{
    for (size_t one = 0; one < theme->count; one++) {
        for (size_t other = 0; other < theme->count; other++) {
            struct word earlier = theme->entries[one].word;
            struct word later = theme->entries[other].word;
            if (word_rank(theme->words, earlier) >= word_rank(theme->words, later) ||
                winner->places[one].first < winner->places[other].first)
                continue;
            char texts[2][WORD_TEXT_SIZE];
            pzl_warn(job, NULL, "theme-order",
                     "\"%s\" stands above \"%s\": no symmetric grid was found with the theme in the given order, "
                     "which is easy only if its lengths read the same from either end",
                     word_spelling(theme->words, later, texts[0]), word_spelling(theme->words, earlier, texts[1]));
            return;
        }
    }
}

static pzl_result publish_winner(pzl_job *job, const struct generator *generator, const struct attempt *winner,
                                 pzl_node *document)
{
    const struct settings *settings = generator->planner.settings;
    struct pattern_shape shape = winner->pattern.shape;
    struct crossword *puzzle = crossword_new(job, shape.rows, shape.columns);
    if (!puzzle)
        return pzl_failure(job);
    for (size_t index = 0; index < puzzle->area; index++) {
        size_t cell = pattern_cell(&winner->pattern, index / shape.columns, index % shape.columns);
        if (!winner->pattern.open[cell])
            puzzle->cells[index].kind = CROSSWORD_BLOCK;
        else if (winner->letters[cell] < LETTER_FOREIGN)
            puzzle->cells[index].answer = word_list_letter_text(settings->dictionary.words, winner->letters[cell]);
    }
    copy_theme(puzzle, &generator->planner.theme, winner);
    struct clue_sources sources = {.own = settings->own,
                                   .dictionary = settings->dictionary.words,
                                   .enumerate = generator->planner.defaults->style == PATTERN_BRITISH};
    pzl_result result = publish(puzzle, &sources, document);
    if (result != PZL_DONE)
        return result;
    pzl_put_text(document, "symmetry", shape.is_mirrored ? "mirror" : NULL);
    report_unplaced(puzzle, generator);
    if (generator->current.needs_whole_theme)
        report_new_order(job, &generator->planner.theme, winner);
    if (winner->dupes > 0)
        pzl_note(job, "%s is too small to avoid every dupe; `pzl verify --dupes` names them", words_name(job));
    return PZL_DONE;
}

pzl_result generate_blocked(pzl_job *job, const struct settings *settings, pzl_node *document)
{
    struct generator generator = {0};
    const struct attempt *winner = NULL;
    pzl_result result = search_for_grid(job, settings, &generator, &winner);
    if (result != PZL_DONE)
        return result;
    if (generator.is_hopeless)
        return report_too_few_words(job, &generator.planner, generator.planner.first.goal.census);
    return winner ? publish_winner(job, &generator, winner, document) : report_failure(job, &generator);
}
