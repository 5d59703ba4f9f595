pzl_add_module(stl ROLE writers LIBRARIES fitting-kit SOURCES balls.c bed.c bevelled.c mesh.c stl.c)
