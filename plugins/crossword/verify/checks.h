/* The parts of `verify`, and how they say where a finding is. Those that return bool return false if memory runs out.
 */
#ifndef CROSSWORD_VERIFY_CHECKS_H
#define CROSSWORD_VERIFY_CHECKS_H

#include <pzl/kits/crossword.h>

/* Each gives a finding for pzl_report. The `entry` of the last two is the name to start the message with. */
pzl_finding finding_at_cell(const struct crossword *puzzle, pzl_severity severity, const char *code, size_t index);
pzl_finding finding_at_entry(const struct crossword *puzzle, pzl_severity severity, const char *code,
                             const struct crossword_entry *entry);
pzl_finding finding_at_clue(const struct crossword *puzzle, pzl_severity severity, const char *code,
                            const struct crossword_list *list, const struct crossword_clue *clue);

/* Whether all the clues are in lists other than across and down, so that the grid's runs need not be answers. */
bool is_variety(const struct crossword *puzzle);

/* Whether a clue is nothing but a pointer such as "See 12" or "see 5 down", and the entry that it points to, if any. */
bool is_pointer(const struct crossword *puzzle, const struct crossword_clue *clue,
                const struct crossword_entry **target);

/* The cells of all the entries that a text mentions, as in "With 5-Down". */
size_t mentioned_length(const struct crossword *puzzle, const char *text);

/* A text with a new number for each entry that it mentions. `renumber` gives that, or NULL to leave it. */
typedef const char *renumbering(const void *context, const struct crossword_entry *entry);
const char *renumber_mentions(const struct crossword *puzzle, const char *text, renumbering *renumber,
                              const void *context);

/* These report what disagrees with the grid: a clue's stated answer, and the enumerations. */
bool answer_agrees(const struct crossword *puzzle, const struct crossword_list *list,
                   const struct crossword_clue *clue);
bool enumerations_agree(const struct crossword *puzzle, bool all_or_none);

bool verify_clues(const struct crossword *puzzle);
void verify_references(const struct crossword *puzzle);
bool verify_answers(const struct crossword *puzzle);
bool verify_connection(const struct crossword *puzzle, pzl_severity severity);
bool verify_bottlenecks(const struct crossword *puzzle);
pzl_result verify_words(const struct crossword *puzzle);
void put_stats(const struct crossword *puzzle);

#endif
