pzl_add_module(amuse ROLE formats SOURCES amuse.c LIBRARIES feed-support)
