#include "draw.h"

#include "worksheet.h"

#include <string.h>
#include <strings.h>

enum { PLAIN_SHADE = 0xD7D7D7 };

/* Lighter than any pencil, and kind to a photocopier. */
#define ENCLOSED_SQUARE "#c8c8c8"

struct wording {
    const char *language;
    const char *title; /* for a puzzle that has none */
    const char *directions[CROSSWORD_DIRECTIONS];
    const char *edited_by; /* a format for the editor's name */
    const char *explanations;
    const char *sheet_title, *name, *date, *word_bank, *answer_key, *version, *seed;
};

static const struct wording ENGLISH = {"en",   NULL,   {"Across", "Down"}, "Edited by %s", "Explanations", "Crossword",
                                       "Name", "Date", "Word bank",        "answer key",   "Version",      "Seed"};
static const struct wording KOREAN = {"ko",   "낱말 퍼즐", {"가로", "세로"}, "%s 엮음", "풀이",   "낱말 퍼즐",
                                      "이름", "날짜",      "보기",           "정답",    "문제지", "시드"};

struct artist {
    const struct crossword *puzzle;
    const struct wording *wording;
    bool solution;
    bool white; /* blocks are left out */
    pzl_node *blocks;
};

static bool has_hangul(const char *text)
{
    enum { FIRST_SYLLABLE = 0xAC00, LAST_SYLLABLE = 0xD7A3 };
    uint32_t code_point = 0;
    while (text && *text && (code_point < FIRST_SYLLABLE || code_point > LAST_SYLLABLE))
        text += pzl_code_point(text, &code_point);
    return code_point >= FIRST_SYLLABLE && code_point <= LAST_SYLLABLE;
}

/* Most files do not say. The clues decide then, as they are what is read, and are still there without the answers. */
static bool is_korean(const struct crossword *puzzle)
{
    const char *language = puzzle->fields[CROSSWORD_LANGUAGE].plain;
    if (language)
        return strcspn(language, "-_") == 2 && strncasecmp(language, "ko", 2) == 0;
    size_t clues = 0;
    size_t in_hangul = 0;
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++) {
        for (size_t i = 0; i < list->count; i++) {
            clues += !crossword_is_blank(list->clues[i].text.plain);
            in_hangul += has_hangul(list->clues[i].text.plain);
        }
    }
    for (size_t i = 0; clues == 0 && i < puzzle->area; i++)
        in_hangul += has_hangul(puzzle->cells[i].answer);
    return 2 * in_hangul > clues;
}

/* ---- The grid ---- */

static bool is_disguised(const struct artist *artist, const struct crossword_cell *cell)
{
    return !artist->solution && cell->kind != CROSSWORD_VOID && (artist->puzzle->diagramless || cell->diagramless);
}

static void put_letters(const struct artist *artist, const struct crossword_cell *cell, pzl_node *map)
{
    const char *fixed = artist->solution && cell->answer ? cell->answer : cell->given;
    pzl_put_text(map, "text", fixed ? fixed : cell->player);
    if (!fixed)
        pzl_put_bool(map, "input", true);
    if (!fixed && is_disguised(artist, cell))
        pzl_put_bool(map, "blockable", true);
    if (!artist->solution || !cell->alternatives)
        return;
    pzl_node *accepts = pzl_put_list(map, "accepts");
    for (size_t i = 0; i < cell->alternatives->count; i++)
        pzl_put_text(accepts, NULL, cell->alternatives->items[i]);
}

static void put_bars(unsigned bars, pzl_node *map)
{
    static const char *const sides[] = {"top", "right", "bottom", "left"};
    pzl_node *list = bars ? pzl_put_list(map, "bars") : NULL;
    for (size_t side = 0; side < sizeof sides / sizeof *sides; side++)
        if (bars & CROSSWORD_TOP << side)
            pzl_put_text(list, NULL, sides[side]);
}

static void draw_cell(const struct artist *artist, const struct crossword_cell *cell, pzl_node *map)
{
    bool disguised = is_disguised(artist, cell);
    if (cell->kind == CROSSWORD_VOID) {
        pzl_put_bool(map, "void", true);
        return;
    }
    if (cell->kind == CROSSWORD_BLOCK && !disguised)
        pzl_put_bool(map, "block", true);
    else
        put_letters(artist, cell, map);
    if (!disguised) {
        pzl_put_text(map, "label", cell->number);
        put_bars(cell->bars, map);
    }
    if (cell->circle)
        pzl_put_bool(map, "circle", true);
    uint32_t shade = PLAIN_SHADE;
    if (cell->shade && (crossword_colour_parse(cell->shade, &shade) || cell->kind == CROSSWORD_OPEN))
        pzl_put_format(map, "colour", "#%06x", (unsigned)shade);
}

