/* Fitting a puzzle to a format: the reports, the metadata and the unknown keys. */
#include "keys.h"
#include "losses.h"

#include <pzl/kits/crossword.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { PLACES_NAMED = 6, MESSAGE_SIZE = 600, KEYS_NAMED = 32 };

void crossword_lose(const struct crossword *puzzle, const struct crossword_format *format, const char *what, ...)
{
    char message[MESSAGE_SIZE];
    va_list values;
    va_start(values, what);
    vsnprintf(message, sizeof message, what, values);
    va_end(values);
    pzl_warn(puzzle->job, NULL, "lossy", "%s cannot hold %s", format->name, message);
}

pzl_result crossword_refuse(const struct crossword *puzzle, const struct crossword_format *format, const char *what,
                            ...)
{
    char message[MESSAGE_SIZE];
    va_list values;
    va_start(values, what);
    vsnprintf(message, sizeof message, what, values);
    va_end(values);
    /* Not `lossy`, which can be ignored. */
    return pzl_error(puzzle->job, NULL, "unwritable", "%s cannot hold %s", format->name, message);
}

void crossword_warn_of_styles(pzl_job *job, size_t line, size_t column)
{
    pzl_report(job, PZL_FINDING(.severity = PZL_WARNING, .code = "lossy", .line = line, .column = column),
               "markup such as a link, a picture or a colour is left out of this text");
}

struct crossword_text crossword_take_html(pzl_job *job, const char *html, size_t line, size_t column)
{
    /* Nearly every clue is its own plain text, and needs no copy. */
    const char *start = html ? html + (*html == ' ') : "";
    size_t length = strcspn(start, "<&\r");
    if ((unsigned char)*start > ' ' && !start[length] && (unsigned char)start[length - 1] > ' ')
        return (struct crossword_text){.plain = start};
    bool dropped = false;
    struct crossword_text text = crossword_from_html(job, html, &dropped);
    if (dropped)
        crossword_warn_of_styles(job, line, column);
    return text;
}

/* Counts a place, and says whether it is one of those to name. */
static bool add_place(const struct crossword *puzzle, struct loss *loss)
{
    if (loss->count == 0) {
        loss->places = pzl_buffer_new(puzzle->job);
        loss->first = (pzl_finding){.size = sizeof(pzl_finding)};
    } else if (loss->count < PLACES_NAMED) {
        pzl_append_text(loss->places, "; ");
    }
    return loss->count++ < PLACES_NAMED;
}

void crossword_loss_at_cell(const struct crossword *puzzle, struct loss *loss, size_t index)
{
    if (add_place(puzzle, loss))
        pzl_append_text(loss->places, crossword_cell_name(puzzle, index));
    if (loss->count == 1) {
        loss->first.node = puzzle->cells[index].node;
        loss->first.axes = 2;
        loss->first.at[0] = (int64_t)(index / puzzle->columns);
        loss->first.at[1] = (int64_t)(index % puzzle->columns);
    }
}

void crossword_loss_at_entry(const struct crossword *puzzle, struct loss *loss, const struct crossword_entry *entry)
{
    if (add_place(puzzle, loss))
        pzl_append_text(loss->places, crossword_entry_name(puzzle, entry));
    if (loss->count == 1)
        loss->first.entry = crossword_entry_name(puzzle, entry);
}

void crossword_loss_at_clue(const struct crossword *puzzle, struct loss *loss, const struct crossword_list *list,
                            const struct crossword_clue *clue)
{
    if (add_place(puzzle, loss))
        pzl_append_text(loss->places, crossword_clue_name(puzzle, list, clue));
    if (loss->count == 1) {
        loss->first.entry = crossword_clue_name(puzzle, list, clue);
        loss->first.line = clue->line;
        loss->first.column = clue->column;
    }
}

static pzl_result report(const struct crossword *puzzle, const struct crossword_format *format, struct loss *loss,
                         const char *what, const char *outcome)
{
    if (loss->count == 0)
        return PZL_DONE;
    if (loss->count > PLACES_NAMED)
        pzl_print(loss->places, "; and %zu more", loss->count - PLACES_NAMED);
    return pzl_report(puzzle->job, &loss->first, "%s cannot hold %s (%s)%s%s", format->name, what,
                      pzl_buffer_text(loss->places), outcome ? ": " : "", outcome ? outcome : "");
}

