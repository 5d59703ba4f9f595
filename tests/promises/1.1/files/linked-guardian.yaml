pzl: 1
type: crossword
title: Pairs
author: Anon
notes: One long answer
date: "2020-02-09"
html: {notes: "<b>One</b> long answer"}
grid: |
  CAFÉ
  A##N
  BEAN
  U###
  PIE#
clues:
  across:
    - {number: 1, clue: "Odd order (4,4,2,3)", html: "<i>Odd</i> order (4,4,2,3)", continued: [{direction: across, number: 3}, {direction: down, number: 2}, {direction: across, number: 4}]}
    - {number: 3, clue: "See 1"}
    - {number: 4, clue: "See 1"}
  down:
    - {number: 1, clue: "Taxi, raised", enumeration: "3-2"}
    - {number: 2, clue: "See 1"}
cells:
  - {at: [1, 3], bars: [bottom]}
guardian: {id: crosswords/quick/7}
