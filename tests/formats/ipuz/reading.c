#include "ipuz_fixture.h"

#define GRID "CAT\nA#O\nBOW\n"

static void it_is_recognised_however_it_was_saved(void **state)
{
    (void)state;
    write_ipuz(LAYOUT ", " ANSWERS ", " CLUES);
    const char *savings[] = {"printf '\\xEF\\xBB\\xBF'; cat a.ipuz", "printf ' ipuz('; cat a.ipuz; echo ');'",
                             "iconv -t UTF-16 a.ipuz", "gzip < a.ipuz", "sed 's|/|\\\\/|g; s/$/\\r/' a.ipuz"};
    for (size_t i = 0; i < sizeof savings / sizeof *savings; i++)
        assert_value(expect_json("(%s) > saved.json; pzl convert saved.json --to json", savings[i]), "grid", GRID);
}

static void pzl_json_that_mentions_ipuz_is_not_taken_for_it(void **state)
{
    (void)state;
    write_file("a", quoted("{'type': 'crossword', 'title': 'http://ipuz.org/v2', 'grid': 'AB\\nCD',"
                           " 'x-old': {'kind': ['http://ipuz.org/crossword#1']}}"));
    assert_value(expect_json("pzl convert a --to json"), "grid", "AB\nCD\n");
}

static void markers_may_be_renamed_and_numbers_quoted(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz("'block': '*', 'empty': ':', 'puzzle': [['1', ':', {'cell': 2}], [{}, '*', ':'],"
                                 " ['3', ':', null]], 'solution': [['c', {'value': 'A'}, 'T'], ['#', null, ':'],"
                                 " ['B', 'O', null]]");
    assert_value(puzzle, "grid", "CAT\n?#.\nBO_\n");
    assert_value(puzzle, "cells.0.rebus", "#");
}

static void a_quoted_zero_among_answers_is_an_answer(void **state)
{
    (void)state;
    assert_value(read_ipuz(LAYOUT ", 'solution': [['0', '0', '7'], [0, '#', 0], [0, 0, 0]]"), "grid",
                 "007\n.#.\n...\n");
    assert_value(read_ipuz(LAYOUT ", 'solution': [['0', '0', '0'], [0, '#', 0], [0, 0, 0]]"), "grid",
                 "...\n.#.\n...\n");
}

static void a_cell_holds_any_text(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz(LAYOUT ", 'solution': [['❶', 'HEART', ['T', 'P']],"
                                        " [{'Across': 'A', 'Down': 'U'}, '#', '한'], ['B', 'O', 'W']]");
    assert_value(puzzle, "grid", "❶HT\nA#한\nBOW\n");
    assert_value(puzzle, "cells.0.rebus", "HEART");
    assert_value(puzzle, "cells.1.alternatives", "[\"P\"]");
    assert_value(puzzle, "cells.2.alternatives", "[\"U\"]");
    assert_contains(expect(0, "pzl convert a.ipuz -o a.puz").err, "[lossy]");
}

static void given_letters_and_the_players_are_told_apart(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz("'puzzle': [[{'cell': 1, 'value': 'C'}, 0, 2], [0, '#', 0], [3, 0, 0]], " ANSWERS
                                 ", 'saved': [['', 'x', 0], [null, '#', ' '], [0, 0, 'W']], " CLUES);
    assert_value(puzzle, "cells", "[{\"at\":[0,0],\"given\":true}]");
    assert_value(puzzle, "player", ".X.\n.#.\n..W\n");
    assert_value(expect_json("pzl convert a.ipuz --to jpz --strict | pzl convert - --to json"), "cells.0.given",
                 "true");
    assert_contains(expect(0, "pzl convert a.ipuz -o a.puz").err, "given");
}

static void styles_are_read_inline_and_by_name(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz("'styles': {'ring': {'shapebg': 'circle'}}, 'puzzle': [[{'cell': 1, 'style': 'ring'},"
                                 " {'style': {'color': 'FFCC00'}}, {'cell': 2, 'style': {'highlight': true}}],"
                                 " [{'style': {'color': 'FFFFFF'}}, '#', {'style': {'color': 2}}], [3, 0, 0]]");
    assert_value(puzzle, "cells.0.circle", "true");
    assert_value(puzzle, "cells.1.shade", "#ffcc00");
    assert_value(puzzle, "cells.2.shade", "true");
    assert_value(puzzle, "cells.3.shade", NULL);
    assert_value(puzzle, "cells.4.shade", "true");
}

