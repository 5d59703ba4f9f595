#include "board.h"

#include "sieve.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Stands for a given letter that no word has, so it equals no symbol of a word. */
enum { FOREIGN_SYMBOL = UINT8_MAX };

static bool fail(struct fill_outcome *outcome, enum fill_obstacle obstacle, size_t slot)
{
    outcome->status = FILL_IMPOSSIBLE;
    outcome->obstacle = obstacle;
    outcome->slot = slot;
    return false;
}

static bool out_of_memory(struct fill_outcome *outcome)
{
    outcome->status = FILL_NO_MEMORY;
    return false;
}

struct fill_outcome with_result(struct fill_outcome outcome)
{
    if (outcome.status == FILL_IMPOSSIBLE)
        outcome.result = PZL_NO_SOLUTION;
    else if (outcome.status == FILL_OUT_OF_STEPS)
        outcome.result = PZL_GAVE_UP;
    else if (outcome.status == FILL_NO_MEMORY)
        outcome.result = PZL_NO_MEMORY;
    return outcome;
}

static uint32_t open_cells(const word_letter *given, const struct fill_slot *slot)
{
    uint32_t open = 0;
    for (uint32_t i = 0; i < slot->length; i++)
        open += given[slot->cells[i]] == LETTER_OPEN;
    return open;
}

/* ---- Crossings ---- */

struct cell_user {
    bool taken;
    uint32_t slot;
    uint32_t letter;
};

static void add_crossings(struct board *board, struct cell_user one, struct cell_user other)
{
    uint32_t step = (uint32_t)board->symbols_per_letter;
    for (uint32_t digit = 0; digit < step; digit++) {
        uint32_t here = one.letter * step + digit;
        uint32_t there = other.letter * step + digit;
        uint32_t number = board->crossing_count++;
        struct board_slot *slot = &board->slots[one.slot];
        slot->crossings[slot->crossing_count++] = (struct crossing){here, other.slot, there, number};
        slot = &board->slots[other.slot];
        slot->crossings[slot->crossing_count++] = (struct crossing){there, one.slot, here, number};
    }
}

static bool find_crossings(struct board *board)
{
    const struct fill_request *request = board->request;
    struct cell_user *users = calloc(request->cell_count + 1, sizeof *users);
    if (!users)
        return false;
    for (uint32_t slot = 0; slot < board->slot_count; slot++) {
        for (uint32_t letter = 0; letter < request->slots[slot].length; letter++) {
            uint32_t cell = request->slots[slot].cells[letter];
            struct cell_user user = {true, slot, letter};
            if (users[cell].taken && request->given[cell] == LETTER_OPEN)
                add_crossings(board, users[cell], user);
            users[cell] = user;
        }
    }
    free(users);
    return true;
}

static void link_alike_slots(struct board *board)
{
    uint32_t firsts[WORD_MAX_LENGTH + 1];
    for (size_t length = 0; length <= WORD_MAX_LENGTH; length++)
        firsts[length] = NO_SLOT;
    for (uint32_t slot = 0; slot < board->slot_count; slot++) {
        size_t length = board->request->slots[slot].length;
        board->slots[slot].next_alike = slot;
        if (length > WORD_MAX_LENGTH)
            continue;
        if (firsts[length] == NO_SLOT)
            firsts[length] = slot;
        struct board_slot *first = &board->slots[firsts[length]];
        board->slots[slot].next_alike = first->next_alike;
        first->next_alike = slot;
    }
}

