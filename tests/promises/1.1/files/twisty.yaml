pzl: 1
type: twisty
generated: {seed: 1, version: "1.1.0"}
puzzle: pyraminx
scramble: b r u' R L B' U L R U' L
solution: {moves: L' U R' L' U' B L' R' u r' b', length: 11, optimal: true}
---
pzl: 1
type: twisty
definition:
  name: Rings
  sets:
    - {name: "BEADS", count: 5, orientations: 2}
  solved:
    BEADS:
      pieces: [0, 1, 2, 3, 4]
  moves:
    L:
      BEADS:
        pieces: [1, 2, 0, 3, 4]
        orientations: [1, 0, 1, 0, 0]
    R:
      BEADS:
        pieces: [0, 1, 3, 4, 2]
    S: L R
  other_moves: {left: L}
scramble: L R
using: L R
count: {states: 60}
solution: {moves: R' L', length: 2, optimal: true}
