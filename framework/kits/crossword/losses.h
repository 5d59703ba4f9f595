/* The model's own: the parts of crossword_fit. */
#ifndef CROSSWORD_KIT_LOSSES_H
#define CROSSWORD_KIT_LOSSES_H

#include <pzl/kits/crossword.h>

/* Where one kind of thing is lost, so that it takes one warning however often it occurs. */
struct loss {
    size_t count;
    pzl_buffer *places;
    pzl_finding first;
};

void crossword_loss_at_cell(const struct crossword *puzzle, struct loss *loss, size_t index);
void crossword_loss_at_entry(const struct crossword *puzzle, struct loss *loss, const struct crossword_entry *entry);
void crossword_loss_at_clue(const struct crossword *puzzle, struct loss *loss, const struct crossword_list *list,
                            const struct crossword_clue *clue);

/* Warns if anything was lost. `outcome` says what becomes of it. */
void crossword_loss_report(const struct crossword *puzzle, const struct crossword_format *format, struct loss *loss,
                           const char *what, const char *outcome);

/* The same as an error. */
pzl_result crossword_loss_refuse(const struct crossword *puzzle, const struct crossword_format *format,
                                 struct loss *loss, const char *what);

pzl_result crossword_refuse_cells(const struct crossword *puzzle, const struct crossword_format *format);
pzl_result crossword_refuse_clues(struct crossword *puzzle, const struct crossword_format *format);
void crossword_fit_cells(struct crossword *puzzle, const struct crossword_format *format);
bool crossword_fit_clues(struct crossword *puzzle, const struct crossword_format *format);

#endif
