pzl_add_kit(crossword KITS grid SOURCES
    attach.c colour.c enumeration.c kept.c keys.c legend.c lines.c linking.c loss.c loss_cells.c loss_clues.c markup.c
    numbering.c picture.c puzzle.c read.c read_cells.c read_clues.c read_slots.c normalise.c write.c)

# A model passes only between modules whose copies of the kit have the same structs, and write them in the same way.
set(layout_sources "${PROJECT_SOURCE_DIR}/framework/include/pzl/kits/crossword/puzzle.h" attach.c numbering.c write.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${layout_sources})
set(layout "${PROJECT_VERSION}")
foreach(source IN LISTS layout_sources)
    file(READ "${source}" text)
    string(SHA1 layout "${layout}${text}")
endforeach()
set_source_files_properties(attach.c PROPERTIES COMPILE_DEFINITIONS CROSSWORD_LAYOUT="crossword/${layout}")
