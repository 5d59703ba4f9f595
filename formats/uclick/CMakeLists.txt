pzl_add_module(uclick ROLE formats SOURCES uclick.c LIBRARIES feed-support xml-support)
