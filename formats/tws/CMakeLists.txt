pzl_add_module(tws ROLE formats LIBRARIES permutation-kit SOURCES read.c tws.c write.c)
