/* Moves as people type them, and what they do to the stickers. */
#include "model/notation.h"
#include "model/facelets.h"
#include "support/support.h"

static pzl_perm_word moves_at(int size, const char *text)
{
    pzl_perm_word moves;
    if (notation_read(test_job(), text, size, NULL, NULL, &moves) != PZL_DONE)
        fail_msg("cannot read %s", text);
    return moves;
}

static struct stickers after_at(int size, const char *text)
{
    struct stickers cube = stickers_solved(size);
    stickers_apply(&cube, moves_at(size, text));
    return cube;
}

static struct stickers after(const char *text)
{
    return after_at(3, text);
}

static const char *face_turns_text(const cube_move *moves, size_t count)
{
    struct turn_list turns = {.job = test_job()};
    for (size_t i = 0; i < count; i++)
        turn_list_add(&turns, turn_of_move(moves[i]));
    return turns_text(test_job(), 3, turns.word);
}

static void large_cubes_have_their_own_notation(void **state)
{
    (void)state;
    static const char *const same[][2] = {
        {"3Rw", "R 2R 3R"}, {"3r", "3Rw"}, {"2-3r", "2R 3R"},  {"2-3Uw2", "2U2 3U2"}, {"Rv", "x"},
        {"Dv", "y'"},       {"M", "3L"},   {"m", "2L 3L 2R'"}, {"5R", "L'"},          {"R2U2", "R2 U2"}};
    for (size_t i = 0; i < sizeof same / sizeof *same; i++) {
        const char *written = turns_text(test_job(), 5, moves_at(5, same[i][0]));
        assert_memory_equal(after_at(5, same[i][0]).colours, after_at(5, same[i][1]).colours, stickers_count(5));
        assert_memory_equal(after_at(5, written).colours, after_at(5, same[i][1]).colours, stickers_count(5));
    }
}

static void what_cubers_type_is_read(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", ""},
        {"RUR'U'", "R U R' U'"},
        {"R’ U‘ F′ Dʼ L` B´ Ri", "R' U' F' D' L' B' R'"},
        {"R1 R2 R3 R2' R'2 R3' R²", "R R2 R' R2 R2 R R2"},
        {"r Rw2 u' M E' S2 x Y z'", "Rw Rw2 Uw' M E' S2 x y z'"},
        {"R,\u00A0U\t\r\nF\u3000D", "R U F D"},
        {"(R U)2 (R U)' (F)2' (D)*2 (L)×2", "R U R U U' R' F' F' D D L L"},
        {"[R, U]", "R U R' U'"},
        {"[R U: D]", "R U D U' R'"},
        {"[F: [R, U]]", "F R U R' U' F'"},
        {"[F: R, U]", "F R U R' U' F'"},
        {"[(R, D), U]'", "U R D U' D' R'"},
        {"R // U (\nF /* D */ L", "R F L"},
        {" 12. R U", "R U"},
        {"[u] [r'] [d2] [u, r]", "y x' y2 Uw Rw Uw' Rw'"},
        {"R U . F2 (3f*)", "R U F2"},
        {"(R U) x2 ()9999", "R U x2"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(turns_text(test_job(), 3, moves_at(3, cases[i][0])), cases[i][1]);
    }
}

static void a_fault_has_its_line_and_column(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int size;
        size_t line, column;
        const char *code, *words;
    } cases[] = {
        {"R U Q", 3, 1, 5, "malformed", "\"Q\" is not a move"},
        {"R’ U’ 가", 3, 1, 7, "malformed", "\"가\""},
        {"R\n U4", 3, 2, 2, "malformed", "\"U4\""},
        {"R 2", 3, 1, 3, "malformed", "follow a letter"},
        {"R''", 3, 1, 3, "malformed", "follow a letter"},
        {"R (U F", 3, 1, 3, "malformed", "not closed"},
        {"[R, U)", 3, 1, 1, "malformed", "not closed"},
        {"R U]", 3, 1, 4, "malformed", "closes nothing"},
        {"[R, U, F]", 3, 1, 6, "malformed", "two parts"},
        {"(R U)x3", 3, 1, 6, "malformed", "rotation or"},
        {"(R U)0", 3, 1, 6, "malformed", "repeated"},
        {"R \x1b", 3, 1, 3, "malformed", "\uFFFD"},
        {"R M", 4, 1, 3, "malformed", "no middle layer"},
        {"y3Rw", 5, 1, 1, "malformed", "put a space"},
        {"6R", 5, 1, 1, "malformed", "no such layers"},
        {"R M", 2, 1, 3, "malformed", "size 2"},
        {"(R)10001", 3, 1, 4, "limit", "10000 moves"},
        {"(R)99999999999999999999999", 3, 1, 4, "limit", "10000 moves"},
        {"(((R U)100)100)100", 3, 1, 12, "limit", "10000 moves"},
        {"(((((((((((((((((((((((((((((((((R", 3, 1, 33, "limit", "32 deep"},
        {"[:::::::::::::::::::::::::::::::::::]", 3, 1, 33, "limit", "32 deep"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_file("moves", cases[i].text);
        const char *said = expect(2, "pzl verify cube R --size %d --moves \"$(cat moves)\"", cases[i].size).out;
        const char *line = cases[i].line > 1 ? pzl_format(test_job(), "line %zu, ", cases[i].line) : ": ";
        assert_contains(said, pzl_format(test_job(), "%scolumn %zu of", line, cases[i].column));
        assert_contains(said, cases[i].words);
        assert_contains(said, cases[i].code);
    }
}

