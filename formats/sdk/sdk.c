#include "sdk.h"

#include <string.h>

pzl_result sdk_givens(pzl_job *job, const pzl_node *puzzle, const char *format, const char *held, char givens[CELLS])
{
    struct clue_grid grid = {0};
    pzl_result result = clue_grid_read(job, pzl_get(puzzle, "grid"), &grid);
    if (result != PZL_DONE)
        return result;
    if (grid.area != CELLS)
        return pzl_error(job, pzl_get(puzzle, "grid"), "unwritable", "%s holds only 9x9 Sudoku, and this is %dx%d",
                         format, grid.rows, grid.columns);
    for (int cell = 0; cell < CELLS; cell++)
        givens[cell] = ".123456789"[grid.cells[cell].number > 0 ? grid.cells[cell].number : 0];
    logic_warn_of_losses(job, puzzle, format, held);
    return PZL_DONE;
}

void sdk_put_givens(pzl_node *puzzle, const char givens[CELLS], size_t line)
{
    char picture[SIDE][SIDE + 1];
    for (size_t row = 0; row < SIDE; row++) {
        for (size_t column = 0; column < SIDE; column++) {
            char given = givens[row * SIDE + column];
            picture[row][column] = (char)(given >= '1' && given <= '9' ? given : '.');
        }
        picture[row][SIDE] = '\n';
    }
    pzl_set_place(pzl_put_span(puzzle, "grid", (const char *)picture, sizeof picture), line, 1);
}

bool sdk_is_crossword_grid(pzl_input *input)
{
    const char *suffix = strrchr(pzl_input_name(input), '.');
    return suffix && strcmp(suffix, ".grid") == 0;
}

const pzl_export *pzl_module_v1(void)
{
    static const pzl_codec sdk = {.size = sizeof sdk,
                                  .suffixes = "sdk ss",
                                  .type = "sudoku",
                                  .probe = sdk_probe,
                                  .read = sdk_read,
                                  .write = sdk_write};
    static const pzl_codec ss = {
        .size = sizeof ss, .suffixes = "ss", .type = "sudoku", .read = sdk_read, .write = ss_write};
    static const pzl_codec sdm = {.size = sizeof sdm,
                                  .suffixes = "sdm",
                                  .type = "sudoku",
                                  .flags = PZL_CODEC_MANY,
                                  .probe = sdm_probe,
                                  .read = sdm_read,
                                  .write = sdm_write};
    static const pzl_export exports[] = {
        LOGIC_FORMAT_EXPORTS("sdk", "a Sudoku as nine rows", &sdk),
        LOGIC_FORMAT_EXPORTS("ss", "a Sudoku as nine rows, with its boxes drawn", &ss),
        LOGIC_FORMAT_EXPORTS("sdm", "Sudoku of 81 characters, one a line", &sdm),
        {0},
    };
    return exports;
}
