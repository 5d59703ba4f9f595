/* Crosswords in spreadsheets. */
#include "support/support.h"

#include <string.h>

static pzl_node *from_csv(const char *csv)
{
    write_file("in.csv", csv);
    return expect_json("pzl convert in.csv --to json");
}

static void check_round_trip(const char *name)
{
    pzl_node *before = expect_json("pzl convert %s --to json", name);
    pzl_node *after = expect_json("pzl convert %s -o middle.csv && pzl convert middle.csv --to json", name);
    if (!pzl_equal(before, after))
        fail_msg("%s changed on its way through\n%s", name, read_file("middle.csv", NULL));
}

static void a_table_has_a_row_for_each_entry(void **state)
{
    (void)state;
    write_file("in.yaml", "grid: [CAT, 'A#O', BO.]\nclues: {across: {1: Mouser}}\n");
    assert_string_equal(expect(0, "pzl convert in.yaml --to csv | tr -d '\\r'").out,
                        "\uFEFFnumber,direction,row,column,answer,clue,extra\n1,across,1,1,CAT,Mouser,\n3,across,3,1,"
                        "BO.,,\n1,down,1,1,CAB,,\n2,down,1,3,TO.,,\n");
}

static void everything_comes_back(void **state)
{
    (void)state;
    check_round_trip("$SOURCE/tests/kits/crossword/everything.yaml");
    check_round_trip("$SOURCE/examples/barred.yaml");
    write_file("odd.yaml",
               "grid: ['007#', 'NO.#', '####']\nclues: {across: {1: ' 1e3 ', 4: 'null'}, h: [x], '': [{puzzle: 1}]}\n");
    check_round_trip("odd.yaml");
}

static void random_grids_come_back(void **state)
{
    (void)state;
    static const char *const cells[] = {"A", "B", "E", "1", "#", "#", ".", "_", "-", "=", "학", "'"};
    for (int round = 0; round < 25; round++) {
        pzl_buffer *json = pzl_buffer_new(test_job());
        pzl_append_text(json, "{\"grid\": \"");
        uint64_t columns = 1 + test_random(5);
        uint64_t area = columns * (1 + test_random(5));
        for (uint64_t i = 1; i <= area; i++)
            pzl_print(json, "%s%s", cells[test_random(round % 2 ? 7 : 12)], i % columns ? "" : "\\n");
        pzl_append_text(json, "\", \"clues\": {\"across\": {\"1\": \"One\"}, \"down\": {\"2\": \"\"}}}");
        write_file("random.json", pzl_buffer_text(json));
        check_round_trip("random.json");
    }
}

static void a_hand_made_table_is_understood(void **state)
{
    (void)state;
    pzl_node *puzzle = from_csv("My puzzle\n\nHint;Word;No.;Col;Row;Enumeration\nFrozen treat;ice "
                                "cream;1a;A;1;3,5\n;;;;;\nPet;cat;2 Down;b;1.0;\n");
    assert_value(puzzle, "grid", "ICECREAM\n#A######\n#T######\n");
    assert_value(puzzle, "clues.across.0",
                 "{\"number\":1,\"clue\":\"Frozen treat\",\"answer\":\"ice cream\",\"enumeration\":\"3,5\"}");
    assert_value(from_csv("방향,행,열,낱말,뜻\n가로,1,1,학교,배우는 곳\n세로,1,1,학생,배우는 사람\n"), "grid",
                 "학교\n생#\n");
}

static void a_tables_own_numbers_are_kept_where_they_can_be(void **state)
{
    (void)state;
    assert_value(from_csv("number,direction,row,column,answer,clue\n7,a,1,1,cat,Pet\n5E+00,d,1.00,3E+00,tow,Pull\n"),
                 "clues.down.0.number", "5");
    assert_value(from_csv("number,direction,row,column,answer,clue\n1,a,1,1,cat,Pet\n2,d,1,1,cab,Taxi\n"),
                 "clues.down.0.number", "1");
}

static void faults_in_a_table_name_their_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"1,down,1,1,DOG", "where an earlier one has C"},
        {"2,across,1,4,DOG", "has 6 cells"},
        {"2,down,0,1,DOG", "from 1"},
        {"2,sideways,2,1,DOG", "across or down"},
        {"2,down,,,DOG", "--words"},
        {"2,down,1,1,C", "two or more"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_file("bad.csv",
                   pzl_format(test_job(), "number,direction,row,column,answer\n1,across,1,1,CAT\n%s\n", cases[i][0]));
        const char *message = expect(2, "pzl convert bad.csv").err;
        assert_contains(message, strstr(cases[i][1], "6 cells") ? "bad.csv:2:" : "bad.csv:3:");
        assert_contains(message, cases[i][1]);
    }
}

