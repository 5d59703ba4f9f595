#include "model/facelets.h"

#include <string.h>
#include <strings.h>

enum { NET_ROWS = 3 * LARGEST_SIZE, BAND_FACES = 4, SHORTEST_RUN = 20 };

struct letter {
    const char *text;
    size_t bytes;
};

/* The letters of a text in reading order. Those past the most that a cube has are only counted. */
struct typed {
    struct letter letters[MOST_STICKERS];
    size_t count;
    size_t row_lengths[NET_ROWS];
    size_t rows;
};

#define SEPARATORS ",/|"

static void split(const char *text, struct typed *typed)
{
    typed->count = typed->rows = 0;
    memset(typed->row_lengths, 0, sizeof typed->row_lengths);
    const char *line_end = strchr(text, '\n');
    const pzl_picture_form *form = PZL_PICTURE_FORM(.frame = line_end && line_end[1] ? SEPARATORS "+-" : SEPARATORS);
    for (pzl_picture_cursor cursor = {.size = sizeof cursor, .text = text}; pzl_picture_next(&cursor, form);) {
        typed->rows += cursor.column == 0;
        if (typed->rows <= NET_ROWS)
            typed->row_lengths[typed->rows - 1]++;
        if (typed->count < MOST_STICKERS)
            typed->letters[typed->count] = (struct letter){cursor.text, cursor.length};
        typed->count++;
    }
}

static bool is_net(const struct typed *typed)
{
    return typed->rows > 2 && typed->rows <= NET_ROWS &&
           typed->row_lengths[typed->rows / 2] > 2 * typed->row_lengths[0];
}

static pzl_result check_net(pzl_job *job, const struct typed *typed, size_t size, const pzl_node *where,
                            const char *what)
{
    if (typed->rows != 3 * size)
        return pzl_error(job, where, "malformed", "the net in %s has %zu rows, and needs %zu", what, typed->rows,
                         3 * size);
    for (size_t row = 0; row < typed->rows; row++) {
        size_t wanted = row / size == 1 ? BAND_FACES * size : size;
        if (typed->row_lengths[row] != wanted)
            return pzl_error(job, where, "malformed", "row %zu of the net in %s has %zu stickers, and needs %zu",
                             row + 1, what, typed->row_lengths[row], wanted);
    }
    return PZL_DONE;
}

/* Where a facelet stands in the reading order of a net. */
static int place_in_net(int size, int facelet)
{
    static const int place_in_band[FACES] = {[FACE_L] = 0, [FACE_F] = 1, [FACE_R] = 2, [FACE_B] = 3};
    int area = size * size;
    int face = facelet / area;
    int within = facelet % area;
    if (face == FACE_U || face == FACE_D)
        return within + (face == FACE_D ? (1 + BAND_FACES) * area : 0);
    return area + (within / size * BAND_FACES + place_in_band[face]) * size + within % size;
}

static bool is_written(const char *colour, struct letter letter, bool any_case)
{
    if (!any_case && *colour != *letter.text)
        return false;
    int order = any_case ? strncasecmp(colour, letter.text, letter.bytes) : strncmp(colour, letter.text, letter.bytes);
    return order == 0 && colour[letter.bytes] == '\0';
}

/* Numbers the colours in the order in which they appear. Any past MOST_COLOURS are taken for the last. */
static bool assign_colours(pzl_job *job, const struct typed *typed, bool any_case, struct facelets *facelets)
{
    int size = facelets->stickers.size;
    facelets->colours = 0;
    for (int i = 0; i < FACES * size * size; i++) {
        struct letter letter = typed->letters[is_net(typed) ? place_in_net(size, i) : i];
        int colour = 0;
        while (colour < facelets->colours && !is_written(facelets->letters[colour], letter, any_case))
            colour++;
        if (colour == MOST_COLOURS) {
            colour--;
        } else if (colour == facelets->colours) {
            char *copy = pzl_alloc(job, letter.bytes + 1, 1);
            if (!copy)
                return false;
            facelets->letters[facelets->colours++] = memcpy(copy, letter.text, letter.bytes);
        }
        facelets->stickers.colours[i] = (uint8_t)colour;
    }
    return true;
}

static int nearest_size(size_t count)
{
    int size = SMALLEST_SIZE;
    while (size <= LARGEST_SIZE && 2 * count >= (size_t)stickers_count(size) + (size_t)stickers_count(size + 1))
        size++;
    return size;
}

