pzl_add_module(nonogram ROLE types SOURCES nonogram.c LIBRARIES rules-kit)
