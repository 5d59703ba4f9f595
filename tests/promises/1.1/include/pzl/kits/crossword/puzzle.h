/* A whole crossword as a C struct: what the type and every crossword format work on.
 *
 *     a format reads:   crossword_new, set the cells, crossword_add_clue ..., crossword_emit
 *     a format writes:  crossword_read, crossword_fit (loss.h), then walk the cells and the entries
 *     a solver:         crossword_read, change it, crossword_link if clues were added, crossword_write
 *
 * Nothing needs freeing. Texts are never changed in place, and must last until the puzzle has been written. A
 * text that is absent is NULL. Functions that return NULL or false have marked the job or reported why: return
 * pzl_failure(job). A cell's index is row * columns + column. */
#ifndef PZL_KITS_CROSSWORD_PUZZLE_H
#define PZL_KITS_CROSSWORD_PUZZLE_H

#include <pzl/plugin.h>

enum { CROSSWORD_MAX_SIDE = 500, CROSSWORD_MAX_LISTS = 256, CROSSWORD_MAX_CONTINUED = 100 };

/* Also the positions of the two usual clue lists. */
enum crossword_direction { CROSSWORD_ACROSS, CROSSWORD_DOWN };
enum { CROSSWORD_DIRECTIONS = 2 };

enum crossword_cell_kind { CROSSWORD_OPEN, CROSSWORD_BLOCK, CROSSWORD_VOID };
enum { CROSSWORD_TOP = 1, CROSSWORD_RIGHT = 2, CROSSWORD_BOTTOM = 4, CROSSWORD_LEFT = 8 };

/* What checking has said about a player's letter. */
enum { CROSSWORD_REVEALED = 1, CROSSWORD_WRONG = 2, CROSSWORD_WAS_WRONG = 4, CROSSWORD_CORRECT = 8 };

/* The shade of a cell whose file names no colour. */
#define CROSSWORD_PLAIN_SHADE "true"

/* `html` is set only if the text is styled, and then holds nothing but the safe tags of markup.h. */
struct crossword_text {
    const char *plain;
    const char *html;
};

struct crossword_texts {
    const char **items;
    size_t count, capacity;
};

struct crossword_cell {
    enum crossword_cell_kind kind;
    unsigned char bars;  /* sides; set one of two neighbours, and crossword_number sets the other */
    unsigned char marks; /* CROSSWORD_REVEALED and so on */
    bool circle;
    bool diagramless;                     /* the solver is not shown whether this one cell is a block */
    const char *answer;                   /* the whole text in upper case, of any length; NULL if it is not known */
    const char *player;                   /* likewise, what a solver has entered */
    const char *given;                    /* the text that is shown from the start: nearly always the answer */
    const char *shade;                    /* "#rrggbb", a colour's name, or CROSSWORD_PLAIN_SHADE */
    const char *number;                   /* as printed in the corner */
    struct crossword_texts *alternatives; /* NULL, or the other answers of an either-or cell */
    struct crossword_entry *entries[CROSSWORD_DIRECTIONS]; /* those that run through it, or NULL */
    const pzl_node *node;                                  /* see crossword_new_node */
};

/* A run of two or more open cells with no bar between them. Its cells are first, first + step, and so on. */
struct crossword_entry {
    enum crossword_direction direction;
    size_t first, step, length;
    const char *number;            /* that of its first cell; NULL only under the file's own numbering */
    struct crossword_clue *clue;   /* the clue that is listed for it, or NULL */
    struct crossword_clue *leader; /* a clue that runs on through it, or through it backwards; or NULL */
};

struct crossword_reference {
    enum crossword_direction direction;
    const char *number;
    const pzl_node *node; /* see crossword_new_node */
};

struct crossword_clue {
    const char *number; /* text, since files also have "A" */
    const char *label;  /* printed in place of the number, such as "5/3/1" */
    struct crossword_text text;
    const char *answer;      /* as the file spells it, spaces and all */
    const char *enumeration; /* without brackets, such as "4,3" */
    const char *annotation;  /* explains the answer, so it is part of the solution */
    struct crossword_texts hints;
    struct crossword_reference *continued; /* the entries that a linked clue runs on through */
    size_t continued_count, continued_capacity;
    size_t *cells; /* where the answer goes, if the file says so */
    size_t cell_count, cell_capacity;
    size_t line, column;  /* its place in the file, or 0 */
    const pzl_node *node; /* see crossword_new_node */

