/* Clues follow their answers. */
#ifndef CROSSWORD_EDIT_FOLLOWING_H
#define CROSSWORD_EDIT_FOLLOWING_H

#include <pzl/kits/crossword.h>

/* Numbers a puzzle whose cells have been changed, and gives it the clues of the puzzle as it was `before`. A clue gets
 * the number that its answer now has, as do its mentions of other entries. It is dropped if its answer is gone. One
 * that was written before its answer stays while letters are only added. False marks the job. */
bool follow_answers(struct crossword *puzzle, const struct crossword *before);

#endif
