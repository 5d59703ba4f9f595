pzl_add_library(twisty-files SOURCES definitions.c LIBRARIES permutation-kit)
