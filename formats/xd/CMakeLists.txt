pzl_add_module(xd ROLE formats
               SOURCES design.c marks.c probe.c read.c read_clues.c read_grid.c sections.c write.c write_clues.c
                       write_grid.c xd.c
               LIBRARIES crossword-kit)
