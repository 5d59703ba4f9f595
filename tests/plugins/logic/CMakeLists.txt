pzl_add_test(documents)
pzl_add_test(generating)
