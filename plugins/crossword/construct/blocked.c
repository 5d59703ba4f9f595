/* Blocked grids are made in rounds of a few attempts. The first round asks for the best words, the whole theme and the
 * most handsome pattern, and each later one settles for a little less. */
#include "construct/attempt.h"
#include "construct/publish.h"
#include "construct/settings.h"
#include "dict/walk.h"
#include "verify/style.h"
#include "words/loading.h"

#include <math.h>
#include <string.h>

enum {
    ATTEMPTS_IN_A_ROUND = 8,
    ROUNDS = 12,
    ROUNDS_WITH_WHOLE_THEME = 6,
    ROUNDS_AT_FULL_DENSITY = 5,
    ROUNDS_WITH_EVERY_WORD = 2,
    WORDS_A_CELL = 2,
    LATTICE_SIZE = 11,
    NEWSPAPER_SIZE = 15,
    SMALLEST_BRITISH_SIZE = 5,
    PERCENT = 100
};

struct style_defaults {
    const char *name;
    enum pattern_style style;
    size_t default_size;
    size_t shortest_entry;
    size_t first_words;    /* how many of the list's best words the first round takes */
    double steps_a_cell;   /* for one fill */
    double open_share;     /* of the cells, in a large grid */
    double cells_an_entry; /* open ones */
};

static const struct style_defaults STYLE_DEFAULTS[] = {
    {"lattice", PATTERN_LATTICE, LATTICE_SIZE, 2, 2000, 10000, 0.54, 4.0},
    {"british", PATTERN_BRITISH, NEWSPAPER_SIZE, 3, 20000, 20000, 0.70, 5.2},
    {"american", PATTERN_AMERICAN, NEWSPAPER_SIZE, 3, 30000, 60000, 0.835, 2.4},
};

struct generator {
    const struct settings *settings;
    const struct style_defaults *defaults;
    struct theme theme;
    size_t first_words; /* the style's default, or more for a grid that would use too many of them */
    struct attempt_plan first, current;
    struct attempt attempts[ATTEMPTS_IN_A_ROUND];
    bool found_pattern;
};

/* A lattice keeps close to its aim, while the other styles have rules enough without that. */
static void aim_at(struct pattern_goal *goal, const struct style_defaults *defaults, size_t open_cells)
{
    enum { TOLERANCE_ONE_IN = 15, LEAST_TOLERANCE = 2, BRITISH_TOLERANCE_ONE_IN = 5 };
    size_t area = goal->size * goal->size;
    goal->open_cells = open_cells;
    goal->entries = (size_t)lround((double)open_cells / defaults->cells_an_entry);
    goal->max_open_cells = area;
    if (defaults->style == PATTERN_AMERICAN) {
        goal->min_open_cells = area - style_max_blocks(STYLE_AMERICAN, area);
        goal->open_cells = open_cells > goal->min_open_cells ? open_cells : goal->min_open_cells;
    } else if (defaults->style == PATTERN_BRITISH) {
        goal->min_open_cells = open_cells - open_cells / BRITISH_TOLERANCE_ONE_IN;
    } else {
        size_t tolerance = open_cells / TOLERANCE_ONE_IN;
        tolerance = tolerance > LEAST_TOLERANCE ? tolerance : LEAST_TOLERANCE;
        goal->min_open_cells = open_cells > tolerance ? open_cells - tolerance : 0;
        goal->max_open_cells = open_cells + tolerance;
    }
}

static pzl_result plan_lattice(pzl_job *job, const struct style_defaults *defaults, struct attempt_plan *plan)
{
    static const size_t usual_by_half_size[] = {0, 8, 19, 34, 53, 75, 93, 121, 151, 196};
    struct pattern_goal *goal = &plan->goal;
    size_t area = goal->size * goal->size;
    size_t most = lattice_open_cells(goal->size, goal->offset);
    size_t open_cells = goal->open_cells;
    if (goal->size / 2 < sizeof usual_by_half_size / sizeof *usual_by_half_size)
        open_cells = usual_by_half_size[goal->size / 2];
    if (pzl_option_given(job, "density")) {
        open_cells = (size_t)lround(pzl_option_real(job, "density", 0) * (double)area / PERCENT);
        if (open_cells > most)
            return pzl_usage(job, "--density is too high: a lattice of size %zu at offset %zu is at most %zu%% open",
                             goal->size, goal->offset, most * PERCENT / area);
    }
    aim_at(goal, defaults, open_cells < most ? open_cells : most);
    if (plan->either_offset && census_is_terse(goal->census))
        goal->style = PATTERN_LOOSE_LATTICE;
    if (goal->open_cells > lattice_open_cells(goal->size, 1))
        plan->either_offset = false;
    return PZL_DONE;
}

