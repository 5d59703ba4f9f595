pzl: 1
type: piece-fitting
rule: pack
lattice: prisms
flip: true
board: |
  #.....#
  .......
  .......
  #.....#
pieces:
  - name: D
    count: 12
    group: 1
    shape: |
      XX
solution:
  placements:
    - {piece: "D", cells: [[0, 1], [0, 2]]}
    - {piece: "D", cells: [[0, 3], [0, 4]]}
    - {piece: "D", cells: [[0, 5], [1, 5]]}
    - {piece: "D", cells: [[1, 0], [1, 1]]}
    - {piece: "D", cells: [[1, 2], [1, 3]]}
    - {piece: "D", cells: [[1, 4], [2, 4]]}
    - {piece: "D", cells: [[1, 6], [2, 6]]}
    - {piece: "D", cells: [[2, 0], [2, 1]]}
    - {piece: "D", cells: [[2, 2], [2, 3]]}
    - {piece: "D", cells: [[2, 5], [3, 5]]}
    - {piece: "D", cells: [[3, 1], [3, 2]]}
    - {piece: "D", cells: [[3, 3], [3, 4]]}
