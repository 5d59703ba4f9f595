pzl_add_kit(crossword SOURCES
    colour.c enumeration.c kept.c keys.c legend.c lines.c linking.c loss.c loss_cells.c loss_clues.c markup.c
    numbering.c picture.c puzzle.c read.c read_cells.c read_clues.c read_slots.c normalise.c write.c)
