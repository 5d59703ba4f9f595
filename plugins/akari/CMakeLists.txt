pzl_add_module(akari ROLE types SOURCES akari.c LIBRARIES rules-kit)
