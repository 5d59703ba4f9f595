pzl_add_module(jpz ROLE formats
               SOURCES fields.c jpz.c leftovers.c read_clues.c read_grid.c text.c write_clues.c write_grid.c
               LIBRARIES crossword-kit xml-support zip-support)
