pzl_add_test(cells LIBRARIES grid-kit)
pzl_add_test(hash)
pzl_add_test(pictures LIBRARIES grid-kit)