static void sequences_have_their_known_orders(void **state)
{
    (void)state;
    static const struct {
        const char *moves;
        int order;
    } cases[] = {{"R U", 105}, {"R U'", 63}, {"R U R' U'", 6}, {"R U2 D' B D'", 1260}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        pzl_perm_word moves = moves_at(3, cases[i].moves);
        struct stickers cube = after(cases[i].moves);
        int order = 1;
        for (; !stickers_are_solved(&cube); order++)
            stickers_apply(&cube, moves);
        assert_int_equal(order, cases[i].order);
    }
}

static void slices_and_rotations_follow_their_faces(void **state)
{
    (void)state;
    static const char *const same[][2] = {{"x", "R M' L'"}, {"y", "U E' D'"}, {"z", "F S B'"}, {"r", "R M'"},
                                          {"d", "D E"},     {"b", "B S'"},    {"x U x'", "F"}, {"y F y'", "R"}};
    for (size_t i = 0; i < sizeof same / sizeof *same; i++)
        assert_memory_equal(after(same[i][0]).colours, after(same[i][1]).colours, stickers_count(3));
}

static void a_cube_has_24_ways_up(void **state)
{
    (void)state;
    struct stickers solved = stickers_solved(3);
    for (int way = 0; way < WAYS_UP; way++)
        for (int other = 0; other < way; other++)
            assert_memory_not_equal(stickers_held(&solved, way).colours, stickers_held(&solved, other).colours,
                                    stickers_count(3));
}

static void merging_keeps_the_cube_and_leaves_nothing_to_join(void **state)
{
    (void)state;
    for (int round = 0; round < 500; round++) {
        cube_move turns[30];
        for (size_t i = 0; i < sizeof turns; i++)
            turns[i] = (cube_move)test_random(FACE_TURNS - 2 * TURNS);
        struct stickers before = after(face_turns_text(turns, sizeof turns));
        size_t count = moves_merge(turns, sizeof turns);
        assert_memory_equal(after(face_turns_text(turns, count)).colours, before.colours, stickers_count(3));
        for (size_t i = 1; i < count; i++) {
            assert_int_not_equal(move_layer(turns[i]), move_layer(turns[i - 1]));
            if (i > 1 && move_layer(turns[i]) == move_layer(turns[i - 2]))
                assert_int_not_equal(move_layer(turns[i]) % AXES, move_layer(turns[i - 1]) % AXES);
        }
    }
}

static void facelets_are_told_from_moves(void **state)
{
    (void)state;
    static const char *const facelets[] = {"UUUURRRRFFFFDDDDLLLL", "UUUU RRRR FFFF DDDD LLLL BBBB",
                                           "000011112222333344445555", "wwww/rrrr/gggg/yyy/oooo/bbbb",
                                           "U U\nU U\nL L F F R R B B\nL L F F R R B B\nD D\nD D\n"};
    static const char *const moves[] = {"",
                                        "RURURURURURURURURUR",
                                        "R2U2F2D2L2B2R2U2F2D2L2B2",
                                        "R U F D L B",
                                        "R // supercalifragilisticexpialidocious",
                                        "RUR'U'RUR'U'RUR'U'RUR'U'RUR'U'"};
    for (size_t i = 0; i < sizeof facelets / sizeof *facelets; i++)
        assert_true(facelets_are_meant(facelets[i]));
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
        assert_false(facelets_are_meant(moves[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(large_cubes_have_their_own_notation),
        TEST(what_cubers_type_is_read),
        TEST(a_fault_has_its_line_and_column),
        TEST(sequences_have_their_known_orders),
        TEST(slices_and_rotations_follow_their_faces),
        TEST(a_cube_has_24_ways_up),
        TEST(merging_keeps_the_cube_and_leaves_nothing_to_join),
        TEST(facelets_are_told_from_moves),
    };
    return RUN_TESTS(tests);
}
