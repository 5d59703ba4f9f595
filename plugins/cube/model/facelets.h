/* A cube's stickers as text: one string, or an unfolded net, in any colours. */
#ifndef CUBE_FACELETS_H
#define CUBE_FACELETS_H

#include "model/stickers.h"

#define ANY_STICKER "?"

/* Stickers as they were typed, which need not be those of any cube. */
struct facelets {
    struct stickers stickers;
    bool is_partial;                   /* a target with stickers that do not matter; their colour is FACES */
    int colours;                       /* how many there are; 6 on a real cube */
    const char *letters[MOST_COLOURS]; /* for each colour, how it is written */
};

/* Reads stickers for a cube of the given size, or of any size if that is 0. Only a wrong number of them is a fault
 * here. It is reported at `where`, with `what` as the name of the text. */
pzl_result facelets_read(pzl_job *job, const char *text, int size, const pzl_node *where, const char *what,
                         struct facelets *facelets);

/* Stickers in the letters URFDLB. */
void facelets_of(const struct stickers *stickers, struct facelets *facelets);

/* Renumbers the colours as stickers_name_colours does, and keeps their letters. Stickers that allow no such naming stay
 * as they are. */
void facelets_name_colours(struct facelets *facelets);

/* Holds a cube so that each face stands for the same colour as in the model, if they have the same colours. */
void facelets_hold_like(struct facelets *facelets, const struct facelets *model);

/* How many stickers have a colour. */
int facelets_count(const struct facelets *facelets, int colour);

/* One string, which the job owns. */
const char *facelets_text(pzl_job *job, const struct facelets *facelets);

/* Whether a text that may be either is meant as facelets rather than as moves: it has an unbroken run of 20 letters, or
 * a word for each face, or the rows of a net. */
bool facelets_are_meant(const char *text);

#endif
