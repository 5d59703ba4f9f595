/* What publishers' crossword formats share: they are JSON or XML with HTML for text, and most give each clue a place in
 * the grid. As in the crossword kit, NULL and false mean that the reason has been reported. */
#ifndef FEED_H
#define FEED_H

#include <pzl/kits/crossword.h>

/* For a probe: the JSON object that the input starts with. NULL if there is none, or if it is a document of pzl. */
const pzl_node *feed_peek(pzl_input *input);

/* A puzzle whose size is at two dotted paths of a map. */
struct crossword *feed_new(pzl_job *job, const pzl_node *map, const char *rows, const char *columns);

/* Whether a node is a list of this many items. `name` is for the message. */
bool feed_expect_list(const struct crossword *puzzle, const pzl_node *list, const char *name, size_t count);

/* The cell at a row and a column from 0, or NULL, in silence, if that is outside the grid. */
struct crossword_cell *feed_cell(const struct crossword *puzzle, int64_t row, int64_t column);

/* The number of a cell or a clue, or NULL. Some programs save 12 as 12.0. */
const char *feed_number(pzl_job *job, const pzl_node *node);

/* Sets a cell's answer. Blank text and NULL leave it unknown. */
void feed_answer(const struct crossword *puzzle, struct crossword_cell *cell, const char *text);

/* Sets a field from a node of HTML, unless that is blank or absent. */
void feed_field(struct crossword *puzzle, enum crossword_field field, const pzl_node *html);

/* Appends a clue, which is placed by its number unless it is given cells. Its text is HTML; either may be NULL. */
struct crossword_clue *feed_clue(struct crossword *puzzle, struct crossword_list *list, const char *number,
                                 const char *html, size_t line, size_t column);

/* An entry as a file states it. */
struct feed_word {
    enum crossword_direction direction;
    int64_t row, column, length;
    const char *number;
    const pzl_node *where;
};

/* Checks that a word lies in the grid, and gives its first cell the number. The clue, unless NULL, gets its cells. */
bool feed_place(struct crossword *puzzle, const struct feed_word *word, struct crossword_clue *clue);

/* For a file with no grid: make every cell a block, and then lay each word once it has been placed. Its letters may be
 * NULL. Words that disagree where they cross are refused. */
void feed_fill_with_blocks(struct crossword *puzzle);
bool feed_lay(struct crossword *puzzle, const struct feed_word *word, const char *letters);

/* crossword_emit for a file that states the numbers of some cells. They count only if one is not the usual one, so an
 * entry that the file leaves out does not lose its number. */
pzl_result feed_emit(struct crossword *puzzle);

/* ---- Dates ---- */

/* A date as yyyy-mm-dd if it is in a form that publishers use, such as 1/31/2020 or 20200131; else the text itself. */
const char *feed_date(pzl_job *job, const char *text);

/* The day whose start is nearest to a time in milliseconds since 1970, as publishers mean their own midnight. NULL for
 * what is no such number. */
const char *feed_day(pzl_job *job, const pzl_node *milliseconds);

/* The reverse of each. A text that is not yyyy-mm-dd stays as it is, or gives false. */
const char *feed_american_date(pzl_job *job, const char *date);
bool feed_milliseconds(const char *date, int64_t *milliseconds);

#endif
