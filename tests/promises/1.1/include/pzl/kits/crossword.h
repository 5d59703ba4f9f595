/* The crossword kit: the model that the crossword type and its formats share. See docs/kits/crossword.md. */
#ifndef PZL_KITS_CROSSWORD_H
#define PZL_KITS_CROSSWORD_H

#include <pzl/kits/crossword/colour.h>
#include <pzl/kits/crossword/enumeration.h>
#include <pzl/kits/crossword/kept.h>
#include <pzl/kits/crossword/legend.h>
#include <pzl/kits/crossword/lines.h>
#include <pzl/kits/crossword/loss.h>
#include <pzl/kits/crossword/markup.h>
#include <pzl/kits/crossword/puzzle.h>

#endif
