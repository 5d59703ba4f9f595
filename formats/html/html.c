/* The `html` format: one page that needs nothing else, and that can be played if its scene says how. */
#include <string.h>

#include "assets.h"
#include "game.h"
#include "wording.h"

/* The browser itself then sees to it that the page fetches nothing. */
#define CONTENT_POLICY "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:"

static const struct {
    const char *styles, *scripts[3];
} ASSETS[CONTROLS] = {
    [CONTROL_NONE] = {"", {"", "", ""}},
    [CONTROL_WORDS] = {WORDS_CSS, {GAME_JS, WORDS_JS, ""}},
    [CONTROL_CHOICES] = {TILES_CSS, {GAME_JS, TILES_JS, MARKS_JS}},
    [CONTROL_CYCLE] = {TILES_CSS, {GAME_JS, TILES_JS, MARKS_JS}},
    [CONTROL_MOVES] = {TILES_CSS, {GAME_JS, TILES_JS, MOVES_JS}},
    [CONTROL_PIECES] = {TILES_CSS, {GAME_JS, TILES_JS, PIECES_JS}},
};

static void append_head(const struct page *page, enum control control)
{
    const struct scene *scene = page->scene;
    pzl_buffer *out = page->out;
    append_between(out, "<!DOCTYPE html>\n<html lang=\"", scene->language ? scene->language : "en", "\">\n");
    pzl_append_text(out, "<head>\n<meta charset=\"utf-8\">\n"
                         "<meta http-equiv=\"Content-Security-Policy\" content=\"" CONTENT_POLICY "\">\n"
                         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1, "
                         "interactive-widget=resizes-content\">\n"
                         "<link rel=\"icon\" href=\"data:,\">\n");
    append_between(out, "<title>", scene->title, "</title>\n");
    pzl_print(out, "<style>\n%s%s</style>\n</head>\n<body", PAGE_CSS, ASSETS[control].styles);
    pzl_node *phrases = pzl_document(page->job);
    phrases_put(phrases, scene->korean);
    append_json_attribute(page, "data-phrases", phrases);
    pzl_append_text(out, ">\n<header>\n");
    append_between(out, "<h1 dir=\"auto\">", scene->title, "</h1>\n");
    append_between(out, "<p dir=\"auto\">", scene->byline, "</p>\n");
    pzl_append_text(out, "</header>\n");
}

static bool repeats_rules(const struct block *block, const struct game *game)
{
    const char *rules = pzl_text(pzl_get(game->play, "rules"));
    const char *text = !block->is_list && block->item_count > 0 ? block->items->spans->text : NULL;
    return rules && text && strcmp(rules, text) == 0;
}

/* The blocks after a grid of words stand beside it on a wide screen. */
static void append_blocks(const struct page *page, const struct game *game)
{
    const struct scene *scene = page->scene;
    bool is_spread = game->control == CONTROL_WORDS;
    for (const struct block *block = scene->blocks; block < scene->blocks + scene->block_count; block++) {
        if (repeats_rules(block, game))
            continue;
        if (block != game->board || (is_spread && block->grid_count > 1))
            append_block(page, block);
        else
            append_between(page->out, "<h2 dir=\"auto\">", block->heading, "</h2>\n");
        if (block != game->board)
            continue;
        pzl_append_text(page->out, is_spread ? "<div class=\"spread\">\n" : "");
        append_game(page, game);
        pzl_append_text(page->out, is_spread ? "<div id=\"lists\">\n" : "");
    }
    pzl_append_text(page->out, is_spread ? "</div>\n</div>\n" : "");
}

static void append_key(const struct page *page, const struct scene *key)
{
    bool shown = pzl_option_given(page->job, "solution");
    pzl_print(page->out,
              "<p><button type=\"button\" id=\"solution\" aria-controls=\"key\" aria-expanded=\"%s\">%s</button></p>\n"
              "<div id=\"key\"%s>\n",
              shown ? "true" : "false", phrase("solution", key->korean), shown ? "" : " hidden");
    /* Nothing in a key is played in, not even a cell whose answer is unknown. */
    struct scene still = *key;
    still.board = NULL;
    append_blocks(&(struct page){page->job, page->out, &still}, &(struct game){0});
    pzl_append_text(page->out, "</div>\n");
}

/* A player's marks must not be part of the picture, where they could not be changed. */
static pzl_result lift_marks(pzl_job *job, const pzl_node *puzzle, struct drawing *drawing)
{
    const pzl_node *entered = pzl_find(drawing->plain, "play.entered");
    if (!entered)
        return PZL_DONE;
    pzl_node *bare = pzl_clone(job, puzzle);
    pzl_remove(bare, "player");
    drawing->plain = pzl_document(job);
    pzl_result result = pzl_out_of_memory(job) ? PZL_NO_MEMORY : pzl_scene(job, bare, false, drawing->plain);
    pzl_put_copy(pzl_get(drawing->plain, "play"), "entered", entered);
    return result;
}

static pzl_result write_html(pzl_job *job, const pzl_node *puzzle, pzl_buffer *out)
{
    puzzle = without_progress(job, puzzle);
    if (!puzzle)
        return PZL_NO_MEMORY;
    struct drawing drawing;
    pzl_result result = drawing_make(job, puzzle, !pzl_option_given(job, "no-solution"), &drawing);
    if (result == PZL_DONE)
        result = lift_marks(job, puzzle, &drawing);
    if (result != PZL_DONE)
        return result;
    drawing_ensure_title(job, puzzle, &drawing);
    drawing_drop_progress(job, &drawing);
    struct game game;
    result = game_prepare(job, puzzle, &drawing, &game);
    const struct scene *key = result == PZL_DONE ? scene_read(job, drawing.key) : NULL;
    if (!key)
        return pzl_failure(job);

    struct page page = {job, out, game.scene};
    append_head(&page, game.control);
    pzl_append_text(out, "<main>\n");
    append_blocks(&page, &game);
    if (drawing.key)
        append_key(&page, key);
    pzl_append_text(out, "</main>\n");
    append_between(out, "<footer dir=\"auto\">", game.scene->footer, "</footer>\n");
    const char *const *scripts = ASSETS[game.control].scripts;
    pzl_print(out, "<script type=\"module\">\n%s%s%s%s</script>\n", PAGE_JS, scripts[0], scripts[1], scripts[2]);
    pzl_append_text(out, "</body>\n</html>\n");
    return PZL_DONE;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec codec = {.size = sizeof codec, .suffixes = "html htm", .write = write_html};
    static const pzl_option options[] = {PROGRESS_OPTION, {0}};
    static const pzl_export exports[] = {
        PZL_EXPORT(.interface = PZL_CODEC, .name = "html", .summary = "one page to mail, which plays in any browser",
                   .options = options, .table = &codec),
        {0},
    };
    return exports;
}
