pzl_add_module(kakuro ROLE types SOURCES kakuro.c LIBRARIES rules-kit)
