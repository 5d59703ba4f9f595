pzl_add_library(scene-support SOURCES cells.c drawing.c polygons.c scene.c spans.c values.c)
