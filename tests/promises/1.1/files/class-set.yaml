pzl: 1
type: crossword
language: ko
generated: {seed: 1, version: "1.1.0"}
grid: |
  세##
  포#광
  ##합
  #행성
  ###
  빛##
clues:
  across:
    - {number: 3, clue: "별의 둘레를 도는 천체"}
    - {number: 4, clue: "어둠의 반대", cells: [[5, 0]]}
  down:
    - {number: 1, clue: "몸을 이루는 기본 단위"}
    - {number: 2, clue: "식물이 양분을 만드는 일"}
cells:
  - {at: [5, 0], number: 4}
worksheet: true
word_bank: true
id: VCMK-01
pupil: 학생 1
---
pzl: 1
type: crossword
language: ko
generated: {seed: 1, version: "1.1.0"}
grid: |
  세포##
  ###행
  #광합성
  ####
  빛###
clues:
  across:
    - {number: 1, clue: "몸을 이루는 기본 단위"}
    - {number: 3, clue: "식물이 양분을 만드는 일"}
    - {number: 4, clue: "어둠의 반대", cells: [[4, 0]]}
  down:
    - {number: 2, clue: "별의 둘레를 도는 천체"}
cells:
  - {at: [4, 0], number: 4}
worksheet: true
word_bank: true
id: WDSH-02
pupil: 학생 2
