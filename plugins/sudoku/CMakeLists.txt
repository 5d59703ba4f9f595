pzl_add_module(sudoku ROLE types SOURCES search.c sudoku.c sweep_avx2.c sweep_portable.c LIBRARIES rules-kit)