pzl_result facelets_read(pzl_job *job, const char *text, int size, const pzl_node *where, const char *what,
                         struct facelets *facelets)
{
    struct typed typed;
    split(text, &typed);
    if (size == 0)
        size = nearest_size(typed.count);
    if (size > LARGEST_SIZE)
        return pzl_error(job, where, "limit", "there are %zu stickers in %s, and the largest cube has the size %d",
                         typed.count, what, LARGEST_SIZE);
    pzl_result result = is_net(&typed) ? check_net(job, &typed, (size_t)size, where, what) : PZL_DONE;
    if (result != PZL_DONE)
        return result;
    if (typed.count != (size_t)FACES * size * size)
        return pzl_error(job, where, "malformed", "there are %zu stickers in %s, and a cube of size %d has %d",
                         typed.count, what, size, FACES * size * size);
    for (size_t i = 0; i < typed.count; i++)
        if (!pzl_letter_stands_alone(typed.letters[i].text, typed.letters[i].bytes))
            return pzl_error(job, where, "malformed", "sticker %zu in %s is only a part of a letter", i + 1, what);
    *facelets = (struct facelets){.stickers.size = size};
    /* B and b may be black and blue, so case is ignored only where there would be too many colours. */
    bool assigned = assign_colours(job, &typed, false, facelets);
    if (assigned && facelets->colours > FACES)
        assigned = assign_colours(job, &typed, true, facelets);
    return assigned ? PZL_DONE : PZL_NO_MEMORY;
}

void facelets_of(const struct stickers *stickers, struct facelets *facelets)
{
    static const char *const letters[] = {"U", "R", "F", "D", "L", "B", ANY_STICKER};
    memmove(&facelets->stickers, stickers, sizeof *stickers);
    memcpy(facelets->letters, letters, sizeof letters);
    facelets->is_partial = false;
    facelets->colours = FACES;
}

int facelets_count(const struct facelets *facelets, int colour)
{
    int count = 0;
    for (int i = 0; i < stickers_count(facelets->stickers.size); i++)
        count += facelets->stickers.colours[i] == colour;
    return count;
}

void facelets_name_colours(struct facelets *facelets)
{
    uint8_t scheme[FACES] = {0};
    if (facelets->colours != FACES || !stickers_scheme(&facelets->stickers, scheme))
        return;
    stickers_recolour(&facelets->stickers, scheme);
    const char *letters[FACES];
    for (int face = 0; face < FACES; face++)
        letters[face] = facelets->letters[scheme[face]];
    memcpy(facelets->letters, letters, sizeof letters);
}

void facelets_hold_like(struct facelets *facelets, const struct facelets *model)
{
    uint8_t wanted[FACES];
    if (model->colours != FACES || facelets->colours != FACES || !stickers_scheme(&model->stickers, wanted))
        return;
    for (int way = 0; way < WAYS_UP; way++) {
        struct stickers held = stickers_held(&facelets->stickers, way);
        uint8_t scheme[FACES];
        bool alike = stickers_scheme(&held, scheme);
        for (int face = 0; face < FACES && alike; face++)
            alike = strcmp(facelets->letters[scheme[face]], model->letters[wanted[face]]) == 0;
        if (alike) {
            facelets->stickers = held;
            return;
        }
    }
}

const char *facelets_text(pzl_job *job, const struct facelets *facelets)
{
    int size = facelets->stickers.size;
    pzl_buffer *text = pzl_buffer_new(job);
    for (int i = 0; i < FACES * size * size; i++)
        pzl_append_text(text, facelets->letters[facelets->stickers.colours[i]]);
    return pzl_buffer_text(text);
}

static bool is_gap(const char *text)
{
    return *text == '\n' || pzl_picture_gap(text, PZL_PICTURE_FORM(.frame = SEPARATORS)) > 0;
}

/* Whether a letter can be a sticker's colour, as far as telling facelets from moves goes. */
static bool is_plain(const char *text)
{
    uint32_t letter = 0;
    pzl_code_point(text, &letter);
    if (letter < 0x80)
        return pzl_is_alphanumeric(letter) || *text == *ANY_STICKER;
    return !is_gap(text) && pzl_perm_prime(text) == 0;
}

static bool has_words_of_stickers(const char *text)
{
    size_t run = 0;
    size_t words = 0;
    size_t faces = 0; /* words as long as a face of size 2, 3 or 4 */
    bool only_words = true;
    bool after_letter = false;
    for (;; text += pzl_letter_size(text)) {
        bool ends = !*text || strncmp(text, "//", 2) == 0 || strncmp(text, "/*", 2) == 0;
        if (!ends && is_plain(text)) {
            /* Digits are colours too, but after a letter they are amounts, as in R2U2F2. */
            bool is_digit = *text >= '0' && *text <= '9';
            only_words = only_words && !(is_digit && after_letter);
            run = is_digit && after_letter ? 0 : run + 1;
            after_letter = !is_digit;
            if (run == SHORTEST_RUN)
                return true;
            continue;
        }
        words += run > 0;
        faces += run == 2 * 2 || run == 3 * 3 || run == 4 * 4;
        if (ends)
            return only_words && words == FACES && faces >= FACES - 1;
        only_words = only_words && is_gap(text);
        run = 0;
        after_letter = false;
    }
}

bool facelets_are_meant(const char *text)
{
    if (!strchr(text, '\n'))
        return has_words_of_stickers(text);
    struct typed typed;
    split(text, &typed);
    bool fills_a_net = is_net(&typed) && typed.rows == 3 * typed.row_lengths[0] && typed.count > SHORTEST_RUN;
    return fills_a_net || has_words_of_stickers(text);
}
