pzl: 1
type: cube
size: 3
scramble: R U F
facelets: UUUUUULLDFBBFRRFRRFFRFFRDDRRRUDDBDDBFFDLLDLLBLLLUBBUBB
step: "cross:D"
metric: quarter
solution: {moves: F' R', length: 2, optimal: true}
---
pzl: 1
type: cube
size: 3
scramble: R U R' U R U2 R'
facelets: FUUUUURUBULLRRRRRRUFLFFFFFFDDDDDDDDDUBBLLLLLLFRRBBBBBB
using: R U
auf: true
solution: {moves: R U2 R' U' R U' R', length: 7, optimal: true}
---
pzl: 1
type: cube
generated: {seed: 1, version: "1.1.0"}
size: 5
scramble: U2 D' Fw2 R2 Rw' F' U Lw' D2 Rw' Fw2 R L' U' Rw D2 Fw' Bw' D' R2 Bw2 U2 L Bw Lw2 Bw Uw2 Fw2 Bw2 R2 Bw' Dw2 R2 Lw' Dw' Lw2 U2 Lw U D2 Lw' B Uw2 Dw' R' U Rw2 Dw B2 Dw2 Lw2 Dw Fw Lw2 D' B' R Rw Bw' Dw
facelets: FLUBRRDLUDLFUFFBUFUFBFRRBULDRBLRURULBRFFDFBBRDUDURLDFFLUUDLFDRFUBLBDDBUDRRFFLBULDRLFBULDRBFBBLBBLLDFUBUDDLBRRFFULRRUDDLURDBRLURRBRRLDFULUBBUFFLDFDLDBD
solution:
  moves: Dw' Bw Rw' R' B D Lw2 Fw' Dw' Lw2 Dw2 B2 Dw' Rw2 U' R Dw Uw2 B' Lw D2 U' Lw' U2 Lw2 Dw Lw R2 Dw2 Bw R2 Bw2 Fw2 Uw2 Bw' Lw2 Bw' L' U2 Bw2 R2 D Bw Fw D2 Rw' U L R' Fw2 Rw D2 Lw U' F Rw R2 Fw2 D U2
  length: 60
  optimal: false
---
pzl: 1
type: cube
size: 3
scramble: R U
facelets: UUUUUUFFFUBBRRRRRRRRRFFDFFDDDBDDBDDBFFDLLLLLLLLLUBBUBB
target: "????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?"
solution: {moves: R', length: 1, optimal: true}
