pzl_add_library(cube-typing SOURCES typing.c LIBRARIES grid-kit)
