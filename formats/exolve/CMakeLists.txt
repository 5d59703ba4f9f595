pzl_add_module(exolve ROLE formats
               SOURCES brackets.c exolve.c html.c names.c read.c read_clues.c read_grid.c read_links.c reversals.c source.c write.c
                       write_clues.c write_grid.c write_numbers.c write_options.c
               LIBRARIES crossword-kit)