static pzl_result check_size(pzl_job *job, const struct style_defaults *defaults, size_t size)
{
    if (size >= WORD_MAX_LENGTH && defaults->style != PATTERN_LATTICE)
        return pzl_usage(job, "the %s style goes up to --size %d", defaults->name, WORD_MAX_LENGTH - 1);
    if (size % 2 == 0 && defaults->style != PATTERN_AMERICAN)
        return pzl_usage(job,
                         "--size %zu is even, and a half turn would put a lattice's open rows on its closed ones; "
                         "try %zu or %zu",
                         size, size - 1, size + 1);
    if (size < SMALLEST_BRITISH_SIZE && defaults->style == PATTERN_BRITISH)
        return pzl_usage(job, "the british style starts at --size %d", SMALLEST_BRITISH_SIZE);
    return PZL_DONE;
}

static pzl_result plan_first_round(pzl_job *job, struct generator *generator, size_t size)
{
    const struct settings *settings = generator->settings;
    enum pattern_style style = generator->defaults->style;
    double area = (double)(size * size);
    size_t usual_cap = style == PATTERN_AMERICAN ? style_max_entries(STYLE_AMERICAN, size * size) : size * size;
    struct attempt_plan *plan = &generator->first;
    *plan = (struct attempt_plan){
        .goal = {.style = style,
                 .size = size,
                 .offset = (size_t)pzl_option_int(job, "offset", 0),
                 .max_entries = (size_t)pzl_option_int(job, "max-words", (int64_t)usual_cap),
                 .caution = 1},
        .either_offset = !pzl_option_given(job, "offset"),
        .theme = &generator->theme,
        .fill_steps = (uint64_t)(generator->defaults->steps_a_cell * area * settings->effort),
        .allow_offensive = settings->allow_offensive,
    };
    plan->pinned = theme_capacity(&generator->theme, &plan->goal);
    generator->first_words = (size_t)fmax((double)generator->defaults->first_words, WORDS_A_CELL * area);
    pzl_result result = census_take(job, &settings->dictionary, generator->first_words, &plan->goal.census);
    if (result == PZL_DONE && !settings->blank)
        result = filler_shared(job, settings->dictionary.words, &plan->filler);
    if (result != PZL_DONE)
        return result;
    aim_at(&plan->goal, generator->defaults, (size_t)(generator->defaults->open_share * area));
    if (style == PATTERN_LATTICE)
        return plan_lattice(job, generator->defaults, plan);
    plan->polish_steps = plan->fill_steps / 2;
    return PZL_DONE;
}

static pzl_result plan_round(pzl_job *job, struct generator *generator, size_t round)
{
    const double more_words = 1.1;
    const double more_caution = 0.25;
    const double lattice_thinning = 0.94;
    const double more_blocks = 0.988;
    const struct style_defaults *defaults = generator->defaults;
    struct attempt_plan *plan = &generator->current;
    *plan = generator->first;
    plan->choosy = round < ROUNDS / 2;
    if (round >= ROUNDS_WITH_WHOLE_THEME && plan->pinned > 1)
        plan->pinned = 1 + (plan->pinned - 1) * (ROUNDS - 1 - round) / (ROUNDS - ROUNDS_WITH_WHOLE_THEME);
    double open_cells = (double)plan->goal.open_cells;
    /* A theme needs blocks of its own, so it starts where a plain grid would be after a few rounds. */
    if (defaults->style != PATTERN_LATTICE)
        open_cells *= pow(more_blocks, (double)round + (double)plan->pinned / 2);
    else if (round >= ROUNDS_AT_FULL_DENSITY && !pzl_option_given(job, "density"))
        open_cells *= pow(lattice_thinning, (double)(round + 1 - ROUNDS_AT_FULL_DENSITY));
    aim_at(&plan->goal, defaults, (size_t)open_cells);
    if (defaults->style != PATTERN_AMERICAN)
        plan->goal.caution += more_caution * (double)round;
    size_t wanted = (size_t)((double)generator->first_words * pow(more_words, (double)round));
    return census_take(job, &generator->settings->dictionary,
                       round >= ROUNDS - ROUNDS_WITH_EVERY_WORD ? SIZE_MAX : wanted, &plan->goal.census);
}

static pzl_result run_attempt(pzl_job *job, size_t index, void *context)
{
    struct generator *generator = context;
    pzl_result result = attempt_run(job, &generator->current, &generator->attempts[index]);
    return result == PZL_DONE && generator->attempts[index].succeeded ? PZL_STOP : result;
}

/* `winner` stays NULL if no attempt of any round succeeds. */
static pzl_result run_rounds(pzl_job *job, struct generator *generator, const struct attempt **winner)
{
    for (size_t round = 0; round < ROUNDS; round++) {
        pzl_result result = plan_round(job, generator, round);
        size_t ended_by = ATTEMPTS_IN_A_ROUND;
        pzl_progress(job, -1, "trying patterns, round %zu of %d", round + 1, ROUNDS);
        if (result == PZL_DONE)
            result = pzl_parallel(job, ATTEMPTS_IN_A_ROUND, run_attempt, generator, &ended_by);
        if (result == PZL_STOP && ended_by < ATTEMPTS_IN_A_ROUND && generator->attempts[ended_by].succeeded) {
            *winner = &generator->attempts[ended_by];
            return PZL_DONE;
        }
        if (result != PZL_DONE)
            return result;
        for (size_t i = 0; i < ATTEMPTS_IN_A_ROUND; i++)
            generator->found_pattern |= generator->attempts[i].has_pattern;
    }
    return PZL_DONE;
}

