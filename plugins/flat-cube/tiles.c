#include "tiles.h"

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
