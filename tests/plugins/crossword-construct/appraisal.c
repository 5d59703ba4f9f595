/* The pattern search updates its appraisal from the runs beside a cell. That must agree with appraising afresh. */
#include "construct/annealing.h"
#include "support/support.h"
#include "words/loading.h"

#include <math.h>

static const struct census *english_census(void)
{
    struct vocabulary vocabulary = {.min_score = FILL_ANY_SCORE};
    const struct census *census = NULL;
    assert_int_equal(words_load_named(test_job(), "english", WORDS_TO_PLACE, &vocabulary.words), PZL_DONE);
    assert_int_equal(census_take(test_job(), &vocabulary, SIZE_MAX, &census), PZL_DONE);
    return census;
}

static void updating_agrees_with_appraising_afresh(void **state)
{
    (void)state;
    enum { SIZE = 13, GIVEN_LETTERS = 12, FLIPS = 500 };
    for (enum pattern_style style = PATTERN_LATTICE; style <= PATTERN_AMERICAN; style++) {
        struct pattern_goal goal = {
            .style = style, .shape = {.rows = SIZE, .columns = SIZE}, .census = english_census(), .caution = 1};
        struct pattern pattern;
        assert_true(pattern_create(test_job(), &pattern, goal.shape));
        anneal_begin(&pattern, &goal);
        for (int i = 0; i < GIVEN_LETTERS; i++)
            pattern.given[pattern_cell(&pattern, test_random(SIZE), test_random(SIZE))] = (word_letter)test_random(26);
        struct appraisal updated = appraise_pattern(&pattern, &goal);
        for (int i = 0; i < FLIPS; i++) {
            flip_and_appraise(&pattern, &goal, pattern_cell(&pattern, test_random(SIZE), test_random(SIZE)), &updated);
            struct appraisal afresh = appraise_pattern(&pattern, &goal);
            assert_int_equal(updated.faults, afresh.faults);
            assert_int_equal(updated.entries, afresh.entries);
            assert_int_equal(updated.open_cells, afresh.open_cells);
            assert_true(fabs(updated.cost - afresh.cost) < 1e-6);
        }
    }
}

/* Friedman's index of coincidence for English is about 0.066. */
static void english_letters_agree_once_in_about_fifteen_times(void **state)
{
    (void)state;
    assert_in_range(lround(exp(english_census()->crossing_cost)), 14, 18);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(updating_agrees_with_appraising_afresh),
        TEST(english_letters_agree_once_in_about_fifteen_times),
    };
    return RUN_TESTS(tests);
}