void crossword_loss_report(const struct crossword *puzzle, const struct crossword_format *format, struct loss *loss,
                           const char *what, const char *outcome)
{
    loss->first.severity = PZL_WARNING;
    loss->first.code = "lossy";
    report(puzzle, format, loss, what, outcome);
}

pzl_result crossword_loss_refuse(const struct crossword *puzzle, const struct crossword_format *format,
                                 struct loss *loss, const char *what)
{
    loss->first.severity = PZL_ERROR;
    loss->first.code = "unwritable";
    return report(puzzle, format, loss, what, "it would be a different puzzle");
}

static void fit_fields(struct crossword *puzzle, const struct crossword_format *format)
{
    for (enum crossword_field field = 0; field < CROSSWORD_FIELDS; field++) {
        struct crossword_text *text = &puzzle->fields[field];
        if (!(format->fields & CROSSWORD_FIELD(field))) {
            if (!crossword_is_blank(text->plain))
                crossword_lose(puzzle, format, "the %s", crossword_field_name(field));
            *text = (struct crossword_text){0};
        } else if (text->html && !(format->holds & CROSSWORD_HOLDS_STYLED_FIELDS)) {
            crossword_lose(puzzle, format, "the styling of the %s", crossword_field_name(field));
            *text = (struct crossword_text){.plain = crossword_unstyled(puzzle->job, *text)};
        }
    }
}

static void fit_flag(const struct crossword *puzzle, const struct crossword_format *format, bool *flag,
                     enum crossword_feature feature, const char *what)
{
    if (*flag && !(format->holds & feature)) {
        crossword_lose(puzzle, format, "%s", what);
        *flag = false;
    }
}

/* The keys of cells or clues that are lost, each with its places. The last stands for all that found no room. */
struct lost_keys {
    struct {
        const char *owner, *key;
        struct loss loss;
    } items[KEYS_NAMED];
    size_t count;
};

static struct loss *loss_of_key(struct lost_keys *lost, const char *owner, const char *key)
{
    size_t i = 0;
    while (i < lost->count &&
           !(crossword_same_text(lost->items[i].owner, owner) && crossword_same_text(lost->items[i].key, key)))
        i++;
    if (i >= KEYS_NAMED - 1) {
        i = KEYS_NAMED - 1;
        owner = key = NULL;
    }
    if (i == lost->count) {
        lost->items[i].owner = owner;
        lost->items[i].key = key;
        lost->items[i].loss = (struct loss){0};
        lost->count++;
    }
    return &lost->items[i].loss;
}

static const char *key_name(pzl_job *job, const char *owner, const char *key)
{
    if (!key)
        return "further keys";
    return owner ? pzl_format(job, "%s's `%s`", owner, key) : pzl_format(job, "the key `%s`", key);
}

/* Where in the puzzle a map is: at a cell, at a clue, or else at the root. */
struct key_place {
    const struct crossword_cell *cell;
    const struct crossword_list *list;
    const struct crossword_clue *clue;
};

static void lose_key(const struct crossword *puzzle, const struct crossword_format *format, struct lost_keys *lost,
                     struct key_place place, const char *owner, const char *key)
{
    if (place.cell)
        crossword_loss_at_cell(puzzle, loss_of_key(lost, owner, key), place.cell - puzzle->cells);
    else if (place.clue)
        crossword_loss_at_clue(puzzle, loss_of_key(lost, owner, key), place.list, place.clue);
    else
        crossword_lose(puzzle, format, "%s", key_name(puzzle->job, owner, key));
}

/* The names of the maps in which a format gathers its keys would tell the user nothing. */
static void lose_kept(const struct crossword *puzzle, const struct crossword_format *format, struct lost_keys *lost,
                      struct key_place place, const char *owner, const char *key, const pzl_node *value)
{
    bool gathers = crossword_is_key(CROSSWORD_CONTENT_KEY " " CROSSWORD_SECRET_KEY, key);
    if (!gathers || pzl_kind_of(value) != PZL_MAP)
        lose_key(puzzle, format, lost, place, owner, key);
    for (size_t i = 0; gathers && pzl_key(value, i); i++)
        lose_kept(puzzle, format, lost, place, owner, pzl_key(value, i), pzl_item(value, i));
}

