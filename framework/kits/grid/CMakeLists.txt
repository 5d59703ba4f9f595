pzl_add_kit(grid SOURCES cells.c letters.c picture_read.c picture_write.c scene.c symmetries.c)
