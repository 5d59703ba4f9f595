/* The game. */
#ifndef TWISTY_PLAY_H
#define TWISTY_PLAY_H

#include <pzl/plugin.h>

extern const pzl_play twisty_play;

#endif
