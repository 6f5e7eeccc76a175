// The paste in front of the user. It lives in this tab's memory and nowhere else.

import { send } from "./api.js";

/** `logs` maps names to texts, with "-" for what was pasted. `answer` is the server's, once asked. */
export const paste = { logs: new Map(), answer: null };

export const pastedText = () => [...paste.logs.values()].map((text) => text.trimEnd()).join("\n");

export async function readFiles(files) {
  const logs = new Map();
  for (const file of files) {
    let name = file.name;
    for (let number = 2; logs.has(name); number++) name = `${file.name} (${number})`;
    try {
      logs.set(name, await (await send("POST", "page/text", { file })).text());
    } catch (error) {
      throw new Error(`could not read ${file.name}: ${error.message}`);
    }
  }
  return logs;
}
