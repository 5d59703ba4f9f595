/* Rotating a word by letters, where a letter is a grapheme. */
#ifndef STRING_ROTATION_ROTATE_H
#define STRING_ROTATION_ROTATE_H

#include <pzl/plugin.h>

/* The word after `shift` steps to the left (direction 'L') or right. The job owns it. */
const char *rotate(pzl_job *job, const char *word, int64_t shift, char direction);

/* The same for a puzzle's `word`, by the `shift` and `direction` in a map. */
const char *rotate_by(pzl_job *job, const pzl_node *puzzle, const pzl_node *map);

/* Finds the fewest steps that turn one word into another: to the left if positive, and to the right if negative. */
bool shortest_shift(pzl_job *job, const char *word, const char *target, int64_t *shift);

/* Turns a solution that is one text, "leapp" or for a target "2 R" or "R R", into its map. */
void spell_out_answer(pzl_node *puzzle);

/* Adds `play` to the scene of a word that is drawn as squares. */
void rotation_put_controls(pzl_job *job, const pzl_node *puzzle, pzl_node *scene);

extern const pzl_line rotation_line;
extern const pzl_play rotation_play;
extern const pzl_draw rotation_draw;

#endif
