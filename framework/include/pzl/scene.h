/* Pictures. Include pzl/plugin.h, not this.
 *
 * A type describes its picture once, as a tree, and every picture format lays that tree out in its own way. Every key
 * is optional, and a format passes over the keys that it does not know. All text is plain text.
 *
 * The scene
 *     title, byline, notes, footer, language
 *                by default the puzzle's title, author, notes, copyright and language
 *     blocks     a list of blocks, from top to bottom
 *     attempt    a document of the type's, with no answers in it. A page that is filled in is saved as a copy of it
 *                with `player` added: a picture with the first letter in each cell, '#' for a block, '_' for a void and
 *                '.' for an empty cell. Longer entries are appended to `cells`, as {at: [row, column], player: TEXT}.
 *
 * A block has a `heading`, and one of these
 *     grids      a list of grids, which stand side by side at one scale
 *     items      a list of items, such as clues
 *     text       a paragraph
 *
 * A grid
 *     caption    a few words that name it
 *     columns    the number of cells in a row
 *     cells      a list of cells, row by row
 *     ruled      true for squares to write in, with a line around each. Otherwise the cells are tiles.
 *     dotted     true for such squares with a dot at each vertex in place of the lines
 *     margins    clues outside of the cells: a map from top, right, bottom or left to a list with an item for each
 *                column or row. An item is a text, or a list of texts in reading order.
 *     polygons   a list of polygons, each painted over those before it. They take the place of the cells, except in a
 *                terminal, which shows the cells if there are any and else a rough picture of the polygons.
 *     unit       the length, in the polygons' coordinates, that is drawn as large as the side of a cell; 1 by default
 *
 * A polygon
 *     points     whole numbers, as x, y, x, y and so on, with y downwards and any origin. Two points make a line.
 *     colour     its fill, as "#rrggbb"; by default it has none
 *     outline    thin (the default), thick or none
 *     text, symbol    as for a cell
 *
 * A cell
 *     text       what stands in it
 *     pencilled  true if the text is an answer, to be told from the printed clues
 *     label      small text in its corner
 *     colour     its fill, as "#rrggbb"
 *     symbol     a letter that stands for the colour where none can be shown, unless the cell has text
 *     block      true for a black square
 *     void       true if it is not part of the picture. It may still have text, such as the number of a row.
 *     circle     true for a ring in it
 *     bars       a list of its sides that are thick: top, right, bottom, left
 *     marks      a map from a spot to a mark. The spots are centre, the four sides, and the vertices top-left,
 *                top-right, bottom-left and bottom-right. A mark is dot, cross, star, disc, ring, or a text such as
 * "<". split      a map, for a diagonal from the top left, with the texts `lower` and `upper` on its two sides region
 * a number above 0. An outline runs between cells whose regions differ. input      true if a player writes here, in the
 * scene's first grid. Its text is then what has been entered so far, and its answer is its text in the scene with the
 * solution. accepts    in the scene with the solution, a list of other answers that are right too
 *
 * An item
 *     label      such as a clue's number
 *     text
 *     cells      a list of the cells that it is about, in order, as positions from 0 in the scene's first grid
 *
 * An item or a paragraph may have `html` beside `text`: the same words with <b>, <i>, <u>, <s>, <sub>, <sup> and <br>,
 * and with &amp;, &lt; and &gt;. Any other markup in it is shown as text.
 *
 * An answer key is made of those blocks of the scene with the solution that the scene without it does not have. */
#ifndef PZL_SCENE_H
#define PZL_SCENE_H

#include <pzl/text.h>

/* The cells and polygons of all grids together. A type reports `limit` for a puzzle that needs more. */
enum { PZL_SCENE_MAX_CELLS = 1000000 };

#define PZL_DRAW "pzl.draw/1"

typedef struct pzl_draw {
    size_t size;
    /* Fills the empty map `scene`. The solution is shown only if `solution` is set. */
    pzl_result (*draw)(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene);
} pzl_draw;

/* Has a normalised puzzle's type fill the empty map `scene`, and adds the defaults. */
PZL_API pzl_result pzl_scene(pzl_job *job, const pzl_node *puzzle, bool solution, pzl_node *scene);

/* Exported by the format `text`, for games and commands that have a scene of their own to show. */
#define PZL_VIEW "pzl.view/1"

typedef struct pzl_view {
    size_t size;
    /* Appends the scene as whole lines that are safe for a terminal, following the options `colour` and `columns`. */
    pzl_result (*show)(pzl_job *job, const pzl_node *scene, pzl_buffer *out);
} pzl_view;

#endif
