pzl: 1
type: slitherlink
generated: {seed: 1, version: "1.1.0"}
grid: |
  . . 3 .
  2 2 . .
  1 2 . .
  . 3 3 .
difficulty: easy
player: |
  +-+.+.+.+
  .........
  +.+.+.+.+
  ....x....
  +.+.+.+.+
  .........
  +.+.+.+.+
  .........
  +.+.+.+.+
timer: {seconds: 0, running: false}
solution:
  grid: |
    #.##
    #..#
    ####
    #.#.