/* With lines on all four sides, an unused square would look like one to write in. */
static bool is_enclosed(const struct crossword *puzzle, size_t index)
{
    size_t row = index / puzzle->columns;
    size_t column = index % puzzle->columns;
    const struct crossword_cell *cell = &puzzle->cells[index];
    return row > 0 && row + 1 < puzzle->rows && column > 0 && column + 1 < puzzle->columns &&
           cell[-1].kind == CROSSWORD_OPEN && cell[1].kind == CROSSWORD_OPEN &&
           (cell - puzzle->columns)->kind == CROSSWORD_OPEN && (cell + puzzle->columns)->kind == CROSSWORD_OPEN;
}

static void draw_unused(const struct crossword *puzzle, size_t index, pzl_node *map)
{
    bool enclosed = is_enclosed(puzzle, index);
    pzl_put_bool(map, enclosed ? "block" : "void", true);
    pzl_put_text(map, "colour", enclosed ? ENCLOSED_SQUARE : NULL);
}

static void draw_grid(const struct artist *artist)
{
    const struct crossword *puzzle = artist->puzzle;
    pzl_node *grid = pzl_put_map(pzl_put_list(pzl_put_map(artist->blocks, NULL), "grids"), NULL);
    pzl_put_int(grid, "columns", (int64_t)puzzle->columns);
    pzl_put_bool(grid, "ruled", true);
    pzl_node *cells = pzl_put_list(grid, "cells");
    for (size_t i = 0; i < puzzle->area; i++) {
        if (artist->white && puzzle->cells[i].kind == CROSSWORD_BLOCK)
            draw_unused(puzzle, i, pzl_put_map(cells, NULL));
        else
            draw_cell(artist, &puzzle->cells[i], pzl_put_map(cells, NULL));
    }
}

/* ---- The clues ---- */

static const char *list_heading(const struct artist *artist, size_t which)
{
    const struct crossword_list *list = &artist->puzzle->lists[which];
    if (!crossword_is_blank(list->heading))
        return list->heading;
    return which < CROSSWORD_DIRECTIONS ? artist->wording->directions[which] : list->name;
}

/* A linked clue is printed as "5, 12", or as "5, 12 Down" where it runs on into another list. */
static const char *clue_label(const struct artist *artist, size_t which, const struct crossword_clue *clue)
{
    const char *label = clue->label ? clue->label : clue->number;
    for (size_t i = 0; label && !clue->label && i < clue->continued_count; i++) {
        const struct crossword_reference *next = &clue->continued[i];
        label = pzl_format(artist->puzzle->job, "%s, %s", label, next->number);
        if (next->direction != which)
            label = pzl_format(artist->puzzle->job, "%s %s", label, list_heading(artist, next->direction));
    }
    return label;
}

static void draw_clue(const struct artist *artist, size_t which, const struct crossword_clue *clue, pzl_node *item)
{
    const struct crossword *puzzle = artist->puzzle;
    pzl_job *job = puzzle->job;
    const char *text = clue->text.plain ? crossword_unstyled(job, clue->text) : "";
    bool counted = crossword_is_blank(clue->enumeration) || crossword_trailing_enumeration(job, text, NULL);
    const char *lengths = counted ? "" : pzl_format(job, "%s(%s)", *text ? " " : "", clue->enumeration);
    pzl_put_text(item, "label", clue_label(artist, which, clue));
    pzl_put_format(item, "text", "%s%s", text, lengths);
    if (clue->text.html) {
        pzl_buffer *html = pzl_buffer_new(job);
        crossword_append_html(html, clue->text);
        crossword_append_html(html, (struct crossword_text){.plain = lengths});
        pzl_put_text(item, "html", pzl_buffer_text(html));
    }
    pzl_node *cells = clue->path_length && !puzzle->diagramless ? pzl_put_list(item, "cells") : NULL;
    for (size_t i = 0; cells && i < clue->path_length; i++)
        pzl_put_int(cells, NULL, (int64_t)clue->path[i]);
}

static pzl_node *add_list(const struct artist *artist, const char *heading)
{
    pzl_node *block = pzl_put_map(artist->blocks, NULL);
    pzl_put_text(block, "heading", heading);
    return pzl_put_list(block, "items");
}

