pzl_add_kit(permutation KITS grid SOURCES notation.c scene.c solution.c)