    /* Worked out by crossword_link. */
    size_t *path; /* every cell of the answer, in order; none if the clue belongs to nothing in the grid */
    size_t path_length;
    struct crossword_entry **parts; /* the path as whole entries, if it is that; more than one is a linked clue */
    size_t part_count;
    bool irregular; /* only `cells` can say where it goes: its list, its number and whole entries cannot */
};

struct crossword_list {
    const char *name;    /* "across", "down", or the file's own */
    const char *heading; /* printed in place of the name, such as "Orizzontali" */
    struct crossword_clue *clues;
    size_t count, capacity;
};

enum crossword_field {
    CROSSWORD_TITLE,
    CROSSWORD_AUTHOR,
    CROSSWORD_COPYRIGHT,
    CROSSWORD_NOTES,
    CROSSWORD_LANGUAGE,
    CROSSWORD_EDITOR,
    CROSSWORD_PUBLISHER,
    CROSSWORD_DATE, /* yyyy-mm-dd where the file's date can be understood */
    CROSSWORD_DIFFICULTY,
    CROSSWORD_URL,
    CROSSWORD_INTRO,       /* instructions, read before solving */
    CROSSWORD_EXPLANATION, /* read afterwards, so it is part of the solution */
    CROSSWORD_FIELDS
};

struct crossword {
    pzl_job *job;
    size_t rows, columns, area;
    struct crossword_cell *cells;
    struct crossword_list *lists; /* across and down are always the first two, even when empty */
    size_t list_count;
    struct crossword_text fields[CROSSWORD_FIELDS]; /* an empty text counts as absent */
    bool diagramless;
    bool locked; /* the answers are there, but scrambled, under the key of the format that they came in */
    /* A format that states its numbers sets this and each cell's `number`. crossword_number clears it again if they
     * are just the usual ones. */
    bool own_numbers;
    struct {
        bool present, running;
        int64_t seconds;
    } timer;
    size_t grid_line;     /* the line of the grid's first row in the file, or 0 */
    const pzl_node *node; /* see crossword_new_node */

    /* Worked out by crossword_number: in the order of their first cells, across before down. */
    struct crossword_entry *entries;
    size_t entry_count;

    /* The kit's own, which may change. */
    uint32_t *by_number;
    bool hashed;
    size_t slot_count, list_capacity;
    pzl_node *home, *spare_nodes;
};

/* ---- Building ---- */

/* A grid of open cells with no answers. A side of 0 or above CROSSWORD_MAX_SIDE is reported. */
struct crossword *crossword_new(pzl_job *job, size_t rows, size_t columns);

/* Text as a cell holds it: upper case, in NFC and owned by the job. NULL if it is empty. */
const char *crossword_letters(pzl_job *job, const char *text, size_t length);

/* Makes a cell a block for "#", a void for "_" and empty for "."; any other text of crossword_letters is its answer. */
void crossword_set_cell(struct crossword_cell *cell, const char *letters);

/* The list of this name, added if it is new; "across" and "down" match in any case. Valid until the next is added. */
struct crossword_list *crossword_list_named(struct crossword *puzzle, const char *name);

/* Makes room in an empty list for this many clues, which only saves time. */
bool crossword_reserve_clues(struct crossword *puzzle, struct crossword_list *list, size_t count);

/* Appends a clue with plain text; either text may be NULL. Valid until the list's next. A NULL list gives NULL. */
struct crossword_clue *crossword_add_clue(struct crossword *puzzle, struct crossword_list *list, const char *number,
                                          const char *text);

bool crossword_add_text(struct crossword *puzzle, struct crossword_texts *texts, const char *text);
bool crossword_add_alternative(struct crossword *puzzle, struct crossword_cell *cell, const char *letters);
bool crossword_add_continuation(struct crossword *puzzle, struct crossword_clue *clue,
                                enum crossword_direction direction, const char *number);
/* The index must be inside the grid. */
bool crossword_add_clue_cell(struct crossword *puzzle, struct crossword_clue *clue, size_t index);

/* The `node` of a puzzle, a cell or a clue is the map that it was read from, or NULL. The keys of it that the model
 * does not know are written back, which is how unknown keys survive. A format keeps what is its own in the same way,
 * most easily through kept.h: it takes an empty map from here, puts a map under its name into it, and stores it in
 * `node`. */
pzl_node *crossword_new_node(struct crossword *puzzle);

/* ---- Numbering and linking ---- */

/* Finds the entries and numbers the cells. Call it again after changing a block or a bar, and then crossword_link. */
bool crossword_number(struct crossword *puzzle);

