pzl_add_module(cfp ROLE formats SOURCES cfp.c read.c write.c LIBRARIES feed-support xml-support)
