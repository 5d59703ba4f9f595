pzl_add_module(non ROLE formats SOURCES non.c LIBRARIES logic-files)
