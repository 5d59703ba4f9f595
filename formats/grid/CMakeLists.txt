pzl_add_module(grid ROLE formats LIBRARIES crossword-kit SOURCES grid.c)
