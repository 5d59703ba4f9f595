#include "tiles.h"

#include <ctype.h>
#include <string.h>

pzl_result tiles_read(pzl_job *job, const char *text, const pzl_node *where, const char *what, struct tiles *tiles)
{
    const pzl_picture *picture = pzl_picture_parse(
        job, text, where,
        PZL_PICTURE_FORM(.what = what, .flags = PZL_PICTURE_JOINED, .rows = FLAT_SIDE, .columns = FLAT_SIDE));
    if (!picture)
        return pzl_failure(job);
    for (size_t i = 0; i < FLAT_TILES; i++) {
        tiles->letters[i] = picture->texts[i];
        if (!pzl_letter_stands_alone(picture->texts[i], strlen(picture->texts[i])))
            return pzl_picture_error(job, picture, i, "malformed", "is only a part of a letter");
    }
    return PZL_DONE;
}

pzl_result tiles_read_puzzle(pzl_job *job, const pzl_node *puzzle, struct tiles *tiles, struct tiles *target)
{
    const pzl_node *node = pzl_get(puzzle, "tiles");
    pzl_result result = tiles_read(job, pzl_text(node), node, "the puzzle", tiles);
    node = pzl_get(puzzle, "target");
    return result == PZL_DONE ? tiles_read(job, pzl_text(node), node, "the target", target) : result;
}

void tiles_put(pzl_job *job, pzl_node *map, const char *key, const struct tiles *tiles)
{
    pzl_picture_put_texts(job, map, key, (int32_t[]){FLAT_SIDE, FLAT_SIDE, 1}, tiles->letters, false);
}

void tiles_write(pzl_buffer *out, const struct tiles *tiles)
{
    for (int i = 0; i < FLAT_TILES; i++) {
        pzl_append_text(out, tiles->letters[i]);
        if (i % FLAT_SIDE == FLAT_SIDE - 1)
            pzl_append_text(out, " ");
    }
}

bool tiles_equal(const struct tiles *one, const struct tiles *other)
{
    for (int i = 0; i < FLAT_TILES; i++)
        if (strcmp(one->letters[i], other->letters[i]) != 0)
            return false;
    return true;
}

const uint8_t *flat_move_places(int move)
{
    static const uint8_t places[FLAT_MOVES][FLAT_SIDE] = {{0, 1, 2}, {2, 1, 0}, {2, 5, 8}, {8, 5, 2},
                                                          {6, 3, 0}, {0, 3, 6}, {8, 7, 6}, {6, 7, 8}};
    return places[move];
}

void tiles_move(struct tiles *tiles, int move)
{
    const uint8_t *places = flat_move_places(move);
    const char *first = tiles->letters[places[0]];
    tiles->letters[places[0]] = tiles->letters[places[1]];
    tiles->letters[places[1]] = tiles->letters[places[2]];
    tiles->letters[places[2]] = first;
}

const char *flat_move_name(int move)
{
    static const char names[FLAT_MOVES][3] = {"U", "U'", "R", "R'", "L", "L'", "B", "B'"};
    return names[move];
}

pzl_result flat_moves_parse(pzl_job *job, const char *text, struct flat_moves *moves, size_t *column)
{
    static const char lines[] = "URLB";
    size_t capacity = 0;
    *moves = (struct flat_moves){0};
    for (*column = 1; *text; ++*column) {
        size_t bytes = *text == ',' ? 1 : pzl_space_size(text);
        if (bytes == 0) {
            const char *line = strchr(lines, toupper((unsigned char)*text));
            if (!line || moves->count > FLAT_MAX_MOVES)
                return PZL_MALFORMED;
            moves->items = pzl_grow(job, moves->items, moves->count, &capacity, 1);
            if (!moves->items)
                return PZL_NO_MEMORY;
            bytes = 1 + pzl_prime_size(text + 1);
            moves->items[moves->count++] = (uint8_t)(2 * (line - lines) + (bytes > 1));
            *column += bytes > 1;
        }
        text += bytes;
    }
    return moves->count > FLAT_MAX_MOVES ? PZL_MALFORMED : PZL_DONE;
}

const char *flat_moves_text(pzl_job *job, const struct flat_moves *moves)
{
    pzl_buffer *text = pzl_buffer_new(job);
    for (size_t i = 0; i < moves->count; i++)
        pzl_print(text, "%s%s", i > 0 ? " " : "", flat_move_name(moves->items[i]));
    return pzl_buffer_text(text);
}
