#include "wording.h"

#include <string.h>

/* The script fills in {0} and {1}. */
static const struct {
    const char *name, *english, *korean;
} PHRASES[] = {
    {"grid", "Puzzle grid", "퍼즐 판"},
    {"picture", "Picture of the puzzle", "퍼즐 그림"},
    {"solution", "Show the solution", "정답 보기"},
    {"previous", "Previous clue", "이전 문제"},
    {"next", "Next clue", "다음 문제"},
    {"check", "Check", "채점"},
    {"revealSquare", "Reveal letter", "한 글자 보기"},
    {"revealEntry", "Reveal word", "낱말 보기"},
    {"revealAll", "Reveal all", "모두 보기"},
    {"rebus", "Rebus", "한 칸에 여러 글자"},
    {"clear", "Clear", "지우기"},
    {"name", "Your name", "이름"},
    {"save", "Save as file", "파일로 저장"},
    {"afresh", "Start afresh", "새로 시작"},
    {"undo", "Undo", "되돌리기"},
    {"redo", "Redo", "다시 하기"},
    {"makeBlock", "Block", "검은 칸"},
    {"erase", "Erase", "한 칸 지우기"},
    {"notes", "Notes", "메모"},
    {"turn", "Turn", "돌리기"},
    {"flip", "Flip", "뒤집기"},
    {"roll", "Roll", "굴리기"},
    {"spin", "Spin", "비스듬히 돌리기"},
    {"tray", "Pieces", "조각"},
    {"whole", "The whole", "전체 모습"},
    {"sequence", "Type moves, then Enter", "수를 입력하고 엔터"},
    {"stepThrough", "Step through the solution", "풀이를 한 단계씩 보기"},
    {"steps", "Steps of the solution", "풀이 단계"},
    {"stepBack", "Previous step", "이전 단계"},
    {"stepForward", "Next step", "다음 단계"},
    {"step", "Step {0} of {1}", "{1}단계 중 {0}단계"},
    {"wordsHelp", "Arrow keys move, Space turns, Enter goes to the next clue, and Escape leaves the grid.",
     "화살표 키로 움직이고, 스페이스 키로 방향을 바꾸고, 엔터 키로 다음 문제로 갑니다. Esc 키로 판에서 나갑니다."},
    {"choicesHelp", "Pick a square, then what goes into it. Keys: arrows move, Delete erases, Space switches notes.",
     "칸을 고른 다음 넣을 것을 고르세요. 화살표 키로 움직이고, Delete 키로 지우고, 스페이스 키로 메모를 켜고 끕니다."},
    {"cycleHelp", "Tap to mark, again for the next mark, or drag over several. Keys: arrows move, Space marks.",
     "눌러서 표시하고, 다시 누르면 다음 표시가 됩니다. 끌어도 됩니다. 화살표 키로 움직이고 스페이스 키로 표시합니다."},
    {"movesHelp",
     "Press a move's button, or drag a tile to one of the rings that appear. Keys: a move's letter makes it, and with "
     "Shift the opposite.",
     "수의 단추를 누르거나, 칸을 끌어 동그라미로 옮기세요. 그 글자의 키를 눌러도 되고, Shift와 함께 누르면 반대로 "
     "움직입니다."},
    {"piecesHelp",
     "Drag a piece onto the board, or tap it and then its place. Keys: N takes the next piece, R turns it, F flips, "
     "T rolls, S spins, arrows move, and Enter lays or lifts.",
     "조각을 판으로 끌거나, 조각을 누른 다음 놓을 곳을 누르세요. N 키는 다음 조각, R은 돌리기, F는 뒤집기, "
     "T는 굴리기, S는 비스듬히 돌리기입니다. 화살표 키로 움직이고 엔터 키로 놓거나 집습니다."},
    {"noScript", "To play, open this file in a web browser with JavaScript.",
     "퍼즐을 풀려면 자바스크립트를 쓸 수 있는 웹 브라우저에서 이 파일을 여세요."},
    {"whose", "Someone has begun this puzzle on this computer.", "이 컴퓨터에서 이 퍼즐을 풀던 사람이 있습니다."},
    {"mine", "It was me: go on", "저예요. 이어서 풀기"},
    {"notMine", "Erase their work and start afresh", "지우고 새로 시작"},
    {"top", "top side", "위쪽 변"},
    {"right", "right side", "오른쪽 변"},
    {"bottom", "bottom side", "아래쪽 변"},
    {"left", "left side", "왼쪽 변"},
    {"shade", "shaded", "칠함"},
    {"line", "line", "선"},
    {"link", "link", "이음선"},
    {"dot", "dot", "점"},
    {"cross", "cross", "가위표"},
    {"star", "star", "별"},
    {"disc", "disc", "검은 원"},
    {"ring", "ring", "흰 원"},
    {"made", "Moves ({0}): {1}", "{0}수: {1}"},
    {"noSuchMove", "There is no move {0}.", "없는 수입니다: {0}"},
    {"holding", "Holding {0}", "집은 조각: {0}"},
    {"pickFirst", "Pick a piece first.", "먼저 조각을 고르세요."},
    {"misfit", "The piece does not fit there.", "그 자리에는 맞지 않습니다."},
    {"clash", "What is red breaks a rule.", "빨간 곳이 규칙에 어긋납니다."},
    {"alreadySolved", "It is solved already.", "이미 맞춰져 있습니다."},
    {"helped", "Complete, with {0} of {1} squares revealed.", "{1}칸 중 {0}칸은 정답을 보고 채웠습니다."},
    {"confirmAfresh", "Erase the name and all the work, for good?",
     "이름과 푼 내용을 모두 지울까요? 되돌릴 수 없습니다."},
    {"entry", "{0} {1}", "{1} {0}"},
    {"place", "Row {0}, column {1}", "{0}행 {1}열"},
    {"position", "letter {0} of {1}", "{1}글자 중 {0}번째"},
    {"blank", "blank", "빈칸"},
    {"block", "block", "검은 칸"},
    {"circle", "circled", "동그라미"},
    {"shaded", "shaded", "색칠한 칸"},
    {"wrong", "wrong", "틀림"},
    {"revealed", "revealed", "정답을 본 칸"},
    {"checked", "Wrong: {0}. Empty: {1}.", "틀린 칸 {0}개, 빈칸 {1}개."},
    {"solved", "Solved. Well done!", "다 맞혔습니다. 잘했어요!"},
    {"solvedAfterLook", "Solved, after a look at the solution.", "정답을 본 뒤에 맞혔습니다."},
    {"roundabout", "That is the target, but there is a shorter way.", "목표와 같지만 더 짧은 방법이 있습니다."},
    {"flawed", "The grid is full, but something is wrong.", "다 채웠지만 틀린 칸이 있습니다."},
    {"full", "The grid is full. Save it as a file to hand it in.", "다 채웠습니다. 파일로 저장해서 내세요."},
    {"confirmClear", "Erase all your work?", "푼 내용을 모두 지울까요?"},
    {"confirmReveal", "Reveal every answer?", "정답을 모두 볼까요?"},
    {"forgetful", "This browser will not keep your work. Save it as a file.",
     "이 브라우저는 푼 내용을 기억하지 못합니다. 파일로 저장하세요."},
};

enum { PHRASE_COUNT = sizeof PHRASES / sizeof *PHRASES };

const char *phrase(const char *name, bool korean)
{
    for (size_t i = 0; i < PHRASE_COUNT; i++)
        if (strcmp(PHRASES[i].name, name) == 0)
            return korean ? PHRASES[i].korean : PHRASES[i].english;
    return name;
}

void phrases_put(pzl_node *map, bool korean)
{
    for (size_t i = 0; i < PHRASE_COUNT; i++)
        pzl_put_text(map, PHRASES[i].name, korean ? PHRASES[i].korean : PHRASES[i].english);
}
