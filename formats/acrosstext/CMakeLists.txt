pzl_add_module(acrosstext ROLE formats SOURCES acrosstext.c read.c tags.c write.c LIBRARIES crossword-kit)
