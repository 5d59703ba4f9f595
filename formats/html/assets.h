/* The files of assets/, which the build turns into strings. */
#ifndef HTML_ASSETS_H
#define HTML_ASSETS_H

extern const char PAGE_CSS[], WORDS_CSS[], TILES_CSS[];

/* A page has one script: the first of these, for a game the second, and then either the words' or the tiles' with one
 * of the last three. */
extern const char PAGE_JS[], GAME_JS[], WORDS_JS[], TILES_JS[], MARKS_JS[], MOVES_JS[], PIECES_JS[];

#endif
