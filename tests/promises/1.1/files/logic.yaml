pzl: 1
type: sudoku
generated: {seed: 1, version: "1.1.0"}
grid: |
  ....2.
  ...3..
  ..56.1
  ......
  52..3.
  4...6.
difficulty: easy
solution:
  grid: |
    351426
    642315
    235641
    164253
    526134
    413562
---
pzl: 1
type: nonogram
generated: {seed: 1, version: "1.1.0"}
rows:
  - [2]
  - [3]
  - [5]
  - [5]
  - [1]
columns:
  - [2]
  - [2]
  - [3]
  - [5]
  - [4]
difficulty: easy
solution:
  grid: |
    ...##
    ..###
    #####
    #####
    ...#.
---
pzl: 1
type: slitherlink
generated: {seed: 1, version: "1.1.0"}
grid: |
  . . 3 .
  2 2 . .
  1 2 . .
  . 3 3 .
difficulty: easy
solution:
  grid: |
    #.##
    #..#
    ####
    #.#.
---
pzl: 1
type: akari
generated: {seed: 1, version: "1.1.0"}
grid: |
  . . . . .
  . . 0 . .
  0 . . . #
  . . 2 . .
  . . . . .
difficulty: easy
solution:
  grid: |
    *....
    ..#.*
    #..*#
    .*#.*
    ..*..
---
pzl: 1
type: kakuro
generated: {seed: 1, version: "1.1.0"}
grid: |
  # # 27\ 10\ #
  # 15\11 . . 9\
  \28 . . . .
  \16 . . . .
  # \6 . . #
difficulty: easy
solution:
  grid: |
    #####
    ##83#
    #8947
    #7612
    ##42#
---
pzl: 1
type: nurikabe
generated: {seed: 1, version: "1.1.0"}
grid: |
  4 . . . 2
  . . . . .
  3 . . . .
  . . 1 . 3
  . . . . .
difficulty: easy
solution:
  grid: |
    ...#.
    ##.#.
    .####
    .#.#.
    .##..
---
pzl: 1
type: star-battle
generated: {seed: 1, version: "1.1.0"}
stars: 1
grid: |
  1 1 1 2 2
  3 1 2 2 2
  3 1 2 4 2
  3 1 1 4 2
  3 3 5 5 5
difficulty: easy
solution:
  grid: |
    ....*
    .*...
    ...*.
    *....
    ..*..
