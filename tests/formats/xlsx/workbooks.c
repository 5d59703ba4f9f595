#include "support/support.h"
#include "zip_fixture.h"

#include <string.h>

#define TYPES "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
#define TEXT_CELL(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define BLACK_CELL "<c s='1'/>"

static const char relationships[] =
    "<Relationships><Relationship Id='a' Type='" TYPES "worksheet' Target='worksheets/sheet1.xml'/>"
    "<Relationship Id='b' Type='" TYPES "worksheet' Target='/xl/worksheets/sheet2.xml'/>"
    "<Relationship Id='chart' Type='" TYPES "chartsheet' Target='chartsheets/sheet1.xml'/>"
    "<Relationship Id='c' Type='" TYPES "sharedStrings' Target='sharedStrings.xml'/>"
    "<Relationship Id='d' Type='" TYPES "styles' Target='styles.xml'/></Relationships>";

/* The styles are: plain; black in three spellings; yellow; a date; a percentage; 007; a word with a d in it. */
static const char styles[] =
    "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000'/>"
    "<numFmt numFmtId='165' formatCode='[Red]0 &quot;days&quot;'/></numFmts><fills>"
    "<fill><patternFill patternType='none'/></fill>"
    "<fill><patternFill patternType='solid'><fgColor rgb='FF000000'/></patternFill></fill>"
    "<fill><patternFill patternType='solid'><fgColor theme='1'/></patternFill></fill>"
    "<fill><patternFill patternType='solid'><fgColor indexed='8'/></patternFill></fill>"
    "<fill><patternFill patternType='solid'><fgColor rgb='FFFFFF00'/></patternFill></fill></fills>"
    "<cellXfs><xf/><xf fillId='1'/><xf fillId='2'/><xf fillId='3'/><xf fillId='4'/><xf numFmtId='14'/>"
    "<xf numFmtId='9'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs></styleSheet>";

/* The sheet to be read is the second part, and the third tab: after a hidden sheet and a chart. */
static void write_workbook(const char *name, const char *strings, const char *rows)
{
    const char *book = "<workbook><sheets><sheet state='hidden' r:id='a'/><sheet r:id='chart'/><sheet r:id='b'/>"
                       "<sheet r:id='a'/></sheets></workbook>";
    const char *other = "<worksheet><sheetData><row>" TEXT_CELL("wrong sheet") "</row></sheetData></worksheet>";
    const char *sheet = pzl_format(test_job(), "<worksheet><sheetData>%s</sheetData></worksheet>", rows);
    write_zip(name, (const char *[]){"xl/workbook.xml", book, "xl/_rels/workbook.xml.rels", relationships,
                                     "xl/styles.xml", styles, "xl/sharedStrings.xml", strings,
                                     "xl/worksheets/sheet1.xml", other, "xl/worksheets/sheet2.xml", sheet, NULL});
}

static pzl_result describe_row(pzl_job *job, const pzl_row *row, void *out)
{
    (void)job;
    pzl_print(out, "%zu:", row->line);
    for (size_t i = 0; i < row->count; i++)
        pzl_print(out, row->literal[i] ? "'%s|" : "%s|", row->cells[i]);
    return PZL_DONE;
}

/* Each row as its number and its cells, with an apostrophe before those that are text. */
static const char *rows_of(const char *strings, const char *rows)
{
    write_workbook("a.xlsx", strings, rows);
    pzl_buffer *out = pzl_buffer_new(test_job());
    assert_int_equal(pzl_read_rows(test_job(), pzl_open(test_job(), PZL_PATH, "a.xlsx"), describe_row, out), PZL_DONE);
    return pzl_buffer_text(out);
}

static void rich_strings_are_joined_without_their_phonetic_runs(void **state)
{
    (void)state;
    const char *strings = "<sst><si><r><t>bold </t></r><r><rPr><i/></rPr><t>word</t></r></si>"
                          "<si><t>東京</t><rPh><t>トウキョウ</t></rPh></si></sst>";
    assert_string_equal(rows_of(strings, "<row><c t='s'><v>1</v></c><c t='s'><v>0</v></c>" TEXT_CELL("007") "</row>"),
                        "1:'東京|'bold word|'007|");
}

static void escapes_are_undone_and_hangul_is_composed(void **state)
{
    (void)state;
    const char *row =
        "<row>" TEXT_CELL("a_x000D_\nb _x005F_x0041_ _xD83D__xDE00_") TEXT_CELL("&#x1112;&#x1161;") "</row>";
    assert_string_equal(rows_of(NULL, row), "1:'a\nb _x0041_ 😀|'하|");
}

