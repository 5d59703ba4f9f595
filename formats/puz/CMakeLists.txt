pzl_add_module(puz ROLE formats LIBRARIES crossword-kit SOURCES
    cells.c checksum.c file.c lock.c puz.c read.c spare.c text.c write.c)
