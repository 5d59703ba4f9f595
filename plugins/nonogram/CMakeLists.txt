pzl_add_module(nonogram ROLE types SOURCES lines.c nonogram.c probing.c LIBRARIES rules-kit)