/* Ties clues and entries together. Call it after crossword_number, and again after adding or changing clues. */
bool crossword_link(struct crossword *puzzle);

/* Drops each clue's `cells` where its number and `continued` can say the same. The puzzle must be linked. */
bool crossword_simplify_clues(struct crossword *puzzle);

/* NULL if there is none, or if `number` is NULL. */
struct crossword_entry *crossword_find_entry(const struct crossword *puzzle, const char *number,
                                             enum crossword_direction direction);

/* The entry that some cells begin with, whole, or NULL. `backwards` says whether they run against it. */
struct crossword_entry *crossword_entry_along(const struct crossword *puzzle, const size_t *cells, size_t count,
                                              bool *backwards);

/* ---- Documents ---- */

/* Reads a document, short forms included, and numbers and links it. The document must outlast the result. */
struct crossword *crossword_read(pzl_job *job, const pzl_node *document);

/* The type's `normalise`: checks a document, and rewrites it in the canonical form. */
pzl_result crossword_normalise(pzl_job *job, pzl_node *document);

/* Writes a numbered puzzle in the canonical form, into a new document or the one that it was read from. */
pzl_result crossword_write(const struct crossword *puzzle, pzl_node *document);

/* Ends a format's reading: numbers a puzzle from crossword_new unless that has been done, simplifies its clues, and
 * emits it as a document. The puzzle goes with it, so it cannot be used afterwards. */
pzl_result crossword_emit(struct crossword *puzzle);

/* The same for a format that keeps a solver's letters beside the answers. When the file is being marked (--key or
 * --grade) it gets a `player` even if that is blank, so that its own answers are never taken for the attempt. */
pzl_result crossword_emit_playable(struct crossword *puzzle);

/* Reports `malformed` at a node, which may be NULL, and returns false. */
bool crossword_reject(pzl_job *job, const pzl_node *where, const char *format, ...) PZL_PRINTF(3, 4);

/* ---- Asking ---- */

static inline struct crossword_cell *crossword_cell_at(const struct crossword *puzzle, size_t row, size_t column)
{
    return &puzzle->cells[row * puzzle->columns + column];
}

static inline struct crossword_cell *crossword_entry_cell(const struct crossword *puzzle,
                                                          const struct crossword_entry *entry, size_t position)
{
    return &puzzle->cells[entry->first + position * entry->step];
}

/* "across" or "down"; and a field's key, such as "title". */
const char *crossword_direction_name(enum crossword_direction direction);
const char *crossword_field_name(enum crossword_field field);

/* Whether a cell's text has more than one letter. NULL has not. */
bool crossword_is_rebus(const char *letters);

/* Whether it is one letter from A to Z, as nearly all are. NULL is not. */
static inline bool crossword_is_capital(const char *letters)
{
    return letters && letters[0] >= 'A' && letters[0] <= 'Z' && !letters[1];
}

/* The letter, of `size` bytes, that the grid of a document shows for a cell's text: its first, or else "?". */
const char *crossword_shown_letter(const char *letters, size_t *size);

/* Whether any cell's answer is known. */
bool crossword_has_answers(const struct crossword *puzzle);

/* Whether a text is absent or nothing but white space. */
bool crossword_is_blank(const char *text);

/* Whether two texts, either of which may be absent, are the same. */
bool crossword_same_text(const char *one, const char *other);

/* A text's letters and digits in upper case, to compare a phrase with the grid. "" marks the job. */
const char *crossword_bare_letters(pzl_job *job, const char *text);

/* The clues in all lists. */
size_t crossword_clue_count(const struct crossword *puzzle);

/* The letters of an entry or of a clue's path, each rebus in full and '.' for a cell with no answer. "" marks the job.
 */
const char *crossword_entry_answer(const struct crossword *puzzle, const struct crossword_entry *entry);
const char *crossword_clue_answer(const struct crossword *puzzle, const struct crossword_clue *clue);

/* For messages: "12 across", and "row 3, column 4". */
const char *crossword_entry_name(const struct crossword *puzzle, const struct crossword_entry *entry);
const char *crossword_clue_name(const struct crossword *puzzle, const struct crossword_list *list,
                                const struct crossword_clue *clue);
const char *crossword_cell_name(const struct crossword *puzzle, size_t index);

/* Appends the grid as in the document: one letter a cell, and a line feed after each row. */
void crossword_append_grid(pzl_buffer *out, const struct crossword *puzzle);

#endif