static void lose_unknown(const struct crossword *puzzle, const struct crossword_format *format, struct lost_keys *lost,
                         struct key_place place, const pzl_node *map, const char *known)
{
    for (size_t i = 0; i < pzl_count(map); i++) {
        const char *key = pzl_key(map, i);
        const pzl_node *value = pzl_item(map, i);
        if (crossword_is_key(known, key) || strcmp(key, format->name) == 0)
            continue;
        if (pzl_kind_of(value) != PZL_MAP || !pzl_interface(puzzle->job, key, PZL_KEYS)) {
            lose_key(puzzle, format, lost, place, NULL, key);
            continue;
        }
        for (size_t k = 0; k < pzl_count(value); k++)
            if (!pzl_is_spare(puzzle->job, key, pzl_key(value, k)))
                lose_kept(puzzle, format, lost, place, key, pzl_key(value, k), pzl_item(value, k));
    }
}

static void fit_keys(const struct crossword *puzzle, const struct crossword_format *format)
{
    struct lost_keys lost;
    lost.count = 0;
    struct key_place root = {0};
    lose_unknown(puzzle, format, &lost, root, puzzle->node, CROSSWORD_ROOT_KEYS " " CROSSWORD_BOOKKEEPING_KEYS);
    lose_unknown(puzzle, format, &lost, root, pzl_get(puzzle->node, "timer"), CROSSWORD_TIMER_KEYS);
    lose_unknown(puzzle, format, &lost, root, pzl_get(puzzle->node, "html"), CROSSWORD_ROOT_KEYS);
    for (const struct crossword_cell *cell = puzzle->cells; cell < puzzle->cells + puzzle->area; cell++)
        if (cell->node)
            lose_unknown(puzzle, format, &lost, (struct key_place){.cell = cell}, cell->node, CROSSWORD_CELL_KEYS);
    for (const struct crossword_list *list = puzzle->lists; list < puzzle->lists + puzzle->list_count; list++) {
        for (size_t i = 0; i < list->count && (format->holds & CROSSWORD_HOLDS_CLUES); i++) {
            struct key_place place = {.list = list, .clue = &list->clues[i]};
            lose_unknown(puzzle, format, &lost, place, place.clue->node, CROSSWORD_CLUE_KEYS);
            for (size_t k = 0; k < place.clue->continued_count; k++)
                lose_unknown(puzzle, format, &lost, place, place.clue->continued[k].node, CROSSWORD_REFERENCE_KEYS);
        }
    }
    for (size_t i = 0; i < lost.count; i++)
        crossword_loss_report(puzzle, format, &lost.items[i].loss,
                              key_name(puzzle->job, lost.items[i].owner, lost.items[i].key), NULL);
}

pzl_result crossword_fit(struct crossword *puzzle, const struct crossword_format *format)
{
    if (format->max_side && (puzzle->rows > format->max_side || puzzle->columns > format->max_side))
        return crossword_refuse(puzzle, format, "a grid of %zu rows and %zu columns; its limit is %zu of each",
                                puzzle->rows, puzzle->columns, format->max_side);
    pzl_result result = crossword_refuse_cells(puzzle, format);
    if (result == PZL_DONE)
        result = crossword_refuse_clues(puzzle, format);
    if (result != PZL_DONE)
        return result;
    fit_fields(puzzle, format);
    fit_flag(puzzle, format, &puzzle->diagramless, CROSSWORD_HOLDS_DIAGRAMLESS,
             "that the puzzle is diagramless: the blocks will be shown");
    fit_flag(puzzle, format, &puzzle->locked, CROSSWORD_HOLDS_LOCK,
             "locked answers: read the file with --unlock to keep them");
    /* Many programs write a timer that has never run. */
    if (puzzle->timer.seconds == 0 && !(format->holds & CROSSWORD_HOLDS_TIMER))
        puzzle->timer.present = false;
    fit_flag(puzzle, format, &puzzle->timer.present, CROSSWORD_HOLDS_TIMER, "the timer");
    fit_keys(puzzle, format);
    /* Clues come first, since their answers are compared with cells that may be about to change. */
    if (!crossword_fit_clues(puzzle, format))
        return pzl_failure(puzzle->job);
    crossword_fit_cells(puzzle, format);
    return pzl_checked(puzzle->job, PZL_DONE);
}
