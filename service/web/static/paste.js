// The incident in front of the user: the files that were added, and the last answer. It lives in this tab's memory only.

import { call } from "./api.js";

/** `files` holds {name, file} and, once it is read, its `texts`. */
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

/**
 * Gives the incident: `logs` to show by name, with "-" for the pasted text; the `request` that diagnoses it;
 * and the files that were `skipped`.
 */
export async function gather(text, signal) {
  const files = new Map(text.trim() ? [["-", text]] : []);
  const skipped = [];
  let bundle = null;
  for (const added of paste.files) {
    try {
      added.texts ??= await read(added, signal);
    } catch (error) {
      if (![413, 422].includes(error.status)) throw error;
      skipped.push({ file: added.name, reason: error.message });
      continue;
    }
    if ("-" in added.texts) files.set(added.name, added.texts["-"]);
    else if (bundle)
      skipped.push({ file: added.name, reason: "a second bundle is another incident; start a new paste" });
    else bundle = added;
  }
  if (!files.size && !bundle) {
    paste.files = [];
    const causes = skipped.map(({ file, reason }) => `could not read ${file}: ${reason}`);
    throw new Error(causes.join("; ") || "paste a log first.");
  }
  const bundled = new Map(Object.entries(bundle?.texts ?? {}));
  const own = [...files].map(([name, log]) => [bundled.has(name) ? `${name} (added)` : name, log]);
  const request = { files: Object.fromEntries(own), bundle: bundle?.base64 };
  return { logs: new Map([...bundled, ...own]), request, skipped };
}

/** A bundle is kept in memory, since a browser refuses to read a file again once it has changed on the disk. */
async function read(added, signal) {
  if (!added.file.size) return { "-": "" };
  const texts = await textsIn(added.file, signal);
  if (!("-" in texts)) added.base64 = await asBase64(added.file);
  return texts;
}

export const incidentOf = (text) => ({ logs: new Map([["-", text]]), request: { files: { "-": text } }, skipped: [] });

/** The server decodes it, so that the page shows the very lines that are diagnosed. */
const textsIn = (file, signal) => call("POST", "page/read", { file, signal });
export const readFile = async (file) => joined(new Map(Object.entries(await textsIn(file))));

function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/** Gives the incident with its `diagnosis` and `reply`. Only what is `counted` shows in the staff's figures. */
export async function ask(incident, { signal, counted = true } = {}) {
  return { ...incident, ...(await call("POST", `page/answer?counted=${counted}`, { json: incident.request, signal })) };
}

export const joined = (logs) => [...logs.values()].map((text) => text.trimEnd()).join("\n");
