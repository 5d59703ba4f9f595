pzl_add_test(stl)
