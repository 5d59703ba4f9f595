# A puzzle with all that the model carries, and an unknown key at every level. The clues are model-written.
type: crossword
title: All & sundry
author: pzl
editor: pzl
difficulty: 3
explanation: The corners spell nothing
html: {title: "<i>All</i> &amp; sundry"}
x-shelf: {tags: [1, 2.5, true, null, "007"]}
grid: |
  CAT_
  A#O#
  BOW-
player: |
  CO._
  .#.#
  ....
timer: {seconds: 75, running: true, x-laps: 2}
headings: {across: Orizzontali}
clues:
  across:
    - {number: 1, clue: Mouser, html: "<b>Mouser</b>", enumeration: "3,3", continued: [{direction: down, number: 2, x-why: pun}],
       label: 1/2, answer: cat tow, annotation: A pun, hints: [It purrs], x-rating: 5}
    - {number: 7, clue: ""}
    - {number: 99, clue: "=Stray, with \"quotes\""}
  down: []
  Diagonal:
    - {clue: Corner to corner, cells: [[0, 0], [2, 2]]}
cells:
  - {at: [0, 0], rebus: CAT, circle: true, shade: "#FC0", x-note: start}
  - {at: [0, 1], alternatives: [O], given: true, player: OO, marks: [wrong]}
  - {at: [2, 0], number: 7, shade: true, diagramless: true}
  - {at: [2, 3], bars: [left, bottom]}
