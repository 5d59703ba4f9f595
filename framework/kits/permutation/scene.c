/* What the pictures of such puzzles have in common. */
#include <pzl/kits/permutation.h>

#include <strings.h>

const char *pzl_perm_colour(const char *letter)
{
    static const struct {
        const char *initial, *colour;
    } swatches[] = {
        {"W", "#ffffff"}, {"Y", "#ffdd00"}, {"R", "#d7191c"}, {"O", "#ff8c00"}, {"G", "#00af50"},
        {"B", "#0a5fd7"}, {"C", "#5fd7eb"}, {"M", "#d75fd7"}, {"P", "#875fd7"}, {"K", "#303030"},
    };
    for (size_t i = 0; i < sizeof swatches / sizeof *swatches; i++)
        if (strcasecmp(letter, swatches[i].initial) == 0)
            return swatches[i].colour;
    return "#d7d7d7";
}

void pzl_perm_draw_scramble(const pzl_node *puzzle, pzl_node *blocks)
{
    const char *scramble = pzl_text(pzl_get(puzzle, "scramble"));
    if (!scramble || !*scramble)
        return;
    pzl_node *block = pzl_put_map(blocks, NULL);
    pzl_put_text(block, "heading", "Scramble");
    pzl_put_text(block, "text", scramble);
}

void pzl_perm_draw_solution(const pzl_node *puzzle, pzl_node *blocks)
{
    const char *moves = pzl_text(pzl_find(puzzle, "solution.moves"));
    if (!moves)
        return;
    long long length = pzl_int(pzl_find(puzzle, "solution.length"), 0);
    bool optimal = pzl_bool(pzl_find(puzzle, "solution.optimal"), false);
    pzl_node *block = pzl_put_map(blocks, NULL);
    pzl_put_format(block, "heading", "Solution (%lld move%s%s)", length, length == 1 ? "" : "s",
                   optimal ? ", the fewest" : "");
    pzl_put_text(block, "text", *moves ? moves : "It is solved already.");
}
