#include "page.h"

#include <math.h>

#include "columns.h"
#include "figure.h"
#include "grid_rows.h"
#include "main_grid.h"

enum { BYLINE_SIZE = 10, FOOTER_SIZE = 8, NOTE_GAP = 8, LINE_GAP = 3, PUZZLE_GAP = 26, NARROWEST_COLUMN = 200 };
enum { SMALLEST_TILE = 6, SMALLEST_TYPE = 7 };

/* A puzzle alone is set large. In a booklet, several share a page. */
struct scale {
    double title_size, body_size, square, tile;
};

static const struct scale ALONE = {22, BODY_SIZE, LARGEST_SQUARE, 34};
static const struct scale SHARED = {14, 10, 28, 17};
static const struct scale PART = {13, 9, 42, 26};
static const struct scale NARROW = {10, 9, 22, 12};

struct section {
    const struct scene *scene;
    const char *title;
    struct scale scale;
    const struct block *main_grid; /* the grid that the lists go around, or NULL */
    const struct block *inset;     /* a picture that stands small beside the words, or NULL */
};

/* One grid and then lists, with nothing but text after it. */
static const struct block *find_main_grid(const struct scene *scene)
{
    const struct block *last = NULL;
    for (const struct block *block = scene->blocks; block < scene->blocks + scene->block_count; block++)
        if (block->grid_count > 0)
            last = block;
    bool followed_by_list = last && last + 1 < scene->blocks + scene->block_count && last[1].is_list;
    return followed_by_list && last->grid_count == 1 && !last->heading && !last->grids->caption &&
                   !last->grids->polygons
               ? last
               : NULL;
}

/* Five such fit on a page, as on the sheets of scrambles at a competition. */
static double inset_side(const struct grid *grid)
{
    enum { HEIGHT = 96, SMALLEST_SIDE = 4 };
    return fmin(SHARED.tile, fmax(HEIGHT / grid->height, SMALLEST_SIDE));
}

/* Paragraphs and then one picture that is not written in, if that leaves them most of the width. */
static const struct block *find_inset(const struct sheet *sheet, const struct scene *scene)
{
    if (scene->block_count < 2)
        return NULL;
    const struct block *last = &scene->blocks[scene->block_count - 1];
    for (const struct block *block = scene->blocks; block < last; block++)
        if (block->grid_count > 0 || block->is_list)
            return NULL;
    bool is_plain = last->grid_count == 1 && !last->heading && !last->grids->caption && !last->grids->ruled;
    return is_plain && last->grids->width * inset_side(last->grids) < sheet->width / 2 ? last : NULL;
}

static void print_header(struct sheet *sheet, const struct section *section)
{
    static const struct pen rule = {0.8, BLACK};
    struct flow title = {.painter = sheet->painter};
    struct flow byline = {.painter = sheet->painter, .ink = GREY_INK};
    flow_add_text(&title, section->title, STYLE_BOLD);
    flow_add_text(&byline, section->scene->byline, 0);
    /* A title that needs more than one line is set smaller. */
    flow_set(&title, section->scale.title_size, sheet->width);
    columns_print(sheet, &title, title.line_count > 1 ? fmin(title.size, SHARED.title_size) : title.size, 1,
                  PUZZLE_GAP);
    columns_print(sheet, &byline, BYLINE_SIZE, 1, 0);
    sheet->y += LINE_GAP;
    struct segment line = {{sheet->left, sheet->y}, {sheet->left + sheet->width, sheet->y}};
    if (!sheet->dry)
        sheet->painter->stroke(sheet->painter, &line, 1, rule);
}

/* Prints a paragraph, or all the lists that follow each other, and returns the next block. */
static const struct block *print_prose(struct sheet *sheet, const struct section *section, const struct block *block)
{
    const struct block *end = section->scene->blocks + section->scene->block_count;
    struct flow flow = {.painter = sheet->painter};
    bool lists = block->is_list;
    double gap = block->heading && block > section->scene->blocks ? BLOCK_GAP : NOTE_GAP;
    do
        flow_add_block(&flow, block++);
    while (lists && block < end && block->is_list);
    double size = section->main_grid ? BYLINE_SIZE : section->scale.body_size;
    columns_print(sheet, &flow, size, lists && sheet->width >= 2 * NARROWEST_COLUMN ? 2 : 1, gap);
    return block;
}

static void print_with_inset(struct sheet *sheet, const struct section *section)
{
    const struct grid *grid = section->inset->grids;
    double side = inset_side(grid);
    double width = sheet->width;
    sheet_reserve(sheet, 0, NOTE_GAP + grid->height * side);
    struct point corner = {sheet->left + width - grid->width * side, sheet->y + NOTE_GAP};
    if (!sheet->dry)
        figure_paint(sheet->painter, grid, corner, side);
    size_t page = sheet->page;
    sheet->width = corner.x - sheet->left - BLOCK_GAP;
    for (const struct block *block = section->scene->blocks; block < section->inset;)
        block = print_prose(sheet, section, block);
    sheet->width = width;
    if (sheet->page == page)
        sheet->y = fmax(sheet->y, corner.y + grid->height * side);
}

