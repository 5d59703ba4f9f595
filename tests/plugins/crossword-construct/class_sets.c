/* A teacher's week: every word on the sheet, a version for each pupil, the printed sheets, and the marks. */
#include "grid_facts.h"

#include <string.h>

#define GENERATE "pzl generate crossword --effort 0.05 --seed 7 "

static const char farm[] = "word,clue\nhorse,Steed\nsheep,Wool giver\ngoose,Honker\nguinea pig,Cavy\notter,Swimmer\n";
static const char science[] =
    "낱말,뜻\n광합성,양분을 만드는 일\n행성,별을 도는 천체\n세포,몸의 기본 단위\n빛,어둠의 반대\n";

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (text = strstr(text, part); text; text = strstr(text + 1, part))
        count++;
    return count;
}

static const char *field(const pzl_node *puzzles, size_t index, const char *key)
{
    return pzl_text(pzl_get(pzl_item(puzzles, index), key));
}

static void every_word_gets_onto_the_sheet_with_one_note(void **state)
{
    (void)state;
    write_file("science.csv", science);
    struct outcome made = expect(0, GENERATE "--words science.csv --strict -o sheet.yaml");
    assert_int_equal(occurrences(made.err, "\n"), 1);
    assert_contains(made.err, "3 separate clusters");
    const char *sheet = read_file("sheet.yaml", NULL);
    assert_int_equal(occurrences(sheet, "clue: "), 4);
    expect(0, "pzl verify --strict sheet.yaml");
    assert_value(expect_json("pzl verify sheet.yaml --key sheet.yaml --json"), "stats.score",
                 "{\"right\":4,\"total\":4}");
    const char *number =
        expect(0, "sed -n 's/.*number: \\([0-9]*\\), clue: \"어둠.*/\\1/p' sheet.yaml | tr -d '\\n'").out;
    assert_string_equal(expect(0, "echo '%sa 빛' | pzl play sheet.yaml | grep -x '[OX]'", number).out, "O\n");
    assert_contains(expect(0, "pzl convert sheet.yaml sheet.puz").err, "words of one square");
    expect(0, "pzl verify sheet.puz");
}

static void clusters_do_not_touch_at_their_corners(void **state)
{
    (void)state;
    write_file("apart.txt", "ab\ncde\nfg\nhijk\nlm\nnop\nqr\n");
    const char *grid = expect(0, GENERATE "--words apart.txt --dict english --get grid").out;
    size_t step = strcspn(grid, "\n") + 1;
    assert_int_equal(strlen(grid) - occurrences(grid, "#") - occurrences(grid, "\n"), strlen("abcdefghijklmnopqr"));
    for (const char *at = grid; at + step + 1 < grid + strlen(grid); at++) {
        bool falling = at[0] >= 'A' && at[step + 1] >= 'A';
        bool rising = at[1] >= 'A' && at[step] >= 'A';
        assert_false(falling || rising);
    }
}

static void each_pupil_gets_a_grid_of_their_own(void **state)
{
    (void)state;
    enum { PUPILS = 30 };
    write_file("farm.csv", farm);
    expect(0, "(echo Name; seq -f 'Pupil %%g' %d) > class.csv", PUPILS);
    const char *printed = expect(0, GENERATE "--words farm.csv --roster class.csv --strict --to json").out;
    const pzl_node *set = parse_lines(printed);
    assert_int_equal(pzl_count(set), PUPILS);
    for (size_t i = 0; i < PUPILS; i++) {
        assert_string_equal(field(set, i, "pupil"), pzl_format(test_job(), "Pupil %zu", i + 1));
        assert_int_equal(facts_of(pzl_item(set, i)).entries, 5);
        for (size_t other = 0; other < i; other++) {
            assert_string_not_equal(field(set, i, "grid"), field(set, other, "grid"));
            assert_string_not_equal(field(set, i, "id"), field(set, other, "id"));
        }
    }
    assert_string_equal(expect(0, GENERATE "--words farm.csv --roster class.csv --to json --threads 1").out, printed);
    write_file("one.txt", "cat: Pet\n");
    assert_contains(expect(0, GENERATE "--words one.txt --roster class.csv").err, "28 of the 30 versions repeat");
}

static const char *pupils_of(const char *roster)
{
    write_file("class.csv", roster);
    return expect(0, GENERATE "--size 5 --dict english --roster class.csv --get pupil").out;
}

static void a_roster_is_read_however_it_is_laid_out(void **state)
{
    (void)state;
    const char *wanted = "Ann Lee\nBo Park\n";
    assert_string_equal(pupils_of("Ann Lee\n\nBo Park\n"), wanted);
    assert_string_equal(pupils_of("```\nName\n----\nAnn Lee\nBo Park\n```\n"), wanted);
    assert_string_equal(pupils_of("1. Ann Lee\n2. Bo Park\n"), wanted);
    assert_string_equal(pupils_of("1,Ann Lee,F\n2,Bo Park,M\n"), wanted);
    assert_string_equal(pupils_of("Class 3B\nStudent,Student name,Group\n17,Ann Lee,Red\n18,Bo Park,Blue\n"), wanted);
    assert_string_equal(pupils_of("Last name;First name\nLee;Ann\nPark;Bo\n"), wanted);
    assert_string_equal(pupils_of("반,번호,이름\n3,1,김민지\n3,2,이서준\n"), "김민지\n이서준\n");
    assert_contains(expect(2, "pzl play crossword --size 5 --dict english --roster class.csv </dev/null").err,
                    "a set of puzzles");
    write_file("class.csv", "Name\n");
    assert_contains(expect(2, GENERATE "--roster class.csv").err, "no names");
    expect(0, "seq -f 'P%%g' 1001 > class.csv");
    assert_contains(expect(2, GENERATE "--roster class.csv").err, "[limit]");
}

