pzl_add_module(kpuzzle ROLE formats LIBRARIES permutation-kit SOURCES kpuzzle.c)
