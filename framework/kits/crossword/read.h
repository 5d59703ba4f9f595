/* The parts of crossword_read. Each reports what is wrong, and then returns false or NULL. */
#ifndef CROSSWORD_KIT_READ_H
#define CROSSWORD_KIT_READ_H

#include <pzl/kits/crossword.h>

/* Builds the puzzle, but does not link it. `home` is as for crossword_new_in. */
struct crossword *crossword_parse(pzl_job *job, const pzl_node *document, pzl_node *home);

size_t crossword_grid_line(const pzl_node *grid);

/* Each of these leaves its result alone if the key has no value. */
bool crossword_read_text(pzl_job *job, const pzl_node *map, const char *key, const char **text);
bool crossword_read_flag(pzl_job *job, const pzl_node *map, const char *key, bool *flag);

/* Sets `html`, and `plain` if that is absent. An edit to the plain text wins over the styled one. */
void crossword_read_styled(pzl_job *job, const pzl_node *html, struct crossword_text *text);

/* Reads [row, column] as a cell's index. */
bool crossword_read_position(const struct crossword *puzzle, const pzl_node *node, size_t *index);

/* A value that may be a list or stand alone, as a list. */
size_t crossword_value_count(const pzl_node *node);
const pzl_node *crossword_value(const pzl_node *node, size_t index);

/* Reads 11, "11x13" or [11, 13]. Anything else gives 0 rows, and is not reported. */
void crossword_read_size(const pzl_node *size, int64_t *rows, int64_t *columns);

/* A blank grid from `size` and `slots`. */
struct crossword *crossword_read_slots(pzl_job *job, const pzl_node *document, pzl_node *home);

/* Also numbers the puzzle. */
bool crossword_read_cells(struct crossword *puzzle, const pzl_node *cells);

bool crossword_read_clues(struct crossword *puzzle, const pzl_node *document);

#endif
