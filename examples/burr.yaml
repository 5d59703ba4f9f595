# Five moves free the first piece. The layers of each picture stand side by side.
type: piece-fitting
title: Interlocking cube
board: |
  .... .... .?.. ...?
  .... .??. .??. ...?
  ..?. ???? .??. ..??
  .... .... ..?. ....
pieces:
  - {name: A, shape: [XX. X.. XX. .X., ... ... .X. ..., ... ... .XX ...]}
  - {name: B, shape: [.XXX ...X ...X ..XX, .... .... .X.. .X.X, .... .... .... .X.X, .... .... .... XXXX]}
  - {name: C, shape: [.. .. X., X. X. XX, .. .. .X]}
  - {name: D, shape: [.... .... .... ..X., .... .... ...X .XXX, .... .... ...X .X.X, XXXX X.XX X..X ...X]}
  - {name: E, shape: [.. .X, X. XX, .. .X]}
