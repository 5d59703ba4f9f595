pzl_add_library(logic-files SOURCES clues.c lines.c losses.c LIBRARIES grid-kit)
