/* The model's own: the parts of crossword_fit. */
#ifndef CROSSWORD_MODEL_LOSSES_H
#define CROSSWORD_MODEL_LOSSES_H

#include <pzl/kits/crossword.h>

/* Where one kind of thing is lost, so that it takes one warning however often it occurs. */
struct loss {
    size_t count;
    pzl_buffer *places;
    pzl_finding first;
};

void loss_at_cell(const struct crossword *puzzle, struct loss *loss, size_t index);
void loss_at_entry(const struct crossword *puzzle, struct loss *loss, const struct crossword_entry *entry);
void loss_at_clue(const struct crossword *puzzle, struct loss *loss, const struct crossword_list *list,
                  const struct crossword_clue *clue);

/* Warns if anything was lost. `outcome` says what becomes of it. */
void loss_report(const struct crossword *puzzle, const struct crossword_format *format, struct loss *loss,
                 const char *what, const char *outcome);

/* The same as an error. */
pzl_result loss_refuse(const struct crossword *puzzle, const struct crossword_format *format, struct loss *loss,
                       const char *what);

pzl_result refuse_cells(const struct crossword *puzzle, const struct crossword_format *format);
pzl_result refuse_clues(const struct crossword *puzzle, const struct crossword_format *format);
void fit_cells(struct crossword *puzzle, const struct crossword_format *format);
bool fit_clues(struct crossword *puzzle, const struct crossword_format *format);

#endif
