pzl_add_test(files)