static pzl_result report_too_few_words(pzl_job *job, const struct generator *generator, const struct census *census)
{
    return pzl_usage(job, "%s has %zu usable words, too few for this %s grid of size %zu; %s", words_name(job),
                     census->total, generator->defaults->name, generator->first.goal.size,
                     advice_on_more_words(job, &generator->settings->dictionary));
}

/* Every round would fail, and in a large grid slowly. A small one may still do with a few long entries. */
static bool is_hopeless(const struct pattern_goal *goal)
{
    enum { MANY_ENTRIES = 400, WORDS_AN_ENTRY = 3 };
    return goal->census->total < (goal->entries > MANY_ENTRIES ? WORDS_AN_ENTRY * goal->entries : goal->entries / 2);
}

static pzl_result report_failure(pzl_job *job, const struct generator *generator)
{
    const struct pattern_goal *goal = &generator->current.goal;
    if (goal->census->total * 2 < generator->first_words)
        return report_too_few_words(job, generator, goal->census);
    const char *advice = generator->found_pattern ? "try a higher --effort, another --seed or a larger list"
                                                  : "its rules, the options and the lengths of the words leave no room";
    return pzl_error(job, NULL, "timeout", "gave up on this %s grid of size %zu from %s after %d attempts: %s",
                     generator->defaults->name, goal->size, words_name(job), ROUNDS * ATTEMPTS_IN_A_ROUND, advice);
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
    const struct word_list *own = generator->settings->own;
    for (struct word word = {0}; own && word_list_next(own, &word);) {
        char text[WORD_TEXT_SIZE];
        if (word.length > puzzle->rows)
            report_left_out(puzzle->job, own, word, "it is longer than the grid; try a larger --size");
        else if (word.length < generator->defaults->shortest_entry)
            report_left_out(puzzle->job, own, word, "it is shorter than this style allows");
        else if (!is_an_answer(puzzle, word_text(own, word, text)))
            report_left_out(puzzle->job, own, word, "the grid has no place for it; try a larger --size or criss-cross");
    }
}

static pzl_result publish_winner(pzl_job *job, const struct generator *generator, const struct attempt *winner,
                                 pzl_node *document)
{
    const struct settings *settings = generator->settings;
    size_t size = winner->pattern.size;
    struct crossword *puzzle = crossword_new(job, size, size);
    if (!puzzle)
        return pzl_failure(job);
    for (size_t index = 0; index < puzzle->area; index++) {
        size_t cell = pattern_cell(&winner->pattern, index / size, index % size);
        if (!winner->pattern.open[cell])
            puzzle->cells[index].kind = CROSSWORD_BLOCK;
        else if (winner->letters[cell] < LETTER_FOREIGN)
            puzzle->cells[index].answer = word_list_letter_text(settings->dictionary.words, winner->letters[cell]);
    }
    copy_theme(puzzle, &generator->theme, winner);
    struct clue_sources sources = {.own = settings->own,
                                   .dictionary = settings->dictionary.words,
                                   .enumerate = generator->defaults->style == PATTERN_BRITISH};
    pzl_result result = publish(puzzle, &sources, document);
    if (result == PZL_DONE)
        report_unplaced(puzzle, generator);
    return result;
}

pzl_result generate_blocked(pzl_job *job, const struct settings *settings, pzl_node *document)
{
    struct generator generator = {.settings = settings, .defaults = STYLE_DEFAULTS};
    while (strcmp(generator.defaults->name, settings->style) != 0)
        generator.defaults++;
    size_t size = (size_t)pzl_option_int(job, "size", (int64_t)generator.defaults->default_size);
    pzl_result result = check_size(job, generator.defaults, size);
    if (result != PZL_DONE)
        return result;
    if (!theme_create(job, &generator.theme, settings->own, settings->dictionary.words,
                      generator.defaults->shortest_entry, size))
        return PZL_NO_MEMORY;
    for (size_t i = 0; i < ATTEMPTS_IN_A_ROUND; i++)
        if (!attempt_create(job, &generator.attempts[i], size, &generator.theme))
            return PZL_NO_MEMORY;
    const struct attempt *winner = NULL;
    result = plan_first_round(job, &generator, size);
    if (result == PZL_DONE && !settings->blank && is_hopeless(&generator.first.goal))
        return report_too_few_words(job, &generator, generator.first.goal.census);
    if (result == PZL_DONE)
        result = run_rounds(job, &generator, &winner);
    if (result != PZL_DONE)
        return result;
    return winner ? publish_winner(job, &generator, winner, document) : report_failure(job, &generator);
}
