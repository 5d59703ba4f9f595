pzl_add_module(ipuz ROLE formats
               SOURCES fields.c file.c ipuz.c layout.c probe.c read_clues.c read_grid.c style.c sudoku.c write_clues.c write_grid.c
               LIBRARIES crossword-kit logic-files)
