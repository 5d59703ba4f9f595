pzl_add_kit(fitting KITS grid SOURCES
    kinds.c lattice.c layout.c moves.c picture.c puzzle.c read.c regions.c shape.c solids.c write.c)
