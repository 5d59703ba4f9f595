/* What a format cannot hold. A format states what it can, and all the rest is found, reported and taken out here, so
 * that no writer drops anything in silence, not even what the model learns later. */
#ifndef PZL_KITS_CROSSWORD_LOSS_H
#define PZL_KITS_CROSSWORD_LOSS_H

#include <pzl/kits/crossword/puzzle.h>

/* Beside each is what becomes of it in a format that lacks it, if it is not simply left out. */
enum crossword_feature {
    CROSSWORD_HOLDS_ANSWERS = 1 << 0,
    CROSSWORD_HOLDS_REBUS = 1 << 1, /* the first letter stays */
    CROSSWORD_HOLDS_ALTERNATIVES = 1 << 2,
    CROSSWORD_HOLDS_CIRCLES = 1 << 3,
    CROSSWORD_HOLDS_SHADING = 1 << 4,
    CROSSWORD_HOLDS_COLOURS = 1 << 5, /* the plain shade */
    CROSSWORD_HOLDS_BARS = 1 << 6,    /* refused if one parts two open cells */
    CROSSWORD_HOLDS_VOIDS = 1 << 7,   /* blocks */
    CROSSWORD_HOLDS_GIVENS = 1 << 8,
    CROSSWORD_HOLDS_PLAYER = 1 << 9,
    CROSSWORD_HOLDS_MARKS = 1 << 10,
    CROSSWORD_HOLDS_TIMER = 1 << 11,
    CROSSWORD_HOLDS_DIAGRAMLESS = 1 << 12,
    CROSSWORD_HOLDS_DIAGRAMLESS_CELLS = 1 << 13,
    CROSSWORD_HOLDS_LOCK = 1 << 14,
    CROSSWORD_HOLDS_OWN_NUMBERS = 1 << 15, /* cells and clues are numbered afresh */
    CROSSWORD_HOLDS_CLUES = 1 << 16,
    CROSSWORD_HOLDS_STYLED_CLUES = 1 << 17,
    CROSSWORD_HOLDS_STYLED_FIELDS = 1 << 18,
    CROSSWORD_HOLDS_ENUMERATIONS = 1 << 19, /* added to the clue's text, in brackets, which loses nothing */
    CROSSWORD_HOLDS_LINKS = 1 << 20,        /* the later entries get the clue "See 5 Across" if they have none */
    CROSSWORD_HOLDS_LABELS = 1 << 21,
    CROSSWORD_HOLDS_CLUE_ANSWERS = 1 << 22, /* a loss only where the grid does not spell the same */
    CROSSWORD_HOLDS_ANNOTATIONS = 1 << 23,
    CROSSWORD_HOLDS_HINTS = 1 << 24,
    CROSSWORD_HOLDS_CLUE_CELLS = 1 << 25,  /* refused if an across or down clue is `irregular` */
    CROSSWORD_HOLDS_OTHER_LISTS = 1 << 26, /* refused if there are no across or down clues */
    CROSSWORD_HOLDS_HEADINGS = 1 << 27,
    CROSSWORD_HOLDS_UNCLUED = 1 << 28,    /* entries with no clue get an empty one */
    CROSSWORD_HOLDS_STRAY_CLUES = 1 << 29 /* across and down clues with no entry, or for one that has a clue */
};

#define CROSSWORD_FIELD(field) (1U << (field))
#define CROSSWORD_USUAL_FIELDS                                                                                         \
    (CROSSWORD_FIELD(CROSSWORD_TITLE) | CROSSWORD_FIELD(CROSSWORD_AUTHOR) | CROSSWORD_FIELD(CROSSWORD_COPYRIGHT) |     \
     CROSSWORD_FIELD(CROSSWORD_NOTES))
#define CROSSWORD_ALL_FIELDS (CROSSWORD_FIELD(CROSSWORD_FIELDS) - 1)

struct crossword_format {
    const char *name; /* the codec's name, which is also the key that it keeps its own data under */
    unsigned holds;   /* enum crossword_feature */
    unsigned fields;  /* CROSSWORD_FIELD of each one that it holds */
    size_t max_side;  /* a larger grid is refused; 0 for no limit of its own */
};

/* Changes a puzzle from crossword_read into one that the format holds, numbered and linked again, with a `lossy`
 * warning for each kind of thing that goes, and where it was. Unknown keys, and what other formats have kept, count
 * too. Where the result would be another puzzle it reports the error `unwritable` instead. Write only after PZL_DONE.
 */
pzl_result crossword_fit(struct crossword *puzzle, const struct crossword_format *format);

/* For a loss that only the format itself can see: "FORMAT cannot hold " and the rest. */
void crossword_lose(const struct crossword *puzzle, const struct crossword_format *format, const char *what, ...)
    PZL_PRINTF(3, 4);

/* Likewise for a refusal. Returns the result to return. */
pzl_result crossword_refuse(const struct crossword *puzzle, const struct crossword_format *format, const char *what,
                            ...) PZL_PRINTF(3, 4);

/* For a reader: crossword_from_html, with `lossy` if a link, a picture or a colour goes. It may point into `html`. */
struct crossword_text crossword_take_html(pzl_job *job, const char *html, size_t line, size_t column);

/* That warning alone. */
void crossword_warn_of_styles(pzl_job *job, size_t line, size_t column);

#endif
