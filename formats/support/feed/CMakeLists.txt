pzl_add_library(feed-support SOURCES dates.c feed.c LIBRARIES crossword-kit)
