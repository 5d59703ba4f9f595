#include "compare.h"

#include "model/puzzle.h"

/* Two scrambles of one state are one puzzle. */
static pzl_result identify(pzl_job *job, const pzl_node *puzzle, pzl_node *identity)
{
    static const char *const keys[] = {"facelets", "target", "step", "using"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        pzl_put_text(identity, keys[i], pzl_text(pzl_get(puzzle, keys[i])));
    return pzl_checked(job, PZL_DONE);
}

/* A difference is told face by face, in rows. */
static pzl_result outline(pzl_job *job, const pzl_node *puzzle, pzl_node *copy)
{
    struct cube_puzzle cube;
    pzl_result result = cube_read(job, puzzle, &cube);
    if (result != PZL_DONE)
        return result;
    int size = cube.start.stickers.size;
    pzl_remove(copy, "facelets");
    pzl_node *faces = pzl_put_map(copy, "facelets");
    for (int face = 0; face < FACES; face++) {
        pzl_buffer *rows = pzl_buffer_new(job);
        for (int i = 0; i < size * size; i++)
            pzl_print(rows, "%s%s", i > 0 && i % size == 0 ? " " : "",
                      cube.start.letters[cube.start.stickers.colours[face * size * size + i]]);
        pzl_put_text(faces, pzl_format(job, "%c", FACE_LETTERS[face]), pzl_buffer_text(rows));
    }
    return pzl_checked(job, PZL_DONE);
}

const pzl_compare cube_compare = {.size = sizeof cube_compare, .identify = identify, .outline = outline};
