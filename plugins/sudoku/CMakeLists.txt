pzl_add_module(sudoku ROLE types SOURCES search.c sudoku.c sweep_portable.c sweep_wide.c LIBRARIES rules-kit)
