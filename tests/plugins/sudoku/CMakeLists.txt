pzl_add_test(search LIBRARIES sudoku-code)