/* Gives each slot its share of the arrays, and writes its given letters as a row of symbols. */
static bool lay_out_slots(struct board *board)
{
    const struct fill_request *request = board->request;
    size_t step = board->symbols_per_letter;
    size_t positions = 0;
    for (size_t slot = 0; slot < request->slot_count; slot++)
        positions += request->slots[slot].length * step;
    board->slots = calloc(request->slot_count + 1, sizeof *board->slots);
    board->all_crossings = calloc(positions + 1, sizeof *board->all_crossings);
    board->given_rows = malloc(positions + 1);
    if (!board->slots || !board->all_crossings || !board->given_rows)
        return false;
    board->slot_count = (uint32_t)request->slot_count;
    memset(board->given_rows, FOREIGN_SYMBOL, positions);
    size_t used = 0;
    for (size_t slot = 0; slot < request->slot_count; slot++) {
        const struct fill_slot *cells = &request->slots[slot];
        board->slots[slot].width = (uint32_t)(cells->length * step);
        board->slots[slot].crossings = board->all_crossings + used;
        board->slots[slot].rows = board->given_rows + used;
        for (size_t i = 0; i < cells->length; i++, used += step) {
            if (request->given[cells->cells[i]] < LETTER_FOREIGN)
                letter_to_symbols(request->given[cells->cells[i]], step, board->given_rows + used);
        }
    }
    return true;
}

/* ---- The words to start with ---- */

static float score_spread(const struct board *board)
{
    double count = 0;
    double sum = 0;
    double square_sum = 0;
    for (uint32_t slot = 0; slot < board->slot_count; slot++) {
        const struct length_index *index = board->slots[slot].index;
        if (index) {
            count += index->count;
            sum += index->score_sum;
            square_sum += index->score_square_sum;
        }
    }
    double mean = count > 0 ? sum / count : 0;
    double variance = count > 0 ? square_sum / count - mean * mean : 0;
    return variance > 0 ? (float)sqrt(variance) : 0;
}

static struct domain *usable_words(struct board *board, const struct length_index *index)
{
    struct domain *usable = calloc(1, domain_size(index, NULL));
    if (!usable)
        return NULL;
    board->steps += domain_of_all(index, usable);
    const struct fill_request *request = board->request;
    struct word_standard standard = {.min_score = request->min_score, .need_clue = request->need_clue};
    if (standard.min_score > FILL_ANY_SCORE || standard.need_clue)
        board->steps += domain_keep_standard(index, usable, standard, usable);
    for (size_t i = 0; i < request->banned_count && usable->count > 0; i++) {
        if (request->banned[i].length * board->symbols_per_letter == index->width)
            board->steps += domain_strike(index, usable, request->banned[i].index * index->width, usable);
    }
    if (index->count > board->most_words)
        board->most_words = index->count;
    return usable;
}

static struct domain *matching_words(struct board *board, size_t number, const struct length_index *index)
{
    const struct fill_slot *cells = &board->request->slots[number];
    const struct domain *usable = board->usable[cells->length];
    const uint8_t *given_row = board->slots[number].rows;
    symbol_set allowed[MAX_ROW_WIDTH] = {0};
    for (size_t position = 0; position < index->width; position++) {
        word_letter given = board->request->given[cells->cells[position / board->symbols_per_letter]];
        if (given != LETTER_FOREIGN)
            allowed[position] = usable->supports[position];
        if (given < LETTER_FOREIGN)
            allowed[position] &= only_symbol(given_row[position]);
    }
    struct domain *matching = calloc(1, domain_size(index, usable));
    if (matching)
        board->steps += domain_keep_symbols(index, usable, allowed, matching);
    if (matching && matching->count > 0 && cells->enumeration) {
        struct word_standard standard = {.min_score = FILL_ANY_SCORE, .enumeration = cells->enumeration};
        board->steps += domain_keep_standard(index, matching, standard, matching);
    }
    return matching;
}

/* It has no crossings, so nothing reads its supports. */
static struct domain *given_word(void)
{
    struct domain *domain = calloc(1, sizeof *domain + sizeof(uint64_t));
    if (domain) {
        domain->count = 1;
        domain->is_list = true;
        domain->bits = domain->supports;
    }
    return domain;
}

