/* Whether a scene's `play` is as pzl/scene.h says. Any plugin may have made it, and the scripts trust it. */
#ifndef HTML_SOUNDNESS_H
#define HTML_SOUNDNESS_H

#include "game.h"

/* NULL if it is sound, and else the first key whose value is not. The game has its board. */
const char *unsound_key(const struct game *game);

#endif
