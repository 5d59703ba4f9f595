/* The state is the puzzle with the player's letters in it, and a move is an answer such as "1a WORD". */
#include "play.h"

#include "worksheet.h"

#include <string.h>
#include <strings.h>

static const char *const DIRECTION_WORDS[CROSSWORD_DIRECTIONS][2] = {{"across", "가로"}, {"down", "세로"}};

/* The cells that one answer goes into. */
struct light {
    size_t *cells;
    size_t length;
};

static bool accepts(const struct crossword_cell *cell, const char *letters)
{
    bool accepted = crossword_same_text(letters, cell->answer);
    for (size_t i = 0; cell->alternatives && i < cell->alternatives->count; i++)
        accepted |= crossword_same_text(letters, cell->alternatives->items[i]);
    return accepted;
}

static bool is_right(const struct crossword_cell *cell)
{
    if (cell->kind != CROSSWORD_OPEN || cell->given)
        return true;
    return cell->answer && accepts(cell, cell->player);
}

static pzl_result keep(const struct crossword *puzzle, pzl_node *state, pzl_turn *turn)
{
    turn->won = true;
    for (size_t i = 0; i < puzzle->area; i++)
        turn->won &= is_right(&puzzle->cells[i]);
    return crossword_write(puzzle, state);
}

/* The length of a word for a direction, or of its first letter, at the start of a text. */
static size_t read_direction(const char *text, enum crossword_direction *direction)
{
    for (int which = 0; which < CROSSWORD_DIRECTIONS; which++) {
        *direction = (enum crossword_direction)which;
        for (int language = 0; language < 2; language++)
            if (strncasecmp(text, DIRECTION_WORDS[which][language], strlen(DIRECTION_WORDS[which][language])) == 0)
                return strlen(DIRECTION_WORDS[which][language]);
        if (strncasecmp(text, DIRECTION_WORDS[which][0], 1) == 0)
            return 1;
    }
    return 0;
}

/* Reads "1a", "1 across", "1-Down", "d2" or "가로 1", and returns what follows; NULL if it is not there. */
static const char *read_name(pzl_job *job, const char *line, const char **number, enum crossword_direction *direction)
{
    size_t before = read_direction(line, direction);
    line += before + strspn(line + before, " ");
    size_t digits = strspn(line, "0123456789");
    *number = pzl_format(job, "%.*s", (int)digits, line);
    line += digits + strspn(line + digits, " -");
    size_t after = before ? 0 : read_direction(line, direction);
    return digits > 0 && before + after > 0 ? line + after : NULL;
}

/* The entry alone, or with `whole` all that its clue runs on through. */
static struct light light_of(pzl_job *job, const struct crossword_entry *entry, bool whole)
{
    if (whole && entry->clue && entry->clue->path_length > 0)
        return (struct light){entry->clue->path, entry->clue->path_length};
    size_t *cells = pzl_alloc(job, entry->length, sizeof *cells);
    for (size_t i = 0; cells && i < entry->length; i++)
        cells[i] = entry->first + i * entry->step;
    return (struct light){cells, cells ? entry->length : 0};
}

/* Whether the guess spells the cells, taking any answer of an either-or cell. It is written in if so. */
static bool write_if_right(struct crossword *puzzle, struct light light, const char *guess)
{
    const char **chosen = pzl_alloc(puzzle->job, light.length, sizeof *chosen);
    for (size_t at = 0; chosen && at < light.length; at++) {
        const struct crossword_cell *cell = &puzzle->cells[light.cells[at]];
        size_t choices = 1 + (cell->alternatives ? cell->alternatives->count : 0);
        for (size_t i = 0; i < choices && !chosen[at]; i++) {
            const char *answer = i == 0 ? cell->answer : cell->alternatives->items[i - 1];
            guess += answer && strncmp(guess, answer, strlen(answer)) != 0 ? strspn(guess, " -'.,") : 0;
            if (answer && strncmp(guess, answer, strlen(answer)) == 0)
                chosen[at] = answer;
        }
        if (!chosen[at])
            return false;
        guess += strlen(chosen[at]);
    }
    if (!chosen || light.length == 0 || guess[strspn(guess, " .!?")])
        return false;
    for (size_t at = 0; at < light.length; at++)
        puzzle->cells[light.cells[at]].player = chosen[at];
    return true;
}

