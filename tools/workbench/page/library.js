// The user's puzzles and lists, which are ordinary files in the server's folder.
import { getFile, listFiles, putFile } from "./server.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

const SUFFIX = ".pzl.json";
const LONGEST_STEM = 50;
const otherTabs = new BroadcastChannel("pzl");

export const stemOf = (name) => name.replace(/(\.pzl\.json|\.[^.]*)$/, "");
export const storedPuzzles = async () => (await listFiles()).filter((file) => file.name.endsWith(SUFFIX));
export const storedLists = async () =>
  (await listFiles()).map((file) => file.name).filter((name) => !name.endsWith(SUFFIX));
export const announce = (name) => otherTabs.postMessage(name);
export const onChangeElsewhere = (listener, signal) =>
  otherTabs.addEventListener("message", (event) => listener(event.data), { signal });

// Stores a new file under a name that is free, and gives that name. `taken` saves asking about names that are known.
async function add(stem, suffix, body, taken = new Set()) {
  const plain = [
    ...stem
      .normalize()
      .replace(/[/\p{C}]/gu, " ")
      .replace(/^[-. ]+/, ""),
  ]
    .slice(0, LONGEST_STEM)
    .join("");
  for (let number = 1; ; number++) {
    const name = `${plain.trim() || "puzzle"}${number > 1 ? ` ${number}` : ""}${suffix}`;
    if (taken.has(name)) continue;
    taken.add(name);
    const version = await putFile(name, body);
    if (version) return { name, version };
  }
}

const textOf = (puzzle) => `${JSON.stringify(puzzle)}\n`;

export async function addPuzzles(stem, puzzles, taken = new Set()) {
  const names = [];
  for (const puzzle of puzzles) {
    const own = [stem, puzzle.pupil].filter(Boolean).join(" - ");
    names.push((await add(own, SUFFIX, textOf(puzzle), taken)).name);
  }
  announce();
  return names;
}

export async function addList(name, contents) {
  const suffix = /\.\w{1,5}$/.exec(name)?.[0] ?? ".txt";
  return (await add(stemOf(name).replace(/\.pzl$/, ""), suffix, contents)).name;
}

// One stored puzzle, saved as it changes. If another tab has changed it meanwhile, this one goes on in a copy.
export class Stored {
  #saving = Promise.resolve();
  #saved;

  static async open(name) {
    const stored = new Stored();
    stored.name = name;
    await stored.reload();
    return stored;
  }

  async reload() {
    const { text, version } = await getFile(this.name);
    this.#saved = this.puzzle = JSON.parse(text);
    this.version = version;
  }

  get unsaved() {
    return this.puzzle !== this.#saved;
  }

  save(puzzle = this.puzzle) {
    this.puzzle = puzzle;
    this.#saving = this.#saving.catch(() => {}).then(() => this.unsaved && this.#write(this.puzzle));
    return this.#saving;
  }

  async #write(puzzle) {
    const version = await putFile(this.name, textOf(puzzle), this.version);
    if (version) {
      this.version = version;
    } else {
      Object.assign(this, await add(stemOf(this.name), SUFFIX, textOf(puzzle)));
      history.replaceState(null, "", location.hash.replace(/[^/]*$/, encodeURIComponent(this.name)));
      notify(say("Another tab has changed this puzzle, so your changes go on in {0}.", stemOf(this.name)));
    }
    this.#saved = puzzle;
    announce(this.name);
  }
}
