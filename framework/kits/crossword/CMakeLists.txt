set(entities "${PROJECT_SOURCE_DIR}/formats/support/xml")
pzl_add_kit(crossword SOURCES
    colour.c entities.c enumeration.c kept.c keys.c legend.c lines.c linking.c loss.c loss_cells.c loss_clues.c markup.c
    numbering.c picture.c puzzle.c read.c read_cells.c read_clues.c read_slots.c normalise.c write.c
    "${entities}/html_entities.c")
target_include_directories(crossword-kit PRIVATE "${entities}")
