pzl_add_module(kpuzzle ROLE formats LIBRARIES twisty-files SOURCES kpuzzle.c)