static void bars_end_entries_when_clues_list_no_cells(void **state)
{
    (void)state;
    write_ipuz("'puzzle': [[1, {'cell': 2, 'style': {'barred': 'R'}}, 3], [4, 0, 0],"
               " [{'style': {'barred': 'T'}, 'cell': 5}, 0, 0]],"
               " 'solution': [['G', 'O', 'S'], ['O', 'N', 'E'], ['S', 'E', 'T']], 'clues': {"
               " 'Across': [{'number': 1, 'clue': 'Leave', 'answer': 'go'}, [4, 'Unit'], [5, 'Put']],"
               " 'Down': [{'number': 1, 'clue': 'Turn', 'enumeration': 2}, [2, 'Single'], [3, 'Group']]}");
    expect(0, "pzl verify a.ipuz");
    assert_contains(expect(1, "pzl convert a.ipuz -o a.puz").err, "bars");
}

static void clues_are_html_reduced_to_safe_tags(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz(LAYOUT ", 'title': 'R&amp;B', 'clues': {'Across': [[1, '<em>Łódź</em> &#9733; 1 < 2'],"
                                        " [3, '<script>alert(1)</script><a href=x>Knot</a>']]}");
    assert_value(puzzle, "title", "R&B");
    assert_value(puzzle, "clues.across.0.clue", "Łódź ★ 1 < 2");
    assert_value(puzzle, "clues.across.0.html", "<i>Łódź</i> ★ 1 &lt; 2");
    struct outcome back = expect(0, "pzl convert a.ipuz --to ipuz");
    assert_contains(back.out, "[3, \"Knot\"]");
    assert_contains(back.err, "[lossy]");
}

static void text_beyond_windows_1252_reaches_puz(void **state)
{
    (void)state;
    write_ipuz(LAYOUT ", " ANSWERS ", 'clues': {'Across': [[1, '★ of Łódź'], [3, 'b']], 'Down': [[1, 'c'], [2, 'd']]}");
    assert_value(expect_json("pzl convert a.ipuz a.puz && pzl convert a.puz --to json"), "clues.across.0.clue",
                 "★ of Łódź");
}

static void a_linked_clue_reads_the_same_however_it_is_put(void **state)
{
    (void)state;
    const char *spellings[] = {"'number': 1, 'continued': [{'direction': 'Across', 'number': '3'}]",
                               "'numbers': [1, 3]",
                               "'number': 1, 'cells': [[1, 1], [2, 1], [3, 1], [1, 3], [2, 3], [3, 3]]",
                               "'number': 1, 'cells': [[0, 0], [1, 0], [2, 0], [0, 2], [1, 2], [2, 2]]"};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        pzl_node *puzzle = read_ipuz(pzl_format(test_job(), LAYOUT ", 'clues': {'Across': [{%s}]}", spellings[i]));
        assert_value(puzzle, "clues.across.0.continued", "[{\"direction\":\"across\",\"number\":3}]");
        assert_value(puzzle, "clues.across.0.cells", NULL);
    }
}

static void lists_keep_their_names_and_headings(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz(LAYOUT ", 'clues': {'Down:Verticali': [[1, 'a']], 'Clues:Rows': ['b'],"
                                        " 'Clues:Bands': [{'number': 'A', 'clue': 'c', 'cells': [[3, 1], [1, 1]]}]}");
    assert_value(puzzle, "headings", "{\"down\":\"Verticali\"}");
    assert_value(puzzle, "clues.Rows.0.clue", "b");
    assert_value(puzzle, "clues.Bands.0.cells", "[[0,2],[0,0]]");
}

static void a_diagramless_grid_gets_its_blocks_and_numbers_from_the_solution(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz("'kind': ['http://ipuz.org/crossword/diagramless#1'],"
                                 " 'puzzle': [[0, 0, 0], [0, 0, 0], [0, 0, 0]], " ANSWERS ", " CLUES);
    assert_value(puzzle, "diagramless", "true");
    assert_value(puzzle, "grid", GRID);
    expect(0, "pzl verify --strict a.ipuz");
    assert_value(expect_json("pzl convert a.ipuz --to ipuz | tr -d '\\n'"), "puzzle", "[[0,0,0],[0,0,0],[0,0,0]]");
}

