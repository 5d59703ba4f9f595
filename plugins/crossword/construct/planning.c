#include "construct/planning.h"

#include "construct/generate.h"
#include "construct/prospects.h"
#include "dict/walk.h"
#include "verify/style.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ATTEMPTS_IN_A_ROUND = 8,
    NEWSPAPER_ATTEMPTS = 24, /* its patterns are tight, and most are soon seen to have no fill */
    ROUNDS_WITH_WHOLE_THEME = 6,
    ROUNDS_IN_STRICT_ORDER = 4,
    ROUNDS_WITH_CLEAR_EDGES = 1,
    NEWSPAPER_CAUTION = 3,
    ROUNDS_WITH_DEEP_STACKS = 1,
    ROUNDS_AT_FULL_DENSITY = 5,
    ROUNDS_WITH_BEST_WORDS = 3,
    ROUNDS_WITH_EVERY_WORD = 2,
    ROUNDS_BEARING_DUPES = 3,
    WORDS_A_CELL = 2,
    LATTICE_SIZE = 11,
    NEWSPAPER_SIZE = 15,
    SMALLEST_BRITISH_SIZE = 5,
    PERCENT = 100
};

/* What editors take at 15x15. Other sizes are in proportion. */
enum { DAILY_AREA = 15 * 15, THEMED_BLOCKS = 40, THEMELESS_BLOCKS = 36, THEMELESS_WORDS = 72, THEMELESS_LONG = 6 };

/* A stack needs room for a short entry after it, and above the larger size it takes too long to fill. */
enum { SMALLEST_THEMELESS = LONG_ENTRY + 4, LARGEST_THEMELESS = 17 };

/* The smaller list may keep to the editors' caps up to 15x15. Its themeless grids have so few other fills that no word
 * of them could be changed, so those are made only on request. */
enum { WORDS_TO_TRY_CAPS = 15000, WORDS_FOR_THEMELESS = 25000 };

static const struct style_defaults STYLE_DEFAULTS[] = {
    {"lattice", PATTERN_LATTICE, LATTICE_SIZE, 2, 2000, 10000, 0.54, 4.0},
    {"british", PATTERN_BRITISH, NEWSPAPER_SIZE, 3, 20000, 20000, 0.70, 5.2},
    {"american", PATTERN_AMERICAN, NEWSPAPER_SIZE, 3, 22000, 60000, 0.835, 2.4},
};

static size_t area_of(struct pattern_shape shape)
{
    return shape.rows * shape.columns;
}

const char *shape_name(pzl_job *job, struct pattern_shape shape)
{
    return shape.rows == shape.columns ? pzl_format(job, "%zu", shape.rows)
                                       : pzl_format(job, "%zux%zu", shape.rows, shape.columns);
}

/* A lattice keeps close to its aim, while the other styles have rules enough without that. */
static void aim_at(struct pattern_goal *goal, const struct style_defaults *defaults, size_t open_cells)
{
    enum { TOLERANCE_ONE_IN = 15, LEAST_TOLERANCE = 2, BRITISH_TOLERANCE_ONE_IN = 5 };
    size_t least = 0;
    goal->max_open_cells = area_of(goal->shape);
    if (defaults->style == PATTERN_BRITISH) {
        least = open_cells - open_cells / BRITISH_TOLERANCE_ONE_IN;
    } else if (defaults->style == PATTERN_LATTICE) {
        size_t tolerance = open_cells / TOLERANCE_ONE_IN;
        tolerance = tolerance > LEAST_TOLERANCE ? tolerance : LEAST_TOLERANCE;
        least = open_cells > tolerance ? open_cells - tolerance : 0;
        goal->max_open_cells = open_cells + tolerance;
    }
    size_t allowed = area_of(goal->shape) - goal->max_blocks;
    goal->min_open_cells = least > allowed ? least : allowed;
    goal->open_cells = open_cells > allowed ? open_cells : allowed;
    goal->max_open_cells += goal->open_cells - open_cells;
    goal->entries = (size_t)lround((double)goal->open_cells / defaults->cells_an_entry);
}

