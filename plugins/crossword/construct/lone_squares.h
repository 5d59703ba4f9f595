/* Words of one syllable, such as 빛. They cannot be entries, so each gets a square of its own with a number and a clue.
 */
#ifndef CROSSWORD_CONSTRUCT_LONE_SQUARES_H
#define CROSSWORD_CONSTRUCT_LONE_SQUARES_H

#include "construct/publish.h"

/* Whether a word of one letter deserves a square, as "a" and "7" do not. */
bool is_syllable(const struct word_list *words, struct word word);

/* A copy of a grid with those words of the list added, each touching nothing, and with more rows if it must and
 * `limit` allows. One that finds no room is reported. NULL on failure. */
struct crossword *add_lone_squares(struct crossword *puzzle, const struct word_list *words, size_t limit);

/* For a puzzle that has its other clues: numbers it afresh with those squares in their turn, and lists their clues
 * under across. False marks the job. */
bool clue_lone_squares(struct crossword *puzzle, const struct clue_sources *sources);

#endif