static void draw_clues(const struct artist *artist)
{
    const struct crossword *puzzle = artist->puzzle;
    for (size_t which = 0; which < puzzle->list_count; which++) {
        const struct crossword_list *list = &puzzle->lists[which];
        pzl_node *items = list->count ? add_list(artist, list_heading(artist, which)) : NULL;
        for (size_t i = 0; i < list->count; i++)
            draw_clue(artist, which, &list->clues[i], pzl_put_map(items, NULL));
    }
}

static void draw_annotations(const struct artist *artist, size_t which)
{
    const struct crossword *puzzle = artist->puzzle;
    const struct crossword_list *list = &puzzle->lists[which];
    pzl_node *items = NULL;
    for (const struct crossword_clue *clue = list->clues; list->count && clue < list->clues + list->count; clue++) {
        if (crossword_is_blank(clue->annotation))
            continue;
        if (!items)
            items = add_list(
                artist, pzl_format(puzzle->job, "%s: %s", artist->wording->explanations, list_heading(artist, which)));
        pzl_node *item = pzl_put_map(items, NULL);
        pzl_put_text(item, "label", clue_label(artist, which, clue));
        pzl_put_text(item, "text", clue->annotation);
    }
}

/* ---- Around them ---- */

static void draw_paragraph(const struct artist *artist, enum crossword_field field)
{
    struct crossword_text text = artist->puzzle->fields[field];
    pzl_node *block = text.plain ? pzl_put_map(artist->blocks, NULL) : NULL;
    pzl_put_text(block, "text", crossword_unstyled(artist->puzzle->job, text));
    pzl_put_text(block, "html", text.html);
}

/* Those of the parts that are there. */
static const char *joined(pzl_job *job, const char *const *parts, size_t count)
{
    pzl_buffer *line = pzl_buffer_new(job);
    for (size_t i = 0; i < count; i++)
        if (!crossword_is_blank(parts[i]))
            pzl_print(line, "%s%s", pzl_buffer_length(line) ? " · " : "", parts[i]);
    return pzl_buffer_text(line);
}

static void put_byline(const struct artist *artist, pzl_node *scene)
{
    const struct crossword *puzzle = artist->puzzle;
    const char *editor = puzzle->fields[CROSSWORD_EDITOR].plain;
    const char *parts[] = {puzzle->fields[CROSSWORD_AUTHOR].plain,
                           editor ? pzl_format(puzzle->job, artist->wording->edited_by, editor) : NULL,
                           puzzle->fields[CROSSWORD_DATE].plain};
    pzl_put_text(scene, "byline", joined(puzzle->job, parts, sizeof parts / sizeof *parts));
}

/* What `verify --key` needs of an attempt: the pattern, as far as the solver was shown it. */
static void put_attempt(const struct artist *artist, pzl_node *scene)
{
    const struct crossword *puzzle = artist->puzzle;
    pzl_buffer *pattern = pzl_buffer_new(puzzle->job);
    for (size_t i = 0; i < puzzle->area; i++) {
        static const char marks[] = {[CROSSWORD_OPEN] = '.', [CROSSWORD_BLOCK] = '#', [CROSSWORD_VOID] = '_'};
        const struct crossword_cell *cell = &puzzle->cells[i];
        pzl_append(pattern, &marks[is_disguised(artist, cell) ? CROSSWORD_OPEN : cell->kind], 1);
        if ((i + 1) % puzzle->columns == 0)
            pzl_append_text(pattern, "\n");
    }
    pzl_node *attempt = pzl_put_map(scene, "attempt");
    pzl_put_text(attempt, "type", "crossword");
    pzl_put_text(attempt, "title", puzzle->fields[CROSSWORD_TITLE].plain);
    pzl_put_copy(attempt, "id", pzl_get(puzzle->node, "id"));
    pzl_put_copy(attempt, "pupil", pzl_get(puzzle->node, "pupil"));
    pzl_put_text(attempt, "grid", pzl_buffer_text(pattern));
}

/* A grid whose only letters are the given ones has had its answers stripped. */
static bool has_solution(const struct crossword *puzzle)
{
    for (size_t i = 0; i < puzzle->area; i++)
        if (puzzle->cells[i].answer && !crossword_same_text(puzzle->cells[i].answer, puzzle->cells[i].given))
            return true;
    return false;
}

/* ---- A worksheet ---- */

static const char *text_at(const struct artist *artist, const char *path)
{
    return pzl_text(pzl_find(artist->puzzle->node, path));
}

