/* Zip files for tests, with any members. */
#ifndef TESTS_ZIP_FIXTURE_H
#define TESTS_ZIP_FIXTURE_H

/* `members` is a name, a content, a name and so on, and then NULL. A NULL content leaves that member out. */
void write_zip(const char *path, const char *const *members);

#endif
