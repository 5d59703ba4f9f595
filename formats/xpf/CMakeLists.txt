pzl_add_module(xpf ROLE formats SOURCES xpf.c read.c write.c LIBRARIES feed-support xml-support)
