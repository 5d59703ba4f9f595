#include "controls.h"

#include "wording.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A button's id is the name of its phrase. */
static void append_buttons(const struct page *page, const char *const *names)
{
    for (; *names; names++)
        pzl_print(page->out, "<button type=\"button\" id=\"%s\">%s</button>\n", *names,
                  phrase(*names, page->scene->korean));
}

static void append_field(const struct page *page, const char *name, const char *value)
{
    const char *label = phrase(name, page->scene->korean);
    pzl_print(page->out,
              "<input id=\"%s\" type=\"text\" aria-label=\"%s\" placeholder=\"%s\" autocomplete=\"off\" "
              "spellcheck=\"false\"",
              name, label, label);
    append_between(page->out, " value=\"", value, "\"");
    pzl_append_text(page->out, ">\n");
}

static bool has_blockable(const struct grid *grid)
{
    for (size_t i = 0; i < grid->rows * grid->columns; i++)
        if (grid->cells[i].blockable)
            return true;
    return false;
}

/* The buttons of one kind of game. */
static void append_tools(const struct page *page, const struct game *game)
{
    pzl_append_text(page->out, "<div class=\"controls\" id=\"tools\">\n");
    switch (game->control) {
    case CONTROL_WORDS:
        if (game->answers)
            append_buttons(page, NAMES("check", "revealSquare", "revealEntry", "revealAll"));
        append_buttons(page, NAMES("rebus", has_blockable(page->scene->board) ? "makeBlock" : NULL));
        break;
    case CONTROL_CHOICES:
        append_buttons(page, NAMES("erase", "notes"));
        break;
    case CONTROL_MOVES:
        pzl_append_text(page->out, "<div id=\"stepper\"></div>\n<div id=\"moves\"></div>\n");
        append_field(page, "sequence", NULL);
        append_buttons(page, NAMES(pzl_count(pzl_get(game->play, "steps")) > 0 ? "stepThrough" : NULL));
        break;
    case CONTROL_PIECES:
        pzl_print(page->out, "<div id=\"tray\" role=\"group\" aria-label=\"%s\"></div>\n",
                  phrase("tray", page->scene->korean));
        append_buttons(page, NAMES("turn", "flip", "roll", "spin"));
        break;
    default:
        break;
    }
    pzl_append_text(page->out, "</div>\n");
}

void append_controls(const struct page *page, const struct game *game)
{
    static const char *const helps[CONTROLS] = {[CONTROL_WORDS] = "wordsHelp",
                                                [CONTROL_CHOICES] = "choicesHelp",
                                                [CONTROL_CYCLE] = "cycleHelp",
                                                [CONTROL_MOVES] = "movesHelp",
                                                [CONTROL_PIECES] = "piecesHelp"};
    bool korean = page->scene->korean;
    pzl_buffer *out = page->out;
    pzl_append_text(out, "<p id=\"status\" role=\"status\"></p>\n<div id=\"panel\">\n");
    append_tools(page, game);
    pzl_append_text(out, "<div class=\"controls\">\n");
    append_buttons(page, NAMES("undo", "redo", "clear"));
    if (game->attempt) {
        pzl_append_text(out, "</div>\n<div class=\"controls\">\n");
        append_field(page, "name", pzl_text(pzl_get(game->attempt, "pupil")));
        append_buttons(page, NAMES("save", "afresh"));
    }
    pzl_append_text(out, game->control == CONTROL_MOVES ? "</div>\n<p id=\"made\"></p>\n" : "</div>\n");
    pzl_print(out, "<p id=\"help\">%s</p>\n</div>\n<noscript><p>%s</p></noscript>\n",
              phrase(helps[game->control], korean), phrase("noScript", korean));
    pzl_print(out,
              "<dialog id=\"whose\" aria-labelledby=\"begun\"><p id=\"begun\">%s</p>\n"
              "<button type=\"button\" value=\"mine\">%s</button>\n"
              "<button type=\"button\" value=\"afresh\">%s</button></dialog>\n",
              phrase("whose", korean), phrase("mine", korean), phrase("notMine", korean));
    pzl_append_text(out, "<p id=\"speech\" aria-live=\"polite\"></p>\n");
}
