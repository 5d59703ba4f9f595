/* The small notations inside Exolve's lines, which reading and writing must agree on. */
#ifndef EXOLVE_SYNTAX_H
#define EXOLVE_SYNTAX_H

#include <pzl/kits/crossword.h>

#define EXOLVE "exolve"
#define EXOLVE_PREFIX "exolve-"
#define EXOLVE_DECORATORS "+|_@!*~{["
#define EXOLVE_PLAIN_SHADE "gainsboro" /* Exolve has no shade without a colour */
#define EXOLVE_UNDIRECTED "Clues"      /* the list of exolve-nodir, if that has no heading */

/* Exolve makes two cells of a sharp s, as it puts each row in upper case, so a grid has the capital letter. */
#define EXOLVE_SHARP_S "\u00DF"
#define EXOLVE_CAPITAL_SHARP_S "\u1E9E"

/* Comments that pzl leaves for itself. Exolve shows a copyright sign of its own, so one that the text had is moved. */
#define EXOLVE_SIGN "\u00A9"
#define EXOLVE_SIGN_COMMENT " # " EXOLVE_SIGN
#define EXOLVE_SCRIPT_COMMENT "# Escaped for a template string in JavaScript"

/* The sections that the model has a place for. Others are only kept. */
#define EXOLVE_READ_SECTIONS                                                                                           \
    "begin end id title setter copyright width height grid across down nodir preamble prelude explanations language "  \
    "option alternatives 3d reversals"

/* ---- Names of cells, clues and colours ---- */

/* Reads "a1", "r1c1" or "c1r1", whose rows count from the bottom, and returns its length; 0 if it is no cell. */
size_t exolve_read_cell(const struct crossword *puzzle, const char *text, size_t *index);
const char *exolve_cell_name(const struct crossword *puzzle, size_t index);

enum { EXOLVE_NO_DIRECTION = -1 };

struct exolve_label {
    const char *text; /* NULL if there was no label */
    int direction;    /* enum crossword_direction, or EXOLVE_NO_DIRECTION */
    bool bracketed;
    bool linked; /* another label follows */
    const char *end;
};

/* Reads "5", "5d", "D5" or "[A]", and what links it to the next. `later` is for a label that is not a line's first. */
struct exolve_label exolve_read_label(pzl_job *job, const char *text, bool later);

/* Whether an entry starts at a cell. `reversed` is NULL, or says of each entry whether it starts at its last cell. */
bool exolve_starts_entry(const struct crossword *puzzle, const bool *reversed, size_t index);

/* Whether a word in lower case is a colour of CSS. */
bool exolve_is_colour(const char *word);

/* A text with every `from` replaced. NULL stays NULL. */
const char *exolve_replace(pzl_job *job, const char *text, const char *from, const char *to);

/* ---- Enumerations ---- */

struct exolve_bracket {
    const char *open; /* NULL if there is none */
    size_t length;    /* with both brackets */
    bool plain;       /* only lengths, or "?"; not "two words" or "abbr." */
};

/* The bracket that Exolve takes for a clue's enumeration, and so for the end of its text. */
struct exolve_bracket exolve_find_enumeration(const char *text);

/* ---- HTML ---- */

enum {
    EXOLVE_SECRET = 1,  /* it gives answers away */
    EXOLVE_UNSTYLED = 2 /* the model holds it as plain text */
};

/* Reads a text. Where the model cannot say the same, harmless source is kept under `key` in `node`. */
struct crossword_text exolve_read_html(struct crossword *puzzle, const pzl_node **node, const char *key,
                                       const char *source, unsigned flags, size_t line);

/* The source that was kept, while it still reads as the text; else the text, escaped by exolve_escape. */
const char *exolve_html(pzl_job *job, const pzl_node *node, const char *key, struct crossword_text text,
                        unsigned flags);

/* HTML on one line, with a character reference wherever Exolve, or the script of a page, would see syntax. */
const char *exolve_escape(pzl_job *job, const char *html);

/* The same with a reference for each of these characters too. */
const char *exolve_disguise(pzl_job *job, const char *html, const char *characters);

#endif
