pzl_add_module(tws ROLE formats LIBRARIES twisty-files SOURCES read.c tws.c write.c)
