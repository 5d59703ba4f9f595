/* The cache of computed tables. */
#ifndef IO_TABLES_H
#define IO_TABLES_H

#define TABLE_SUFFIX ".table"
#define LOCK_SUFFIX ".lock"

#endif