static void the_sheet_is_white_and_has_a_name_line_a_bank_and_the_seed(void **state)
{
    (void)state;
    write_file("farm.csv", farm);
    const char *sheet = expect(0, GENERATE "--words farm.csv --word-bank --no-solution --to text").out;
    assert_contains(sheet, "Name: ___");
    assert_contains(sheet, "Date: ___");
    assert_contains(sheet, "GOOSE, GUINEA PIG, HORSE, OTTER, SHEEP");
    assert_contains(sheet, "Seed 7");
    expect(0, GENERATE "--words farm.csv -o key.yaml");
    assert_lacks(expect(0, "pzl show key.yaml").out, "GOOSE");
    assert_lacks(expect(0, "pzl convert key.yaml --to svg").out, "fill=\"#000000\"");
    assert_contains(expect(0, "pzl convert key.yaml --word-bank --no-solution | pzl show -").out, "GUINEA PIG");
    assert_contains(expect(0, "pzl generate crossword --size 5 --dict english --no-solution").err, "--seed ");
    assert_lacks(expect(0, "pzl show $SOURCE/examples/mini.yaml").out, "Name:");
}

static void the_key_can_be_printed_alone(void **state)
{
    (void)state;
    write_file("key.yaml", "{grid: [CAT, A#O, BOW], pupil: Ann, clues: {across: [Pet, Knot], down: [Taxi, Pull]}}");
    const char *key = expect(0, "pzl show key.yaml --key-only").out;
    assert_contains(key, "(Ann): answer key");
    assert_contains(key, " W ");
    assert_lacks(key, "Taxi");
    assert_contains(expect(2, "pzl convert key.yaml --no-solution | pzl show - --key-only").err, "no answers");
}

#define BLANK "grid: [..., .#., ...]\n"

static void a_folder_of_attempts_is_marked_into_one_table(void **state)
{
    (void)state;
    expect(0, "mkdir keys class");
    write_file("keys/a.yaml",
               "{id: A, pupil: Ann, grid: [CAT, A#O, BOW]}\n---\n{id: B, pupil: Bo, grid: [CAB, A#O, TOW]}");
    write_file("keys/c.yaml", "{id: C, pupil: Cy, grid: [CAT, '##O', BOW]}");
    write_file("keys/names.csv", "Name,Group\nAnn,1\nBo,2\n");
    write_file("class/1.yaml", BLANK "id: A\nplayer: [CAT, A#O, BAW]");
    write_file("class/2.yaml", BLANK "id: B\nplayer: [CAB, A#A, TOW]");
    write_file("class/3.txt", "CAT\n##O\nBOW\n");
    struct outcome marked = expect(1, "pzl verify class --key keys --to csv -o marks.csv");
    assert_contains(marked.err, "most missed: BOW (2 of 3)\n");
    const char *table = read_file("marks.csv", NULL);
    assert_contains(table, "stats.pupil,stats.score.right,stats.score.total,stats.wrong,stats.missed.BOW");
    assert_contains(table, "Ann,3,4,BOW,1,");
    assert_contains(table, "Bo,3,4,BOW,1,");
    assert_contains(table, "Cy,3,3,,0,");
    write_file("nameless.yaml", BLANK "player: [CAT, A#O, BOW]");
    assert_contains(expect(1, "pzl verify nameless.yaml --key keys/a.yaml").out, "several keys fit");
    write_file("other.txt", "AB\nC#\n");
    assert_contains(expect(1, "pzl verify other.txt --key keys/a.yaml").out, "none of the 2 keys");
}

static void a_revealed_entry_earns_no_mark(void **state)
{
    (void)state;
    write_file("key.yaml", "grid: [CAT, A#O, BOW]");
    const char *attempt = BLANK "player: [CAT, A#O, BOW]\ncells:\n  - {at: [0, 0], marks: [revealed]}\n";
    write_file("letter.yaml", attempt);
    write_file("word.yaml", pzl_format(test_job(), "%s%s", attempt,
                                       "  - {at: [0, 1], marks: [revealed]}\n  - {at: [0, 2], marks: [revealed]}\n"));
    const pzl_node *reports = parse_lines(expect(1, "pzl verify letter.yaml word.yaml --key key.yaml --json").out);
    assert_value(reports, "0.stats.wrong", "CAB CAT");
    assert_value(reports, "1.stats.wrong", "CAT");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_word_gets_onto_the_sheet_with_one_note),
        TEST(clusters_do_not_touch_at_their_corners),
        TEST(each_pupil_gets_a_grid_of_their_own),
        TEST(a_roster_is_read_however_it_is_laid_out),
        TEST(the_sheet_is_white_and_has_a_name_line_a_bank_and_the_seed),
        TEST(the_key_can_be_printed_alone),
        TEST(a_folder_of_attempts_is_marked_into_one_table),
        TEST(a_revealed_entry_earns_no_mark),
    };
    return RUN_TESTS(tests);
}