static void numbers_read_as_excel_shows_them(void **state)
{
    (void)state;
    assert_string_equal(rows_of(NULL, "<row><c><v>-12</v></c><c><v>0.30000000000000004</v></c><c><v>1E+3</v></c>"
                                      "<c s='5'><v>45352</v></c><c s='5'><v>0.75</v></c><c s='6'><v>0.07</v></c>"
                                      "<c s='7'><v>7</v></c><c s='8'><v>3</v></c></row>"),
                        "1:-12|0.3|1000|2024-03-01|18:00|7%|007|3|");
}

static void formulas_give_their_saved_values(void **state)
{
    (void)state;
    assert_string_equal(rows_of(NULL, "<row><c><f>1+1</f><v>2</v></c><c t='str'><f>A1</f><v>two</v></c>"
                                      "<c t='b'><f>A1=2</f><v>1</v></c><c t='e'><f>1/0</f><v>#DIV/0!</v></c></row>"),
                        "1:2|'two|TRUE|'#DIV/0!|");
}

static void sparse_cells_keep_their_rows_and_columns(void **state)
{
    (void)state;
    assert_string_equal(rows_of(NULL, "<row r='2'><c r='C2'><v>1</v></c><c><v>2</v></c><c r='Z2' s='4'/></row>"
                                      "<row r='3'/><row r='9'><c r='B9'><v>3</v></c></row>"),
                        "2:||1|2|9:|3|");
}

static void only_an_empty_black_cell_is_a_block(void **state)
{
    (void)state;
    assert_string_equal(rows_of(NULL, "<row><c s='1'/><c s='2'/><c s='3'/><c s='4'/><c s='1'><v>5</v></c></row>"),
                        "1:#|#|#||5|");
}

static void a_crossword_drawn_in_a_sheet_is_read(void **state)
{
    (void)state;
    write_workbook("drawn", NULL,
                   "<row>" TEXT_CELL("C") TEXT_CELL("A")
                       TEXT_CELL("T") "</row>"
                                      "<row>" TEXT_CELL("A") BLACK_CELL TEXT_CELL("O") "</row>"
                                                                                       "<row>" TEXT_CELL("B")
                                                                                           TEXT_CELL("O")
                                                                                               TEXT_CELL("W") "</row>");
    assert_value(expect_json("pzl convert drawn --to json"), "grid", "CAT\nA#O\nBOW\n");
}

static void a_sheet_of_puzzles_is_read_like_csv(void **state)
{
    (void)state;
    write_workbook("a.xlsx", NULL,
                   "<row>" TEXT_CELL("type") TEXT_CELL("word") TEXT_CELL("shift")
                       TEXT_CELL("direction") "</row>"
                                              "<row>" TEXT_CELL("string-rotation")
                                                  TEXT_CELL("apple") "<c><v>3</v></c>" TEXT_CELL("L") "</row>");
    assert_string_equal(expect(0, "pzl solve a.xlsx --get solution.result").out, "leapp\n");
}

static void a_formula_with_no_saved_value_is_reported(void **state)
{
    (void)state;
    write_workbook("a.xlsx", NULL, "<row r='4'><c r='B4'><f>A1</f><v/></c></row>");
    assert_contains(shell("pzl convert a.xlsx").err, "a.xlsx:4:2: warning: formulas with no saved value");
}

static void a_damaged_cell_is_refused_at_its_place(void **state)
{
    (void)state;
    write_workbook("a.xlsx", "<sst/>", "<row r='3'><c r='B3' t='s'><v>0</v></c></row>");
    assert_contains(expect(2, "pzl convert a.xlsx").err, "a.xlsx:3:2: error");
    write_workbook("a.xlsx", NULL, "<row><c r='ZZZZ1'><v>0</v></c></row>");
    assert_contains(expect(2, "pzl convert a.xlsx").err, "outside the sheet");
    assert_contains(expect(2, "head -c 900 a.xlsx > cut.xlsx; pzl convert cut.xlsx").err, "cut short");
}