static pzl_result plan_lattice(pzl_job *job, const struct style_defaults *defaults, struct attempt_plan *plan)
{
    static const size_t usual_by_half_size[] = {0, 8, 19, 34, 53, 75, 93, 121, 151, 196};
    struct pattern_goal *goal = &plan->goal;
    size_t size = goal->shape.rows;
    size_t area = size * size;
    size_t most = lattice_open_cells(size, goal->offset);
    size_t open_cells = goal->open_cells;
    if (size / 2 < sizeof usual_by_half_size / sizeof *usual_by_half_size)
        open_cells = usual_by_half_size[size / 2];
    if (pzl_option_given(job, "density")) {
        open_cells = (size_t)lround(pzl_option_real(job, "density", 0) * (double)area / PERCENT);
        if (open_cells > most)
            return pzl_usage(job, "--density is too high: a lattice of size %zu at offset %zu is at most %zu%% open",
                             size, goal->offset, most * PERCENT / area);
    }
    aim_at(goal, defaults, open_cells < most ? open_cells : most);
    if (plan->either_offset && census_is_terse(goal->census))
        goal->style = PATTERN_LOOSE_LATTICE;
    if (goal->open_cells > lattice_open_cells(size, 1))
        plan->either_offset = false;
    return PZL_DONE;
}

