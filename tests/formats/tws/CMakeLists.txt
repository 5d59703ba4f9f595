pzl_add_test(reading)
