/* Gets a word out of a fill, and changes as little else as it can. */
#ifndef CROSSWORD_FILL_REPLACEMENT_H
#define CROSSWORD_FILL_REPLACEMENT_H

#include "filler.h"

/* `letters` is a fill of every slot of the request, whose `given` letters are those that may not change, and whose
 * `banned` has the word of `slot`. Ever larger areas round the slot are filled anew, each within a few milliseconds,
 * and last the whole grid within the request's `max_steps`. `letters` changes only on FILL_DONE. */
struct fill_outcome filler_replace(pzl_job *job, struct filler *filler, const struct fill_request *request, size_t slot,
                                   word_letter *letters);

#endif