static void a_drawing_is_read_wherever_it_stands(void **state)
{
    (void)state;
    assert_value(from_csv("Week one,,,\n,,,\n,c,a,t\n,a,,o\n,b,o,w\n"), "grid", "CAT\nA#O\nBOW\n");
    assert_value(from_csv("C,,T\n,#,\n,,\nB,,W\n"), "grid", "C.T\n.#.\n...\nB.W\n");
    assert_value(from_csv("1,,2\n,■,\n3,,\n"), "grid", "...\n.#.\n...\n");
    assert_value(from_csv("O,O,O\nO,X,O\n"), "grid", "...\n.#.\n");
    assert_value(from_csv("C,A,T\nA,#,O\nB,O,WED\n"), "cells.0.rebus", "WED");
}

static void labels_and_clues_around_a_drawing_are_no_part_of_it(void **state)
{
    (void)state;
    static const char *const labelled[] = {",A,B,C\n1,C,A,T\n2,A,#,O\n3,B,O,W\n", "#,0,1,2\n0,C,A,T\n1,A,,O\n2,B,O,W\n",
                                           "1,C,A,T\n2,A,#,O\n3,B,O,W\n", "1,2,3\nC,A,T\nA,,O\nB,O,W\n",
                                           ",1,2,3,\nA,C,A,T,A\nB,A,#,O,B\nC,B,O,W,C\n,1,2,3,\n"};
    static const char *const clued[] = {"C,A,T,,Across\nA,#,O,,1,Mouser\nB,O,W,,3,Ribbon knot\n",
                                        "C,A,T,Across\nA,,O,1. Mouser\nB,O,W,3. Knot\n",
                                        "C,A,T\nA,#,O\nB,O,W\nAcross\n1,A,Mouser\n3,A,Knot\n"};
    for (size_t i = 0; i < sizeof labelled / sizeof *labelled; i++)
        assert_value(from_csv(labelled[i]), "grid", "CAT\nA#O\nBOW\n");
    for (size_t i = 0; i < sizeof clued / sizeof *clued; i++) {
        assert_value(from_csv(clued[i]), "grid", "CAT\nA#O\nBOW\n");
        assert_contains(expect(0, "pzl convert in.csv").err, "outside the drawn grid");
    }
    assert_value(from_csv("A,B,C\nD,E,F\n"), "grid", "ABC\nDEF\n");
    write_file("in.csv", ",A,B,C\n1,C,A,T\n,A,#,O\n3,B,O,W\n");
    assert_contains(expect(0, "pzl convert in.csv").err, "[ambiguous]");
    write_file("in.csv", "C,A,T,S\nA,,,\nB,,Down,\nS,,,\n");
    assert_contains(expect(2, "pzl convert in.csv").err, "\"Down\" is not a square");
}

static void a_table_past_the_largest_grid_is_over_the_limit(void **state)
{
    (void)state;
    assert_value(from_csv("direction,row,column,answer\nacross,1,499,AB\n"), "type", "crossword");
    write_file("in.csv", "direction,row,column,answer\nacross,1,500,AB\n");
    assert_contains(expect(2, "pzl convert in.csv").err, "[limit]");
    write_file("in.csv", "direction,row,column,answer\nacross,501,1,AB\n");
    assert_contains(expect(2, "pzl convert in.csv").err, "[limit]");
}

static void a_word_list_is_not_taken_for_a_drawing(void **state)
{
    (void)state;
    write_file("words.csv", "word,clue\na,b\nc,d\ne,f\ng,h\n");
    expect(2, "pzl convert words.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_table_has_a_row_for_each_entry),
        TEST(everything_comes_back),
        TEST(random_grids_come_back),
        TEST(a_hand_made_table_is_understood),
        TEST(a_tables_own_numbers_are_kept_where_they_can_be),
        TEST(faults_in_a_table_name_their_line),
        TEST(a_drawing_is_read_wherever_it_stands),
        TEST(labels_and_clues_around_a_drawing_are_no_part_of_it),
        TEST(a_table_past_the_largest_grid_is_over_the_limit),
        TEST(a_word_list_is_not_taken_for_a_drawing),
    };
    return RUN_TESTS(tests);
}
