pzl_add_module(sudoku ROLE types SOURCES sudoku.c LIBRARIES rules-kit)
