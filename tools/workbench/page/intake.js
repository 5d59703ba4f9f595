// Taking in files, folders and pasted text.
import { addPuzzles, stemOf, storedPuzzles } from "./library.js";
import { cancellable, MOST_PUZZLES } from "./notices.js";
import { bytesOf, run, whatIsInstalled } from "./server.js";
import { say } from "./words.js";

const LARGEST_FILE = 32 << 20;

async function filesUnder(entry) {
  if (entry.name.startsWith(".") || entry.name.endsWith("~")) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const files = [];
  for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length;) {
    for (const inner of some) files.push(...(await filesUnder(inner)));
  }
  return files;
}

// A drop's items are gone once its event is over, so they are all taken before the first wait.
export async function droppedFiles(transfer) {
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const lists = await Promise.all(items.map(({ entry, file }) => (entry ? filesUnder(entry) : [file].filter(Boolean))));
  return lists.flat();
}

async function read(name, blob, signal, words = []) {
  if (blob.size > LARGEST_FILE) throw new RangeError(say("It is larger than {0} MiB.", LARGEST_FILE >> 20));
  return run(
    { words: ["convert", ...words], inputs: [{ name, bytes: await bytesOf(blob) }], trees: true },
    {
      signal,
      onevent(event, result) {
        if (result.puzzles.length > MOST_PUZZLES)
          throw new RangeError(say("The workbench takes {0} puzzles at once at most.", MOST_PUZZLES));
      },
    },
  );
}

// Gives the names under which the puzzles are stored, and what was found on the way.
export function takeFiles(files) {
  return cancellable(say("Reading"), async (signal, progress) => {
    const taken = new Set((await storedPuzzles()).map((file) => file.name));
    const outcome = { names: [], findings: [] };
    for (const [index, file] of files.entries()) {
      progress(`${index + 1} / ${files.length}`);
      const result = await read(file.name, file, signal).catch((error) => {
        if (!(error instanceof RangeError)) throw error;
        return { puzzles: [], findings: [{ severity: "error", message: error.message }] };
      });
      outcome.names.push(...(await addPuzzles(stemOf(file.name), result.puzzles, taken)));
      outcome.findings.push(
        ...result.findings.map((finding) => ({
          ...finding,
          message: `${file.name}${finding.line ? `:${finding.line}` : ""}: ${finding.message}`,
        })),
      );
    }
    return outcome;
  });
}

// Without a type, the text is tried as a file, and then in each type's one-line form.
export function takeText(text, type) {
  return cancellable(say("Reading"), async (signal) => {
    const blob = new Blob([text.trim()]);
    const asLines = (name) => read(say("Pasted"), blob, signal, ["--from", "line", "--type", name]);
    const first = await (type ? asLines(type) : read(say("Pasted"), blob, signal));
    let result = first;
    for (const { name, example } of type ? [] : (await whatIsInstalled()).types) {
      if (result.status !== 0 && example) result = await asLines(name);
    }
    if (result.status !== 0) result = first;
    return { names: await addPuzzles(result.puzzles[0]?.type ?? "", result.puzzles), findings: result.findings };
  });
}
