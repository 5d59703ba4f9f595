pzl_add_module(slots ROLE formats LIBRARIES crossword-kit SOURCES slots.c)