/* The answer key takes nothing from a scene but its title and its grid, so that is where it names the pupil. */
static void put_title(const struct artist *artist, bool key_only, pzl_node *scene)
{
    const struct crossword *puzzle = artist->puzzle;
    const char *title = puzzle->fields[CROSSWORD_TITLE].plain;
    const char *pupil = text_at(artist, "pupil");
    if (!title)
        title = is_worksheet(puzzle) || key_only ? artist->wording->sheet_title : artist->wording->title;
    if (title && pupil && artist->solution)
        title = pzl_format(puzzle->job, "%s (%s)", title, pupil);
    if (key_only)
        title = pzl_format(puzzle->job, "%s: %s", title, artist->wording->answer_key);
    pzl_put_text(scene, "title", title);
}

static void draw_name_line(const struct artist *artist)
{
    const char *pupil = text_at(artist, "pupil");
    pzl_put_format(pzl_put_map(artist->blocks, NULL), "text", "%s: %s\u2003\u2003\u2003%s: __________________",
                   artist->wording->name, pupil ? pupil : "______________________________", artist->wording->date);
}

static void draw_word_bank(const struct artist *artist)
{
    const pzl_node *bank = word_bank(artist->puzzle);
    pzl_buffer *words = pzl_buffer_new(artist->puzzle->job);
    for (size_t i = 0; i < pzl_count(bank); i++)
        if (pzl_text(pzl_item(bank, i)))
            pzl_print(words, "%s%s", i ? ", " : "", pzl_text(pzl_item(bank, i)));
    pzl_node *block = bank ? pzl_put_map(artist->blocks, NULL) : NULL;
    pzl_put_text(block, "heading", artist->wording->word_bank);
    pzl_put_text(block, "text", pzl_buffer_text(words));
}

/* With the seed, the same command makes the key of a sheet whose file is lost or never had the answers. */
static void put_footer(const struct artist *artist, pzl_node *scene)
{
    const struct crossword *puzzle = artist->puzzle;
    const char *id = text_at(artist, "pupil") ? text_at(artist, "id") : NULL;
    const char *seed = is_worksheet(puzzle) || !has_solution(puzzle) ? text_at(artist, "generated.seed") : NULL;
    const char *parts[] = {puzzle->fields[CROSSWORD_COPYRIGHT].plain,
                           id ? pzl_format(puzzle->job, "%s %s", artist->wording->version, id) : NULL,
                           seed ? pzl_format(puzzle->job, "%s %s", artist->wording->seed, seed) : NULL};
    if (id || seed)
        pzl_put_text(scene, "footer", joined(puzzle->job, parts, sizeof parts / sizeof *parts));
}

static pzl_result draw_key_only(struct artist *artist, pzl_node *scene)
{
    pzl_job *job = artist->puzzle->job;
    if (pzl_option_given(job, "solution") || pzl_option_given(job, "no-solution"))
        return pzl_usage(job, "--key-only goes with neither --solution nor --no-solution");
    if (!has_solution(artist->puzzle))
        return pzl_error(job, NULL, "malformed", "the puzzle has no answers, so it has no key");
    artist->solution = true;
    put_title(artist, true, scene);
    draw_grid(artist);
    return PZL_DONE;
}

pzl_result crossword_draw(pzl_job *job, const pzl_node *document, bool solution, pzl_node *scene)
{
    const struct crossword *puzzle = crossword_read(job, document);
    if (!puzzle)
        return pzl_failure(job);
    struct artist artist = {puzzle, is_korean(puzzle) ? &KOREAN : &ENGLISH, solution && has_solution(puzzle),
                            has_white_background(puzzle), pzl_put_list(scene, "blocks")};
    if (!puzzle->fields[CROSSWORD_LANGUAGE].plain)
        pzl_put_text(scene, "language", artist.wording->language);
    /* The notes may be styled, so they are a paragraph. */
    pzl_put_text(scene, "notes", "");
    put_footer(&artist, scene);
    if (pzl_option_given(job, "key-only"))
        return draw_key_only(&artist, scene);
    put_title(&artist, false, scene);
    put_byline(&artist, scene);
    put_attempt(&artist, scene);
    pzl_put_text(pzl_put_map(scene, "play"), "rules",
                 artist.wording == &KOREAN ? "문제의 답을 한 칸에 한 글자씩 쓰세요."
                                           : "Write the answer to each clue, a letter in each square.");
    if (is_worksheet(puzzle))
        draw_name_line(&artist);
    draw_paragraph(&artist, CROSSWORD_INTRO);
    draw_paragraph(&artist, CROSSWORD_NOTES);
    draw_grid(&artist);
    draw_clues(&artist);
    draw_word_bank(&artist);
    for (size_t which = 0; artist.solution && which < puzzle->list_count; which++)
        draw_annotations(&artist, which);
    if (artist.solution)
        draw_paragraph(&artist, CROSSWORD_EXPLANATION);
    return PZL_DONE;
}
