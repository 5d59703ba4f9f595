pzl_add_test(patterns SOURCES patterns.c grid_facts.c)
pzl_add_test(criss_cross SOURCES criss_cross.c grid_facts.c)
pzl_add_test(appraisal LIBRARIES crossword-code)
pzl_add_test(class_sets SOURCES class_sets.c grid_facts.c)
