// Judges answers with pzpr, for pzpr.py: a JSON list of {address, answer} comes in, and one of verdicts goes out.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const pzpr = createRequire(`${process.argv[2]}/`)("pzpr");
const DIGIT_BASE = 36;

function enterLoop(board, inside) {
  const isInside = (cell) => !cell.isnull && inside[cell.by >> 1][cell.bx >> 1] === "#";
  board.border.each((border) => border.setLineVal(Number(isInside(border.sidecell[0]) !== isInside(border.sidecell[1]))));
}

function enterCells(board, rows, genre) {
  const rim = Number(genre === "kakuro");
  board.cell.each((cell) => {
    const mark = rows[(cell.by >> 1) + rim][(cell.bx >> 1) + rim];
    if (genre === "sudoku" || genre === "kakuro") {
      if (cell.qnum <= 0 && !"#.".includes(mark)) cell.setAnum(parseInt(mark, DIGIT_BASE));
    } else if (mark === (genre === "nurikabe" ? "#" : "*")) {
      cell.setQans(1);
    }
  });
}

function judge(address, rows) {
  const puzzle = new pzpr.Puzzle().open(address);
  if (puzzle.pid === "slither") enterLoop(puzzle.board, rows);
  else enterCells(puzzle.board, rows, puzzle.pid);
  return { address: puzzle.getURL(pzpr.parser.URL_PZPRV3), accepted: puzzle.check(true).complete };
}

// An answer that lacks its last row of marks must fail, or else accepting it would show nothing.
function spoilt(rows) {
  const last = rows.findLastIndex((row) => /[^.#]/.test(row) || (!/[^.#]/.test(rows.join("")) && row.includes("#")));
  return rows.with(last, ".".repeat(rows[last].length));
}

const cases = JSON.parse(readFileSync(0, "utf8"));
const verdicts = cases.map(({ address, answer }) => ({
  ...judge(address, answer),
  spoiltRefused: !judge(address, spoilt(answer)).accepted,
}));
console.log(JSON.stringify(verdicts));
