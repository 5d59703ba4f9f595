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
 *                '.' for an empty cell. Longer entries are appended to `cells`, as {at: [row, column], player: TEXT},
 *                and so are revealed ones, with {marks: [revealed]}. Every attempt also gets the puzzle's `id`, and the
 *                player's name as `pupil`. One that is not of words has `revealed` true if the solution was shown.
 *     play       what a player can do other than typing words; see below
 *
 * A block has a `heading`, and one of these
 *     grids      a list of grids, which stand side by side at one scale
 *     stepped    beside `grids`: they are the steps of a solution, and a page shows this many at a time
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
 *                top-right, bottom-left and bottom-right. A mark is dot, cross, star, disc, ring, or any other text.
 *                The mark link, on a side, is a line across it from centre to centre.
 *     split      a map, for a diagonal from the top left, with the texts `lower` and `upper` on its two sides
 *     region     a number above 0. An outline runs between cells whose regions differ.
 *     input      true if a player writes here, in the scene's first grid. Its text is then what has been entered so
 *                far, and its answer is its text in the scene with the solution.
 *     blockable  true for an input that the player may make a block, as in a diagramless crossword
 *     accepts    in the scene with the solution, a list of other answers that are right too
 *
 * An item
 *     label      such as a clue's number
 *     text
 *     cells      a list of the cells that it is about, in order, as positions from 0 in the scene's first grid
 *
 * An item or a paragraph may have `html` beside `text`: the same words with <b>, <i>, <u>, <s>, <sub>, <sup> and <br>,
 * and with &amp;, &lt; and &gt;. Any other markup in it is shown as text.
 *
 * An answer key is made of those blocks of the scene with the solution that the scene without it does not have.
 *
 * The map `play` is about the board: the first block that has grids. A position counts from 0 through the cells of all
 * those grids, or through the polygons of one that has any. A spot is a position, or a cell's side, such as "12 top".
 *     rules      a line or two for the player
 *     blocks     what a page that plays shows in place of the scene's own blocks, if they will not do
 *     checks     a list of checks. The puzzle is solved when all hold, so the page needs no answer.
 *     saves      the dotted key under which the player's answer is put into the attempt, such as "solution.grid". By
 *                default that attempt is the puzzle without its solution.
 *     entered    for each of the `spots`, what the puzzle's `player` has there, or an empty text
 * It has one of these four controls.
 *     choices    the texts that can be written in each of the `spots`, which must all be filled. The answer is a
 *                picture of the board's texts, with '#' for a block and '.' for none, and spaces if a choice is long.
 *     cycle      the marks that each of the `spots` goes through: shade, line, or one of a cell's marks. Only the first
 *                counts, and the others are the player's notes. The answer is a picture with '#' for a block, and the
 *                `symbols` (".#" by default) for unmarked and marked cells. If there are sides it is in half cells,
 *                with '-' and '|' for the marked ones and '.' for all else; for the mark link it has no rim.
 *     moves      a list of moves. The answer is the names of those that were made, with spaces between them, and may
 *                have no more than `longest`, if that is given. A move and its `back` cancel. The scene with the
 *                solution may have `steps`, a list of the moves that solve it.
 *     pieces     a list of pieces, to be laid on the `holes`. With `snug`, a piece must leave no hole beside it, and
 *                the puzzle is solved when no other fits. The answer is a list of {piece: NAME, cells: [AT...]}.
 *                A `view` says how to draw cells that are not squares in a plane.
 *
 * A move
 *     name, back its name, and that of the move which undoes it, if that may be made too
 *     cycles     lists of positions. The colour and the text of each go to the next, and the last one's to the first.
 *
 * A hole
 *     cell, at   its position, and its coordinates, as [row, column] or [row, column, layer]
 *     kind       a number, for pieces that cannot lie everywhere; 0 by default
 *     form       its position among the view's forms; 0 by default. It takes only a cell of the same form.
 *
 * A piece has a `name` and a `colour`, and
 *     least      how many must be laid; 0 by default
 *     most       how many may be; any number by default
 *     poses      the ways that it can lie. Each has `cells`, a list of coordinates, and may have lists with an item for
 *                each of those: its `forms`, its `texts`, and in `kinds` a list of the kinds of hole that take it. Its
 *                `turn`, `flip`, `roll` and `spin`, where it has them, are the positions in this list of the poses
 *                that those motions lead to.
 *
 * A view draws the pieces, and beside a board of layers the whole. Its lengths are in hundredths of a cell's side.
 *     axes       for the next row, column and layer, how far a cell moves in the picture: [right, down, nearer]
 *     forms      the kinds of cell. Each has the `polygons` and the `nearness` of a white one that lies `at` some
 * place.
 *
 * A check has `spots`, and any of the keys below. A spot's value is the number that is written there, or 1 if it is
 * marked or covered, or else 0. Its text is what is written there, or else its symbol.
 *     least      the least that the values may add up to
 *     most       the most
 *     distinct   true if no two texts may be the same
 *     alike      true if all must be
 *     texts      a list of the texts that they must have
 *     digest     pzl_hash_bytes of all their texts in a row, as 16 hex digits, where `texts` would leak the answer
 *     runs       a list of the lengths of the runs of marked spots, in order
 *     joined     true if the marked cells must hang together by their sides
 *     loop       true if the marked sides must make one loop
 *     islands    a list of [position, size]. Each group of unmarked cells holds one of these, and is of its size. */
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