static pzl_result move(pzl_job *job, pzl_node *state, const char *line, pzl_turn *turn)
{
    const char *number;
    enum crossword_direction direction;
    const char *rest = read_name(job, line, &number, &direction);
    rest = rest ? rest + strspn(rest, " :") : "";
    const char *guess = crossword_letters(job, rest, strlen(rest));
    struct crossword *puzzle = guess ? crossword_read(job, state) : NULL;
    if (!puzzle)
        return pzl_failure(job);
    const struct crossword_entry *entry = crossword_find_entry(puzzle, number, direction);
    struct crossword_entry lone;
    const struct crossword_list *across = &puzzle->lists[CROSSWORD_ACROSS];
    for (size_t i = 0; !entry && i < across->count; i++)
        if (crossword_same_text(across->clues[i].number, number) && lone_entry(puzzle, &across->clues[i], &lone))
            entry = &lone;
    if (!entry)
        return pzl_error(job, NULL, "malformed", "There is no %s %s.", number, crossword_direction_name(direction));
    for (size_t i = 0; i < entry->length; i++)
        if (!crossword_entry_cell(puzzle, entry, i)->answer)
            return pzl_error(job, NULL, "malformed", "The file has no answer for this entry%s.",
                             puzzle->locked ? ": it is locked, so play it with --unlock" : "");
    bool right = write_if_right(puzzle, light_of(job, entry, true), guess) ||
                 write_if_right(puzzle, light_of(job, entry, false), guess);
    pzl_append_text(turn->reply, right ? "O" : "X");
    return right ? keep(puzzle, state, turn) : PZL_DONE;
}

static pzl_result enter(pzl_job *job, pzl_node *state, size_t index, const char *text, bool revealed, pzl_turn *turn)
{
    struct crossword *puzzle = crossword_read(job, state);
    if (!puzzle)
        return pzl_failure(job);
    struct crossword_cell *cell = index < puzzle->area ? &puzzle->cells[index] : NULL;
    if (!cell || cell->kind != CROSSWORD_OPEN || cell->given)
        return pzl_error(job, NULL, "malformed", "Nothing can be written there.");
    cell->player = crossword_letters(job, text, strlen(text));
    unsigned was_wrong = cell->marks & (CROSSWORD_WRONG | CROSSWORD_WAS_WRONG) ? CROSSWORD_WAS_WRONG : 0;
    cell->marks = (unsigned char)(was_wrong | (revealed ? CROSSWORD_REVEALED : cell->marks & CROSSWORD_REVEALED));
    return keep(puzzle, state, turn);
}

static pzl_result hint(pzl_job *job, pzl_node *state, pzl_turn *turn)
{
    const struct crossword *puzzle = crossword_read(job, state);
    if (!puzzle)
        return pzl_failure(job);
    for (const struct crossword_entry *entry = puzzle->entries; entry < puzzle->entries + puzzle->entry_count; entry++)
        for (size_t i = 0; i < entry->length; i++) {
            const struct crossword_cell *cell = crossword_entry_cell(puzzle, entry, i);
            if (cell->answer && !is_right(cell)) {
                pzl_print(turn->reply, "square %zu of %s is \"%s\"", i + 1, crossword_entry_name(puzzle, entry),
                          cell->answer);
                return PZL_DONE;
            }
        }
    pzl_append_text(turn->reply, "there is no answer left to give");
    return PZL_DONE;
}

const pzl_play crossword_play = {
    .size = sizeof crossword_play,
    .help = "Type an entry's number, a for across or d for down, and its answer, such as 1a WORD.",
    .move = move,
    .hint = hint,
    .enter = enter,
};