static void other_office_files_are_refused_with_how_to_save_them(void **state)
{
    (void)state;
    static const char old_excel[] = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1W\0o\0r\0k\0b\0o\0o\0k\0";
    write_bytes("unnamed", old_excel, sizeof old_excel);
    write_bytes("long.hwp", old_excel, strlen("signature") - 1);
    write_file("page.xls", "<html><table><tr><td>word</td></tr></table></html>");
    write_zip("hangul", (const char *[]){"mimetype", "application/hwp+zip", NULL});
    write_zip("calc", (const char *[]){"mimetype", "application/vnd.oasis.opendocument.spreadsheet", NULL});
    const char *cases[][2] = {{"unnamed", ".xls workbook"},
                              {"long.hwp", ".hwp document"},
                              {"page.xls", ".xls workbook"},
                              {"hangul", ".hwpx document"},
                              {"calc", ".ods spreadsheet"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *message = expect(2, "pzl convert %s", cases[i][0]).err;
        assert_contains(message, cases[i][1]);
        assert_contains(message, "CSV");
    }
}

static void write_sheets(const char *first, const char *second)
{
    const char *book =
        "<workbook><sheets><sheet name='Unit 1' r:id='a'/><sheet name='Unit 2' r:id='b'/></sheets></workbook>";
    write_zip("a.xlsx",
              (const char *[]){"xl/workbook.xml", book, "xl/_rels/workbook.xml.rels", relationships, "xl/styles.xml",
                               styles, "xl/worksheets/sheet1.xml", first, "xl/worksheets/sheet2.xml", second, NULL});
}

static void a_second_sheet_is_named_and_can_be_chosen(void **state)
{
    (void)state;
    const char *first =
        "<w><row>" TEXT_CELL("Word") TEXT_CELL("Clue") "</row><row>" TEXT_CELL("dog") TEXT_CELL("Barker") "</row></w>";
    const char *second = "<w><row>" TEXT_CELL("It is a mouser") TEXT_CELL("cat") "</row></w>";
    write_sheets(first, second);
    struct outcome outcome = expect(0, "pzl dict match '*' --dict a.xlsx");
    assert_string_equal(outcome.out, "DOG\t50\tBarker\n");
    assert_contains(outcome.err, "not \"Unit 2\"");
    assert_string_equal(expect(0, "pzl dict match '*' --dict a.xlsx --sheet 'unit 2' 2>&1").out,
                        "CAT\t50\tIt is a mouser\n");
    assert_string_equal(expect(0, "pzl dict match '*' --dict a.xlsx --sheet 1 2>&1").out, "DOG\t50\tBarker\n");
    assert_string_equal(expect(0, "pzl dict match '*' --dict a.xlsx --sheet all | cut -f1").out, "CAT\nDOG\n");
    assert_contains(expect(2, "pzl dict match '*' --dict a.xlsx --sheet 3").err, "\"Unit 1\", \"Unit 2\"");
    write_sheets("<w/>", first);
    assert_string_equal(expect(0, "pzl dict match '*' --dict a.xlsx 2>&1").out, "DOG\t50\tBarker\n");
    write_sheets(first, "<w><row><c s='4'/></row></w>");
    assert_string_equal(expect(0, "pzl dict match '*' --dict a.xlsx 2>&1").out, "DOG\t50\tBarker\n");
}

static void a_cell_that_is_left_out_has_the_fill_of_its_row_or_column(void **state)
{
    (void)state;
    write_sheets("<w><dimension ref='A1:C3'/><cols><col min='3' max='3' style='1'/></cols><row>" TEXT_CELL("A")
                     TEXT_CELL("B") TEXT_CELL("C") "</row><row>" TEXT_CELL(
                         "D") "</row><row s='1' customFormat='1'>" TEXT_CELL("E") "</row></w>",
                 "<w/>");
    assert_string_equal(expect(0, "pzl convert a.xlsx --to grid").out, "ABC\nD.#\nE##\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(rich_strings_are_joined_without_their_phonetic_runs),
        TEST(escapes_are_undone_and_hangul_is_composed),
        TEST(numbers_read_as_excel_shows_them),
        TEST(formulas_give_their_saved_values),
        TEST(sparse_cells_keep_their_rows_and_columns),
        TEST(only_an_empty_black_cell_is_a_block),
        TEST(a_crossword_drawn_in_a_sheet_is_read),
        TEST(a_sheet_of_puzzles_is_read_like_csv),
        TEST(a_formula_with_no_saved_value_is_reported),
        TEST(a_second_sheet_is_named_and_can_be_chosen),
        TEST(a_cell_that_is_left_out_has_the_fill_of_its_row_or_column),
        TEST(a_damaged_cell_is_refused_at_its_place),
        TEST(other_office_files_are_refused_with_how_to_save_them),
    };
    return RUN_TESTS(tests);
}
