/* The group and the search, on random small puzzles, against a plain listing of their states. */
#include "packing.h"
#include "support/support.h"

enum { PLACES = 7, FIRST_SET = 3, MOVES = 2, MOST_STATES = 6 * 27 * 24 };

struct sample {
    pzl_perm_puzzle puzzle;
    piece moves[MOVES * PLACES];
    piece goal[PLACES];
    const piece *states;
    const uint16_t *distances;
    size_t count;
};

static void shuffle(piece *pieces, size_t count, unsigned turns)
{
    for (size_t i = count; i-- > 0;) {
        size_t other = test_random(i + 1);
        piece held = pieces[other];
        pieces[other] = pieces[i];
        pieces[i] = (piece){held.number, held.turn == PZL_PERM_ANY_TURN ? held.turn : (uint16_t)test_random(turns)};
    }
}

static void shuffle_sets(piece *state)
{
    shuffle(state, FIRST_SET, 3);
    shuffle(state + FIRST_SET, PLACES - FIRST_SET, 1);
}

/* Some pieces are alike, and the turn of some does not matter. Lengths are in single moves, as a listing has them. */
static void draw_sample(struct sample *sample)
{
    static const uint8_t turns[PLACES] = {3, 3, 3, 1, 1, 1, 1};
    sample->puzzle = (pzl_perm_puzzle){sizeof sample->puzzle, PLACES, turns, MOVES, sample->moves, NULL, true};
    for (size_t move = 0; move < MOVES; move++)
        shuffle_sets(memcpy(sample->moves + move * PLACES, pzl_perm_identity(test_job(), PLACES), sizeof sample->goal));
    for (size_t place = 0; place < PLACES; place++) {
        uint16_t number = (uint16_t)(place < FIRST_SET ? test_random(3) : FIRST_SET + test_random(4));
        sample->goal[place] = (piece){number, number == 0 ? PZL_PERM_ANY_TURN : 0};
    }
    assert_int_equal(pzl_perm_list(test_job(), &sample->puzzle, sample->goal, MOST_STATES, &sample->states,
                                   &sample->distances, &sample->count),
                     PZL_DONE);
}

static size_t position_of(const struct sample *sample, const piece *state)
{
    size_t position = 0;
    while (position < sample->count && !same_state(&sample->puzzle, sample->states + position * PLACES, state))
        position++;
    return position;
}

static void assert_solves(const struct sample *sample, const piece *start, pzl_perm_word word)
{
    piece state[PLACES];
    pzl_perm_replay(&sample->puzzle, memcpy(state, start, sizeof state), word);
    assert_memory_equal(state, sample->goal, sizeof state);
}

static void counts_lengths_and_impossibility_agree_with_the_listing(void **state)
{
    (void)state;
    for (int round = 0; round < 150; round++) {
        struct sample sample;
        draw_sample(&sample);
        const char *count;
        assert_int_equal(pzl_perm_count(test_job(), &sample.puzzle, sample.goal, &count), PZL_DONE);
        assert_string_equal(count, pzl_format(test_job(), "%zu", sample.count));
        piece start[PLACES];
        shuffle_sets(memcpy(start, sample.goal, sizeof start));
        size_t position = position_of(&sample, start);
        pzl_perm_request request = {sizeof request, start, sample.goal, 1, .max_length = SIZE_MAX};
        pzl_perm_answer answer;
        pzl_perm_word word;
        assert_int_equal(pzl_perm_solve(test_job(), &sample.puzzle, &request, &answer), PZL_DONE);
        pzl_result somehow = pzl_perm_solve_somehow(test_job(), &sample.puzzle, &request, &word);
        assert_int_equal(answer.outcome, position < sample.count ? PZL_PERM_FOUND : PZL_PERM_IMPOSSIBLE);
        assert_int_equal(somehow, position < sample.count ? PZL_DONE : PZL_NO_SOLUTION);
        if (position < sample.count) {
            assert_int_equal(answer.at_least, sample.distances[position]);
            assert_solves(&sample, start, answer.word);
            assert_solves(&sample, start, word);
        }
    }
}

static void shuffling_makes_every_state_equally_often(void **state)
{
    (void)state;
    enum { FEWEST = 20, MOST = 60, EACH = 400, FIVE_SIGMA = 100 };
    struct sample sample;
    do
        draw_sample(&sample);
    while (sample.count < FEWEST || sample.count > MOST);
    int counts[MOST + 1] = {0};
    for (size_t round = 0; round < EACH * sample.count; round++) {
        piece shuffled[PLACES];
        memcpy(shuffled, sample.goal, sizeof shuffled);
        assert_int_equal(pzl_perm_shuffle(test_job(), &sample.puzzle, shuffled), PZL_DONE);
        counts[position_of(&sample, shuffled)]++;
    }
    for (size_t i = 0; i < sample.count; i++)
        assert_in_range(counts[i], EACH - FIVE_SIGMA, EACH + FIVE_SIGMA);
}

static void packed_moves_agree_with_plain_ones_at_every_width(void **state)
{
    (void)state;
    enum { SET = 5, WIDEST = 300 };
    static uint8_t turns[WIDEST];
    memset(turns, 3, sizeof turns);
    for (size_t places = SET; places <= WIDEST; places += 11 * SET) {
        piece *move = pzl_perm_identity(test_job(), places);
        piece *goal = pzl_perm_identity(test_job(), places);
        for (size_t first = 0; first < places; first += SET) {
            shuffle(move + first, SET, 3);
            goal[first].turn = PZL_PERM_ANY_TURN;
        }
        pzl_perm_puzzle puzzle = {sizeof puzzle, places, turns, 1, move, NULL, false};
        struct sequences sequences = {0};
        struct packing packing;
        assert_int_equal(perm_sequences_build(test_job(), &puzzle, &sequences), PZL_DONE);
        assert_int_equal(perm_packing_build(test_job(), &puzzle, &sequences, goal, &packing), PZL_DONE);
        for (int round = 0; round < 10; round++) {
            uint8_t packed[4][WIDEST + VECTOR] = {0};
            perm_pack(&packing, goal, packed[0]);
            pzl_perm_apply(&puzzle, goal, move, 1);
            perm_pack(&packing, goal, packed[1]);
            packing.expand(&packing, packed[0], sequences.transitions, 1, packed[2]);
            perm_expand_portably(&packing, packed[0], sequences.transitions, 1, packed[3]);
            assert_memory_equal(packed[1], packed[2], packing.width);
            assert_memory_equal(packed[1], packed[3], packing.width);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(counts_lengths_and_impossibility_agree_with_the_listing),
        TEST(shuffling_makes_every_state_equally_often),
        TEST(packed_moves_agree_with_plain_ones_at_every_width),
    };
    return RUN_TESTS(tests);
}
