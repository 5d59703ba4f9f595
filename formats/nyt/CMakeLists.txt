pzl_add_module(nyt ROLE formats SOURCES nyt.c LIBRARIES feed-support)