static bool start_slot(struct board *board, struct filler *filler, size_t number, struct fill_outcome *outcome)
{
    struct board_slot *slot = &board->slots[number];
    const struct fill_request *request = board->request;
    uint32_t length = request->slots[number].length;
    uint32_t open = open_cells(request->given, &request->slots[number]);
    if (open == 0 && (!request->trusted || open_cells(request->trusted, &request->slots[number]) == 0)) {
        slot->start = given_word();
        return slot->start || out_of_memory(outcome);
    }
    if (word_list_count(filler_words(filler), length) == 0)
        return fail(outcome, FILL_TOO_FEW_WORDS, number);
    const struct length_index *index = filler_index(filler, length);
    if (index && !board->usable[length])
        board->usable[length] = usable_words(board, index);
    if (!index || !board->usable[length])
        return out_of_memory(outcome);
    if (board->usable[length]->count == 0)
        return fail(outcome, FILL_TOO_FEW_WORDS, number);
    bool takes_any = open == length && !board->request->slots[number].enumeration;
    slot->start = takes_any ? board->usable[length] : matching_words(board, number, index);
    if (!slot->start)
        return out_of_memory(outcome);
    slot->index = index;
    slot->rows = index->rows;
    return slot->start->count > 0 || fail(outcome, FILL_NO_MATCH, number);
}

/* A search would find this out only by trying every way to hand out the words. */
static bool enough_words(const struct board *board, struct fill_outcome *outcome)
{
    uint32_t needed[WORD_MAX_LENGTH + 1] = {0};
    for (uint32_t slot = 0; slot < board->slot_count; slot++) {
        uint32_t length = board->request->slots[slot].length;
        if (board->slots[slot].index && ++needed[length] > board->usable[length]->count) {
            outcome->usable_words = board->usable[length]->count;
            return fail(outcome, FILL_TOO_FEW_WORDS, slot);
        }
    }
    return true;
}

bool board_build(struct board *board, struct filler *filler, const struct fill_request *request,
                 struct fill_outcome *outcome)
{
    *board = (struct board){
        .request = request,
        .symbols_per_letter = filler_words(filler)->symbols_per_letter,
    };
    if (!lay_out_slots(board) || !find_crossings(board))
        return out_of_memory(outcome);
    link_alike_slots(board);
    for (size_t slot = 0; slot < board->slot_count; slot++) {
        if (!start_slot(board, filler, slot, outcome))
            return false;
    }
    board->score_spread = score_spread(board);
    return enough_words(board, outcome);
}

void board_release(struct board *board)
{
    for (size_t slot = 0; slot < board->slot_count; slot++) {
        struct domain *start = board->slots[slot].start;
        if (!board->slots[slot].index || start != board->usable[board->request->slots[slot].length])
            free(start);
    }
    for (size_t length = 0; length <= WORD_MAX_LENGTH; length++)
        free(board->usable[length]);
    free(board->slots);
    free(board->all_crossings);
    free(board->given_rows);
}

/* ---- Fills ---- */

static word_letter filled_letter(const struct board *board, const uint32_t *fill, size_t slot, size_t letter)
{
    size_t step = board->symbols_per_letter;
    return letter_from_symbols(board->slots[slot].rows + fill[slot] + letter * step, step);
}

void board_write_letters(const struct board *board, const uint32_t *fill, word_letter *letters)
{
    const struct fill_request *request = board->request;
    for (size_t cell = 0; cell < request->cell_count; cell++)
        letters[cell] = request->given[cell];
    for (size_t slot = 0; slot < board->slot_count; slot++) {
        for (size_t i = 0; board->slots[slot].index && i < request->slots[slot].length; i++)
            letters[request->slots[slot].cells[i]] = filled_letter(board, fill, slot, i);
    }
}

static bool same_fill(const struct board *board, const uint32_t *fill, const word_letter *letters)
{
    for (size_t slot = 0; slot < board->slot_count; slot++) {
        const struct fill_slot *cells = &board->request->slots[slot];
        for (size_t i = 0; board->slots[slot].index && i < cells->length; i++) {
            if (letters[cells->cells[i]] != filled_letter(board, fill, slot, i))
                return false;
        }
    }
    return true;
}

bool board_was_filled_earlier(const struct board *board, const uint32_t *fill)
{
    const struct fill_request *request = board->request;
    for (size_t i = 0; i < request->earlier_count; i++) {
        if (same_fill(board, fill, request->earlier + i * request->cell_count))
            return true;
    }
    return false;
}
