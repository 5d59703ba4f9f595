pzl_add_module(puzzlink ROLE formats SOURCES kakuro.c numbers.c puzzlink.c regions.c LIBRARIES logic-files)
