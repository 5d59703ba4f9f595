#include "booklet.h"

#include <stdlib.h>
#include <string.h>

#include "cairo_painter.h"
#include "page.h"

static bool add_leaf(pzl_job *job, struct booklet *booklet, const pzl_node *scene, bool is_key)
{
    pzl_buffer *json = pzl_buffer_new(job);
    pzl_append_json(json, scene);
    size_t size = pzl_buffer_length(json) + 1;
    struct leaf *leaf = pzl_out_of_memory(job) ? NULL : malloc(sizeof *leaf + size);
    if (!leaf)
        return false;
    *leaf = (struct leaf){.number = booklet->puzzles, .is_key = is_key};
    memcpy(leaf->json, pzl_buffer_text(json), size);
    if (booklet->last)
        booklet->last->next = leaf;
    else
        booklet->first = leaf;
    booklet->last = leaf;
    return true;
}

pzl_result booklet_add(pzl_job *job, struct booklet *booklet, const struct drawing *drawing)
{
    /* A scene that cannot be read is refused now, while the message can still name its puzzle. */
    if (!scene_read(job, drawing->plain) || (drawing->key && !scene_read(job, drawing->key)))
        return pzl_failure(job);
    fonts_check(job, &booklet->fonts, drawing->solved ? drawing->solved : drawing->plain);
    booklet->puzzles++;
    bool kept =
        add_leaf(job, booklet, drawing->plain, false) && (!drawing->key || add_leaf(job, booklet, drawing->key, true));
    return kept ? PZL_DONE : PZL_NO_MEMORY;
}

struct press {
    struct cairo_painter pdf;
    struct sheet sheet;
    const struct leaf *leaf;
    bool is_booklet, keys_begun;
};

static pzl_result print_leaf(pzl_job *job, size_t index, void *context)
{
    (void)index;
    struct press *press = context;
    const struct leaf *leaf = press->leaf;
    const pzl_node *tree = pzl_put_json(pzl_document(job), "scene", leaf->json, strlen(leaf->json), 0, 0);
    const struct scene *scene = tree ? scene_read(job, tree) : NULL;
    if (!scene)
        return pzl_failure(job);
    press->pdf.painter.job = job;
    press->pdf.painter.language = NULL;
    size_t number = press->is_booklet ? leaf->number : 0;
    if (!leaf->is_key && !press->is_booklet && scene->title)
        cairo_painter_set_title(&press->pdf, scene->title);
    if (leaf->is_key && !press->keys_begun)
        page_begin_keys(&press->sheet, scene, press->is_booklet);
    press->keys_begun = leaf->is_key;
    (leaf->is_key ? page_print_key : page_print_puzzle)(&press->sheet, scene, number);
    return pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_tick(job);
}

/* Each leaf is a task of its own, so that its memory is freed before the next. */
static pzl_result print_leaves(pzl_job *job, const struct booklet *booklet, struct press *press, bool keys)
{
    pzl_result result = PZL_DONE;
    for (press->leaf = booklet->first; press->leaf && result == PZL_DONE; press->leaf = press->leaf->next)
        if (press->leaf->is_key == keys)
            result = pzl_parallel(job, 1, print_leaf, press, NULL);
    return result;
}

pzl_result booklet_print(pzl_job *job, struct booklet *booklet, pzl_buffer *out)
{
    struct press press = {.is_booklet = booklet->puzzles > 1};
    cairo_painter_open(&press.pdf, &booklet->fonts, paper_chosen(job), out);
    press.sheet = sheet_begin(&press.pdf.painter, paper_chosen(job));
    press.sheet.per_page = (size_t)pzl_option_int(job, "per-page", 0);
    pzl_result result = print_leaves(job, booklet, &press, false);
    if (result == PZL_DONE)
        result = print_leaves(job, booklet, &press, true);
    press.pdf.painter.job = job;
    press.pdf.painter.language = NULL;
    sheet_end(&press.sheet);
    pzl_result closed = cairo_painter_close(job, &press.pdf);
    return result == PZL_DONE ? closed : result;
}

void booklet_release(void *booklet)
{
    struct booklet *whole = booklet;
    for (struct leaf *leaf = whole->first, *next = NULL; leaf; leaf = next) {
        next = leaf->next;
        free(leaf);
    }
    fonts_release(&whole->fonts);
}
