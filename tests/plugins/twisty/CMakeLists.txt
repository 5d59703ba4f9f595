pzl_add_test(puzzles)
