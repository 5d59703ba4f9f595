pzl_add_module(webpbn ROLE formats SOURCES read.c webpbn.c write.c LIBRARIES logic-files xml-support)
