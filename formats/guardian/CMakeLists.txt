pzl_add_module(guardian ROLE formats SOURCES groups.c guardian.c read.c write.c LIBRARIES feed-support)
