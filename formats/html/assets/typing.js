// Turning what is typed into letters in squares.
//
// An input method rewrites what it has typed: in Korean, the syllable 간 and then ㅏ become 가나. It also breaks if
// its text field is changed or loses the focus half-way. So there is one unseen field for the whole grid. It keeps
// all that has been typed since the cursor was last put somewhere, and after each change its letters are laid anew
// along the entry from that square.

// Phone keyboards do not name their keys, so Backspace shows only as the loss of this from the field.
const SENTINEL = " ";
const HANGUL = /\p{Script=Hangul}/u;

class Pen {
  // The listener has moved(stop, isFinal), backspaced() and spaced().
  constructor(field, listener) {
    this.field = field;
    this.listener = listener;
    this.path = [];
    field.addEventListener("input", (event) => this.changed(event.isComposing));
    field.addEventListener("compositionstart", () => (this.isComposing = true));
    field.addEventListener("compositionend", () => {
      this.isComposing = false;
      if (!this.isSettling) this.changed(false);
    });
    // A tap on the field must not leave its caret in front of the sentinel.
    field.addEventListener("click", () => field.setSelectionRange(field.value.length, field.value.length));
  }

  // Makes the input method give up what it is composing, which has been written already.
  settle() {
    if (!this.isComposing) return;
    this.isSettling = true;
    this.field.blur();
    this.isComposing = this.isSettling = false;
    this.field.focus({ preventScroll: true });
  }

  // What is typed next goes to these stops, or with `isRebus` all to the first.
  start(path, isRebus) {
    this.path = path;
    this.isRebus = isRebus;
    this.written = 0;
    this.replaced = 0;
    this.field.value = SENTINEL;
  }

  // A letter past the end of the entry takes the place of the last. Those that it replaced stay in the field, which
  // the input method may still be using, so they are counted and passed over.
  withoutReplaced(letters) {
    const last = this.path.length - 1;
    this.replaced = Math.max(this.replaced, letters.length - this.path.length);
    return [...letters.slice(0, last), ...letters.slice(last + this.replaced)];
  }

  changed(isComposing) {
    const value = this.field.value;
    const typed = value.startsWith(SENTINEL) ? value.slice(SENTINEL.length) : value;
    if (value === "" && this.written === 0) return this.listener.backspaced();
    if (typed.endsWith(" ") && !isComposing && lettersOf(typed.trim()).length <= this.written + this.replaced) {
      return this.listener.spaced();
    }
    const letters = lettersOf(typed.replace(/[\s\p{Cc}]/gu, "")).map(capital);
    if (letters.length === 0 && this.written === 0) return;
    const texts = this.isRebus ? [letters.join("")] : this.withoutReplaced(letters);
    change(() => {
      for (const stop of this.path.slice(texts.length, this.written)) stop.square.write("");
      texts.forEach((text, index) => this.path[index].square.write(text));
    });
    this.written = texts.length;

    // Some keyboards go on changing a syllable without saying that they are composing.
    const endsInHangul = HANGUL.test(typed.slice(-1));
    const hasErasedLast = this.replaced > 0 && texts.length < this.path.length;
    const mayChange = isComposing || this.isRebus || (endsInHangul && !hasErasedLast);
    const stays = this.isRebus || (isComposing && endsInHangul && !hasErasedLast);
    const position = Math.min(this.path.length - 1, texts.length - (stays ? 1 : 0));
    this.listener.moved(this.path[position], !mayChange);
  }
}
