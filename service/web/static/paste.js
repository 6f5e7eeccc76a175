// The incident in front of the user: the files that were added, and the last answer. It lives in this tab's memory only.

import { call } from "./api.js";

const MOST_FAULTS = 20;

/** `files` holds {name, file} and, once read, its `text`. */
export const paste = { files: [], answer: null };

export function addFiles(files) {
  const isSame = (a, b) => a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;
  const isTaken = (name) => name === "-" || paste.files.some((added) => added.name === name);
  for (const file of files) {
    if (paste.files.some((added) => isSame(added.file, file))) continue;
    let name = file.name;
    for (let number = 2; isTaken(name); number++) name = `${file.name} (${number})`;
    paste.files.push({ name, file });
  }
}

/** Gives `logs` by name, with "-" for the pasted text, and the files that were `skipped` as unreadable. */
export async function gather(text, signal) {
  const logs = new Map(text.trim() ? [["-", text]] : []);
  const skipped = [];
  for (const added of paste.files) {
    try {
      added.text ??= added.file.size ? await readFile(added.file, signal) : "";
      logs.set(added.name, added.text);
    } catch (error) {
      if (![413, 422].includes(error.status)) throw error;
      skipped.push({ file: added.name, reason: error.message });
    }
  }
  if (logs.size) return { logs, skipped };
  paste.files = [];
  throw new Error(
    skipped.map(({ file, reason }) => `could not read ${file}: ${reason}`).join("; ") || "paste a log first.",
  );
}

/** The server decodes it, so that the page shows the very lines that are diagnosed. */
export const readFile = (file, signal) => call("POST", "page/text", { file, signal });

/** Gives the incident with its `diagnosis` and `reply`. Only what is `counted` shows in the staff's figures. */
export async function ask(incident, { signal, counted = true } = {}) {
  const json = { files: Object.fromEntries(incident.logs) };
  return {
    ...incident,
    ...(await call("POST", `page/answer?top=${MOST_FAULTS}&counted=${counted}`, { json, signal })),
  };
}

export const joined = (logs) => [...logs.values()].map((text) => text.trimEnd()).join("\n");
