pzl_add_test(reading)
pzl_add_test(writing)