static void print_section(struct sheet *sheet, const struct section *section)
{
    const struct scene *scene = section->scene;
    const struct block *end = scene->blocks + scene->block_count;
    struct flow footer = {.painter = sheet->painter, .ink = GREY_INK};
    flow_add_text(&footer, scene->footer, 0);
    flow_set(&footer, FOOTER_SIZE, sheet->width);
    print_header(sheet, section);
    /* Later grids are never larger than earlier ones, so that pieces do not dwarf their board. */
    double side = INFINITY;
    const struct block *block = section->inset ? end : scene->blocks;
    if (section->inset)
        print_with_inset(sheet, section);
    while (block < end && block != section->main_grid) {
        if (block->grid_count > 0) {
            side = grid_rows_print(sheet, block,
                                   fmin(side, block->grids->ruled ? section->scale.square : section->scale.tile));
            block++;
        } else {
            block = print_prose(sheet, section, block);
        }
    }
    if (section->main_grid) {
        struct flow lists = {.painter = sheet->painter};
        while (++block < end)
            flow_add_block(&lists, block);
        double reserved = scene->footer ? NOTE_GAP + flow_height(&footer, 0, footer.line_count) + 1 : 0;
        main_grid_print(sheet, section->main_grid->grids, &lists, reserved);
    }
    columns_print(sheet, &footer, FOOTER_SIZE, 1, NOTE_GAP);
}

static bool fits_in_frame(const struct sheet *sheet, const struct section *section)
{
    struct sheet rehearsal = *sheet;
    rehearsal.dry = true;
    print_section(&rehearsal, section);
    return rehearsal.page == sheet->page && rehearsal.frame == sheet->frame;
}

/* Keeps a section in one frame if a new frame, and then smaller cells, can do that. */
static void print_unsplit(struct sheet *sheet, struct section section)
{
    static const double shrinking = 0.9;
    sheet->painter->language = section.scene->language;
    if (sheet->y > sheet->top && !fits_in_frame(sheet, &section))
        sheet_advance(sheet);
    struct section smaller = section;
    while (!section.main_grid && smaller.scale.tile >= SMALLEST_TILE) {
        if (fits_in_frame(sheet, &smaller)) {
            section = smaller;
            break;
        }
        smaller.scale.tile *= shrinking;
        smaller.scale.square *= shrinking;
        if (sheet->frames.down > 1 && smaller.scale.square < SMALLEST_SQUARE)
            smaller.scale.body_size = fmax(SMALLEST_TYPE, smaller.scale.body_size * shrinking);
    }
    print_section(sheet, &section);
}

static const char *numbered_title(pzl_job *job, const struct scene *scene, size_t number)
{
    const char *title = scene->title ? scene->title : "";
    return number ? pzl_format(job, "%zu. %s", number, title) : title;
}

/* The one grid of a scene that has no other and no lists, if it is one to fill in. */
static const struct grid *find_lone_grid(const struct scene *scene)
{
    size_t grids = 0;
    for (const struct block *block = scene->blocks; block < scene->blocks + scene->block_count; block++) {
        if (block->is_list)
            return NULL;
        grids += block->grid_count;
    }
    return grids == 1 && scene_first_grid(scene)->ruled ? scene_first_grid(scene) : NULL;
}

/* Four to a page, or two, if a pencil can still use the squares. */
static size_t fitting_per_page(const struct sheet *sheet, const struct grid *grid)
{
    enum { MOST = 4, ROOM_FOR_WORDS = 80 };
    size_t count = MOST;
    for (; count > 1; count /= 2) {
        struct paper room = sheet_frame_size(sheet, (struct frames){count / 2, 2});
        if (fmin(room.width / grid->width, (room.height - ROOM_FOR_WORDS) / grid->height) >= SMALLEST_SQUARE)
            break;
    }
    return count;
}

/* Goes on to the next of `count` equal parts of a page. */
static void enter_part(struct sheet *sheet, size_t count)
{
    enum { MOST_IN_ONE_COLUMN = 3, MOST_IN_TWO_COLUMNS = 8 };
    size_t across = 1 + (count > MOST_IN_ONE_COLUMN) + (count > MOST_IN_TWO_COLUMNS);
    struct frames frames = {across, (count + across - 1) / across};
    if (frames.across != sheet->frames.across || frames.down != sheet->frames.down || sheet->frame + 1 >= count)
        sheet_turn_page(sheet, frames);
    else
        sheet_advance(sheet);
}

void page_print_puzzle(struct sheet *sheet, const struct scene *scene, size_t number)
{
    struct section section = {scene, numbered_title(sheet->painter->job, scene, number), ALONE, find_main_grid(scene),
                              NULL};
    const struct grid *lone = find_lone_grid(scene);
    size_t parts = sheet->per_page;
    if (!parts && lone)
        parts = fitting_per_page(sheet, lone);
    if (!parts && (section.main_grid || scene->board))
        parts = 1;
    if (number && parts > 1) {
        enter_part(sheet, parts);
        section.scale = PART;
        section.main_grid = NULL;
    } else if (parts || sheet->frames.down > 1) {
        sheet_turn_page(sheet, (struct frames){1, 1});
    }
    if (number && !parts) {
        section.scale = SHARED;
        section.inset = find_inset(sheet, scene);
    }
    print_unsplit(sheet, section);
    if (number && parts)
        sheet->y = sheet->bottom;
}

void page_begin_keys(struct sheet *sheet, const struct scene *first, bool in_booklet)
{
    enum { WIDEST_SMALL_KEY = 16 };
    const struct grid *lone = find_lone_grid(first);
    bool small = lone && lone->width <= WIDEST_SMALL_KEY;
    sheet_turn_page(sheet, (struct frames){in_booklet ? 2 + small : 1, 1});
}

void page_print_key(struct sheet *sheet, const struct scene *key, size_t number)
{
    pzl_job *job = sheet->painter->job;
    const char *title =
        pzl_format(job, "%s: %s", numbered_title(job, key, number), key->korean ? "정답" : "answer key");
    struct scale in_booklet = sheet->width < NARROWEST_COLUMN ? NARROW : SHARED;
    print_unsplit(sheet, (struct section){key, title, number ? in_booklet : ALONE, NULL, NULL});
}
