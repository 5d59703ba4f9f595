pzl_add_module(wsj ROLE formats SOURCES wsj.c LIBRARIES feed-support)
