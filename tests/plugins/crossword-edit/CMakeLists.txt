pzl_add_test(edits)
pzl_add_test(dupes)
