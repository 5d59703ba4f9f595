pzl_add_module(xmpuzzle ROLE formats LIBRARIES fitting-kit xml-support SOURCES
    assembly.c losses.c read.c separation.c voxels.c write.c xmpuzzle.c)
