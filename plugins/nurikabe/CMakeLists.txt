pzl_add_module(nurikabe ROLE types SOURCES nurikabe.c LIBRARIES rules-kit)
