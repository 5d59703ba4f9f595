#include "large/cells.h"

void cells_sources(struct cells cells, pzl_perm_step turn, uint8_t *sources)
{
    pzl_perm_piece effect[MOST_STICKERS];
    layout_effect(cells.layout, (pzl_perm_word){&turn, 1}, effect);
    for (size_t i = 0; i < cells.count; i++)
        sources[i] = (uint8_t)(effect[cells.first + i].number - cells.first);
}

void cells_read(struct cells cells, const struct stickers *cube, uint8_t *labels)
{
    for (size_t i = 0; i < cells.count; i++) {
        const struct place *place = &cells.layout->places[cells.first + i];
        labels[i] = place->kind == KIND_CENTRE
                        ? cube->colours[place->stickers[0]]
                        : (uint8_t)(layout_piece(cells.layout, cube, cells.first + i).number - place->first);
    }
}

bool cells_are_odd(const uint8_t *labels, size_t count)
{
    bool odd = false;
    for (size_t i = 0; i < count; i++)
        for (size_t later = i + 1; later < count; later++)
            odd ^= labels[i] > labels[later];
    return odd;
}

void cells_partners(const struct layout *layout, uint8_t partners[ORBIT])
{
    size_t first = layout->first[KIND_WING];
    for (size_t i = 0; i < ORBIT; i++)
        for (size_t other = 0; other < ORBIT; other++)
            if (layout_colour(layout, first + i, 0) == layout_colour(layout, first + other, 1) &&
                layout_colour(layout, first + i, 1) == layout_colour(layout, first + other, 0))
                partners[i] = (uint8_t)other;
}