static void dates_and_languages_get_their_usual_form(void **state)
{
    (void)state;
    pzl_node *puzzle = read_ipuz(LAYOUT ", 'date': '3/1/2024', 'org.libipuz:locale': 'en_GB'");
    assert_value(puzzle, "date", "2024-03-01");
    assert_value(puzzle, "language", "en-GB");
    assert_value(read_ipuz(LAYOUT ", 'date': '21/12/1913'"), "date", "21/12/1913");
}

static void other_kinds_and_broken_files_are_refused_with_the_cause(void **state)
{
    (void)state;
    const char *cases[][2] = {
        {"'kind': ['http://ipuz.org/wordsearch#1'], " LAYOUT, "'wordsearch'"},
        {"'kind': ['http://ipuz.org/crossword#1', 'http://example.org/coded#1'], " LAYOUT, "codeword"},
        {"'puzzle': [[1, 2, 3], [2, '#', 4], [5, 4, 6]]", "codeword"},
        {"'puzzle': [[1, 0, 2], [0, 0], [3, 0, 0]]", "a.ipuz:2:23: error: row 2 of 'puzzle'"},
        {LAYOUT ", 'solution': [['A']]", "'solution' must be a list of 3 rows"},
        {LAYOUT ", 'clues': {'Across': [{'cells': [[1, 1], [9, 1]]}]}", "inside the grid"},
        {LAYOUT ", 'clues': {'Across': [true]}", "a clue must be"},
        {LAYOUT ",", "a.ipuz:2:"},
        {ANSWERS, "no grid"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        write_ipuz(cases[i][0]);
        assert_contains(expect(2, "pzl convert a.ipuz").err, cases[i][1]);
    }
}

static void the_formats_own_notations_are_understood(void **state)
{
    (void)state;
    write_file("in.ipuz",
               "{\"puzzle\": [[1, 0], [0, \"#\"]], \"solution\": [[{\"Across\": \"O\", \"Down\": \"A\"}, \"X\"], "
               "[\"S\", \"#\"]],"
               "\"clues\": {\"Across\": [{\"number\": 1, \"clue\": \"<ipuz:fill/> cart\", \"enumeration\": \"1 1\"}],"
               "\"Down\": [[1, \"Like\"]], \"Zones\": \"junk\", \"Clues:Bonus\": [\"More\"]}}");
    struct outcome read = expect(0, "pzl convert in.ipuz --to json");
    const pzl_node *clues = pzl_find(parse_lines(read.out), "0.clues");
    assert_contains(read.err, "'Zones' are not a list");
    assert_value(clues, "across.0", "{\"number\":1,\"clue\":\"___ cart\",\"enumeration\":\"1,1\"}");
    assert_value(clues, "down.0.answer", "AS");
    const char *file = expect(0, "pzl convert in.ipuz --to ipuz").out;
    assert_contains(file, "\"1 1\"");
    assert_contains(file, "\"Clues:Bonus\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(it_is_recognised_however_it_was_saved),
        TEST(pzl_json_that_mentions_ipuz_is_not_taken_for_it),
        TEST(markers_may_be_renamed_and_numbers_quoted),
        TEST(a_quoted_zero_among_answers_is_an_answer),
        TEST(a_cell_holds_any_text),
        TEST(given_letters_and_the_players_are_told_apart),
        TEST(styles_are_read_inline_and_by_name),
        TEST(bars_end_entries_when_clues_list_no_cells),
        TEST(clues_are_html_reduced_to_safe_tags),
        TEST(text_beyond_windows_1252_reaches_puz),
        TEST(a_linked_clue_reads_the_same_however_it_is_put),
        TEST(lists_keep_their_names_and_headings),
        TEST(a_diagramless_grid_gets_its_blocks_and_numbers_from_the_solution),
        TEST(dates_and_languages_get_their_usual_form),
        TEST(other_kinds_and_broken_files_are_refused_with_the_cause),
        TEST(the_formats_own_notations_are_understood),
    };
    return RUN_TESTS(tests);
}
