// Talking to the server: its commands and its files. The page's own address has the token.
import { say } from "./words.js";

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function ask(path, settings) {
  const response = await fetch(path, settings).catch((error) => {
    throw error.name === "AbortError"
      ? error
      : new Refusal(0, say("The workbench has stopped. Start pzl serve again."));
  });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response;
}

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece; !(piece = await reader.read()).done;) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    // A worker that dies may leave half a line.
    yield* lines.filter((line) => line.endsWith("}")).map((line) => JSON.parse(line));
  }
}

export class Result {
  status = 2;
  puzzles = [];
  scenes = [];
  reports = [];
  pieces = [];
  findings = []; // with the run's messages and notes, in the same form

  take(event) {
    if (event.output) this.pieces.push(Uint8Array.from(atob(event.output), (letter) => letter.charCodeAt(0)));
    if (event.puzzle) this.puzzles.push(event.puzzle);
    if (event.scene) this.scenes.push(event.scene);
    if (event.severity) this.findings.push({ severity: event.severity, message: event.message });
    if (event.died) this.findings.push({ severity: "error", message: say("A plugin crashed: {0}.", event.died) });
    if (event.report) {
      const { findings, notes = [] } = event.report;
      this.reports.push(event.report);
      this.findings.push(...findings, ...notes.map((message) => ({ severity: "note", message })));
    }
    this.status = event.status ?? this.status;
  }

  // The whole lines of JSON that have been printed so far.
  get lines() {
    const decoder = new TextDecoder();
    const text = this.pieces.map((piece) => decoder.decode(piece, { stream: true })).join("");
    return text
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  get problem() {
    return this.findings.find((finding) => finding.severity === "error")?.message;
  }
}

// `call` is as server/worker.h describes it. `onevent` hears of each event, with the result so far.
export async function run(call, { signal, onevent } = {}) {
  const result = new Result();
  for await (const event of eventsOf(await ask("call", { method: "POST", body: JSON.stringify(call), signal }))) {
    result.take(event);
    onevent?.(event, result);
  }
  return result;
}

export function bytesOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1).replace(/^data:$/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export const addressOf = (route, name) => `${route}/${encodeURIComponent(name)}`;
export const listFiles = async () => (await ask("files")).json();
export const removeFile = (name) => ask(addressOf("files", name), { method: "DELETE" });

export async function getFile(name) {
  const response = await ask(addressOf("files", name));
  return { text: await response.text(), version: response.headers.get("ETag") };
}

// Without a version the file must be new. Gives the new version, or null if the file is not the one that was expected.
export async function putFile(name, body, version = "none") {
  try {
    const response = await ask(addressOf("files", name), { method: "PUT", body, headers: { "If-Match": version } });
    return response.headers.get("ETag");
  } catch (error) {
    if (error.status === 412) return null;
    throw error;
  }
}

let installed;
export const whatIsInstalled = async () => (installed ??= (await run({ words: ["list", "--json"] })).lines[0]);
