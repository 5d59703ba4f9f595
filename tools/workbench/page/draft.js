// A crossword that is being edited. Every change is an edit of `pzl edit`, and all that is known of the puzzle comes
// from the server: its scene, its entries, and what is found in it.
import { notify, notifyFailure, runLong } from "./notices.js";
import { run } from "./server.js";
import { say } from "./words.js";

const MOST_UNDOS = 1000;

// Events: "change" for the puzzle, its scene and its entries; "report" for its findings; "saved".
export class Draft extends EventTarget {
  entries = [];
  report = { findings: [], stats: {} };
  lists = [];
  style = "";
  #undos = [];
  #redos = [];
  #queue = Promise.resolve();
  #waiting = 0;
  #unsent = null;
  #checking = new AbortController();

  constructor(stored) {
    super();
    this.stored = stored;
  }

  get puzzle() {
    return this.stored.puzzle;
  }

  get busy() {
    return this.#waiting > 0;
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  get listOptions() {
    return this.lists.map((name) => `--dict=${name}`);
  }

  #call(words, puzzle = this.puzzle) {
    return { words, inputs: [{ name: this.stored.name, puzzle }], trees: true, scenes: true };
  }

  // Changes are made one after another, however fast they are asked for.
  #enqueue(work) {
    this.#unsent = null;
    this.#waiting++;
    this.#queue = this.#queue
      .then(work)
      .catch(notifyFailure)
      .then(() => {
        this.#waiting--;
        this.dispatchEvent(new Event("change"));
        if (!this.busy) this.check().catch(notifyFailure);
      });
    return this.#queue;
  }

  async #show(result) {
    if (result.status !== 0) throw new Error(result.problem);
    const words = ["dict", "candidates", JSON.stringify(result.puzzles[0]), "--json", ...this.listOptions];
    const counted = await run({ words });
    if (counted.status !== 0) notify(counted.problem, "error");
    this.entries = counted.lines;
    this.grid = result.scenes[0].blocks.find((block) => block.grids).grids[0];
  }

  #keep(puzzle) {
    this.stored
      .save(puzzle)
      .catch(notifyFailure)
      .then(() => this.dispatchEvent(new Event("saved")));
  }

  refresh() {
    return this.#enqueue(async () => this.#show(await run(this.#call(["convert"]))));
  }

  // The edits are one step to undo.
  edit(...edits) {
    return this.#send(edits);
  }

  // Letters that are typed faster than the server answers go to it together.
  type(edit) {
    if (this.#unsent) {
      this.#unsent.push(edit);
    } else {
      const edits = [edit];
      this.#send(edits);
      this.#unsent = edits;
    }
  }

  #send(edits) {
    return this.#enqueue(async () => {
      if (this.#unsent === edits) this.#unsent = null;
      const result = await runLong(say("Working"), this.#call(["edit", ...this.listOptions, "--", ...edits]));
      await this.#show(result);
      if (JSON.stringify(result.puzzles[0]) === JSON.stringify(this.puzzle)) return;
      this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), this.puzzle];
      this.#redos = [];
      this.#keep(result.puzzles[0]);
    });
  }

  step(back) {
    return this.#enqueue(async () => {
      const [from, to] = back ? [this.#undos, this.#redos] : [this.#redos, this.#undos];
      if (from.length === 0) return;
      await this.#show(await run(this.#call(["convert"], from.at(-1))));
      to.push(this.puzzle);
      this.#keep(from.pop());
    });
  }

  async check() {
    this.#checking.abort();
    this.#checking = new AbortController();
    const words = ["verify", "--dupes", ...(this.style ? [`--style=${this.style}`] : [])];
    this.report = (await run(this.#call(words), { signal: this.#checking.signal })).reports[0] ?? this.report;
    this.dispatchEvent(new Event("report"));
  }

  // What the puzzle would be after an edit, which is not made.
  async after(edit, settings) {
    return (await run(this.#call(["edit", "--", edit]), settings)).puzzles[0];
  }

  candidates(puzzle, entry, words, settings) {
    const call = ["dict", "candidates", JSON.stringify(puzzle), entry.entry, "--json", ...this.listOptions, ...words];
    return run({ words: call }, settings);
  }
}