static pzl_result read_shape(pzl_job *job, const struct style_defaults *defaults, struct pattern_shape *shape)
{
    *shape = (struct pattern_shape){defaults->default_size, defaults->default_size,
                                    strcmp(pzl_option_text(job, "symmetry", ""), "mirror") == 0};
    read_size(job, &shape->rows, &shape->columns);
    size_t size = shape->rows > shape->columns ? shape->rows : shape->columns;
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

/* An American theme is kept whole, so what can never be placed is said at once. */
static pzl_result check_theme(pzl_job *job, const struct planner *planner)
{
    const struct word_list *own = planner->settings->own;
    struct pattern_shape shape = planner->first.goal.shape;
    pzl_result result = PZL_DONE;
    for (struct word word = {0}; word_list_next(own, &word);) {
        char spelling[WORD_TEXT_SIZE];
        const char *reason = NULL;
        if (word.length > shape.columns)
            reason = "it is longer than a row; try a larger --size";
        else if (word.length < planner->defaults->shortest_entry)
            reason = "an entry has at least three letters";
        else if (shape.is_mirrored && word.length % 2 != shape.columns % 2 && word.length >= LONG_ENTRY)
            reason = "under a mirror it stands in the middle of its row, which needs one column more or fewer";
        if (reason)
            result = pzl_error(job, NULL, "no-solution", "the theme's \"%s\" cannot be placed: %s. " LOOSE_THEME_ADVICE,
                               word_spelling(own, word, spelling), reason);
    }
    return result;
}

/* Without a theme the grid is a themeless, if the list can fill one or the options ask for as few words. */
static pzl_result plan_american(pzl_job *job, struct planner *planner)
{
    struct attempt_plan *plan = &planner->first;
    struct pattern_goal *goal = &plan->goal;
    size_t area = area_of(goal->shape);
    size_t words = style_max_entries(STYLE_AMERICAN, area);
    size_t themeless_words = THEMELESS_WORDS * area / DAILY_AREA;
    size_t blocks = style_max_blocks(STYLE_AMERICAN, area);
    bool is_newspaper = goal->shape.rows >= SMALLEST_THEMELESS && goal->shape.columns >= SMALLEST_THEMELESS;
    const struct census *whole = NULL;
    pzl_result result = census_take(job, &planner->settings->dictionary, WORDS_FOR_THEMELESS, &whole);
    if (result != PZL_DONE)
        return result;
    bool has_many_words = whole->total >= WORDS_FOR_THEMELESS;
    bool has_words = has_many_words || (area <= DAILY_AREA && whole->total >= WORDS_TO_TRY_CAPS);
    planner->may_drop_caps = !has_many_words && !planner->settings->own && !pzl_option_given(job, "max-words") &&
                             !pzl_option_given(job, "max-blocks");
    size_t asked = (size_t)pzl_option_int(job, "max-words", (int64_t)(has_many_words ? themeless_words : words));
    if (is_newspaper && !planner->settings->own && asked <= themeless_words &&
        area <= LARGEST_THEMELESS * LARGEST_THEMELESS) {
        words = themeless_words;
        blocks = THEMELESS_BLOCKS * area / DAILY_AREA;
        goal->long_entries = THEMELESS_LONG;
        plan->stack_depth = 3;
    } else if (is_newspaper && (planner->settings->own || has_words)) {
        blocks = THEMED_BLOCKS * area / DAILY_AREA;
    }
    goal->is_newspaper = is_newspaper && goal->shape.rows <= LONGEST_LINE && goal->shape.columns <= LONGEST_LINE;
    goal->caution = goal->is_newspaper ? NEWSPAPER_CAUTION : 1;
    if (plan->stack_depth > 0 || (goal->is_newspaper && planner->settings->own))
        planner->attempts = NEWSPAPER_ATTEMPTS;
    goal->max_entries = (size_t)pzl_option_int(job, "max-words", (int64_t)words);
    goal->max_blocks = pzl_option_given(job, "max-blocks") ? goal->max_blocks : blocks;
    plan->needs_whole_theme = planner->settings->own && !pzl_option_given(job, "loose-theme");
    return plan->needs_whole_theme ? check_theme(job, planner) : PZL_DONE;
}

/* Few patterns suit a small list, but a small one is soon tried. A trial is far briefer than the real search, so that a
 * size which it finds possible does not fail when it is asked for. */
static size_t attempts_for_small_list(const struct settings *settings, size_t area)
{
    enum { CELLS_IN_A_ROUND = 16000, MOST_ATTEMPTS = 200, TRIAL_THRIFT = 8 };
    size_t attempts = CELLS_IN_A_ROUND / area;
    attempts = attempts < ATTEMPTS_IN_A_ROUND ? ATTEMPTS_IN_A_ROUND : attempts;
    attempts = attempts > MOST_ATTEMPTS ? MOST_ATTEMPTS : attempts;
    return settings->trial_size ? attempts / TRIAL_THRIFT : attempts;
}

pzl_result planner_begin(pzl_job *job, const struct settings *settings, struct planner *planner)
{
    const struct style_defaults *defaults = STYLE_DEFAULTS;
    while (strcmp(defaults->name, settings->style) != 0)
        defaults++;
    *planner = (struct planner){.settings = settings, .defaults = defaults, .attempts = ATTEMPTS_IN_A_ROUND};
    struct pattern_shape shape = {.rows = settings->trial_size, .columns = settings->trial_size};
    pzl_result result = settings->trial_size ? PZL_DONE : read_shape(job, defaults, &shape);
    if (result != PZL_DONE)
        return result;
    if (!theme_create(job, &planner->theme, settings->own, settings->dictionary.words, defaults->shortest_entry,
                      shape.columns))
        return PZL_NO_MEMORY;
    size_t area = area_of(shape);
    size_t blocks = (size_t)pzl_option_int(job, "max-blocks", (int64_t)area);
    struct attempt_plan *plan = &planner->first;
    *plan = (struct attempt_plan){
        .goal = {.style = defaults->style,
                 .shape = shape,
                 .offset = (size_t)pzl_option_int(job, "offset", 0),
                 .max_entries = (size_t)pzl_option_int(job, "max-words", (int64_t)area),
                 .max_blocks = blocks < area ? blocks : area,
                 .caution = 1},
        .either_offset = !pzl_option_given(job, "offset"),
        .theme = &planner->theme,
        .fill_steps = (uint64_t)(defaults->steps_a_cell * (double)area * settings->effort),
        .allow_offensive = settings->allow_offensive,
    };
    plan->pinned = theme_capacity(&planner->theme, &plan->goal);
    size_t usual = defaults->first_words;
    planner->first_words = usual > WORDS_A_CELL * area ? usual : WORDS_A_CELL * area;
    result = census_take(job, &settings->dictionary, planner->first_words, &plan->goal.census);
    if (result == PZL_DONE && !settings->blank)
        result = filler_shared(job, settings->dictionary.words, &plan->filler);
    if (result == PZL_DONE && defaults->style == PATTERN_AMERICAN)
        result = plan_american(job, planner);
    if (result != PZL_DONE)
        return result;
    aim_at(&plan->goal, defaults, (size_t)(defaults->open_share * (double)area));
    if (defaults->style == PATTERN_LATTICE && plan->goal.census->total < SMALL_LIST)
        planner->attempts = attempts_for_small_list(settings, area);
    if (defaults->style == PATTERN_LATTICE)
        return plan_lattice(job, defaults, plan);
    plan->polish_steps = plan->fill_steps / 2;
    return PZL_DONE;
}

/* Order comes before symmetry only in an American theme, and only while that has a fair chance. */
static void plan_theme(size_t round, struct attempt_plan *plan)
{
    enum { ROWS_FOR_A_PAIR = 6 };
    struct theme_layout layout;
    plan->may_use_edges = round >= ROUNDS_WITH_CLEAR_EDGES;
    plan->may_reorder = !plan->needs_whole_theme || round >= ROUNDS_IN_STRICT_ORDER ||
                        !theme_lay_out(plan->theme, plan->pinned, &plan->goal, false, &layout) ||
                        layout.pair_count > plan->goal.shape.rows / ROWS_FOR_A_PAIR;
    if (round >= ROUNDS_WITH_WHOLE_THEME && plan->pinned > 1 && !plan->needs_whole_theme)
        plan->pinned = 1 + (plan->pinned - 1) * (ROUNDS - 1 - round) / (ROUNDS - ROUNDS_WITH_WHOLE_THEME);
    if (round >= ROUNDS_WITH_DEEP_STACKS && plan->stack_depth > 0)
        plan->stack_depth--;
}

pzl_result plan_round(pzl_job *job, const struct planner *planner, size_t round, struct attempt_plan *plan)
{
    const double first_widening = 1.7; /* a list without short phrases and names needs that many for a theme */
    const double more_words = 1.06;
    const double more_caution = 0.25;
    const double lattice_thinning = 0.94;
    const double more_blocks = 0.988;
    const struct style_defaults *defaults = planner->defaults;
    *plan = planner->first;
    plan->choosy = round < ROUNDS / 2;
    plan->bears_dupes = round >= ROUNDS - ROUNDS_BEARING_DUPES;
    plan_theme(round, plan);
    if (planner->may_drop_caps && round >= ROUNDS / 2) {
        plan->goal.max_entries = style_max_entries(STYLE_AMERICAN, area_of(plan->goal.shape));
        plan->goal.max_blocks = style_max_blocks(STYLE_AMERICAN, area_of(plan->goal.shape));
    }
    double open_cells = (double)plan->goal.open_cells;
    /* A theme needs blocks of its own, so it starts where a plain grid would be after a few rounds. */
    if (defaults->style != PATTERN_LATTICE)
        open_cells *= pow(more_blocks, (double)round + (double)plan->pinned / 2);
    else if (round >= ROUNDS_AT_FULL_DENSITY && !pzl_option_given(job, "density"))
        open_cells *= pow(lattice_thinning, (double)(round + 1 - ROUNDS_AT_FULL_DENSITY));
    aim_at(&plan->goal, defaults, (size_t)open_cells);
    if (defaults->style != PATTERN_AMERICAN)
        plan->goal.caution += more_caution * (double)round;
    double widening = first_widening * pow(more_words, (double)round - ROUNDS_WITH_BEST_WORDS);
    size_t wanted = (size_t)((double)planner->first_words * (round < ROUNDS_WITH_BEST_WORDS ? 1 : widening));
    return census_take(job, &planner->settings->dictionary,
                       round >= ROUNDS - ROUNDS_WITH_EVERY_WORD ? SIZE_MAX : wanted, &plan->goal.census);
}
