// Finds and runs toyc. This file needs no editor, so the tests can use it.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { resolve } from "node:path";

/** In bytes. The page of a large program has tens of megabytes. */
const LARGEST_PAGE = 1 << 29;

/** What the setting `toy.path` means: a name is looked for on the PATH, and a path may start with `~`. */
export function locate(setting: string, workspace: string | undefined): string {
  const path = setting.trim().replace(/^~(?=\/)/, homedir()) || "toyc";
  return path.includes("/") ? resolve(workspace ?? "", path) : path;
}

export interface Program {
  /** Where `load` looks for files. */
  folder: string | undefined;
  /** Its name in that folder, if it is saved. */
  file: string | undefined;
  text: string;
}

/** The explorer's page. A faulty program has one too, which shows the error. */
export function explore(toyc: string, flags: string[], program: Program, signal?: AbortSignal): Promise<string> {
  const words = [...flags, "-emit=html", "-x", "toy", "-o", "-", "--", program.file ?? "-"];
  const options = { cwd: program.folder, maxBuffer: LARGEST_PAGE, signal };
  return new Promise((succeed, fail) => {
    const child = execFile(toyc, words, options, (error, page, complaint) => {
      if (page.trimEnd().endsWith("</html>")) succeed(page);
      else fail(new Error(complaint || error?.message));
    });
    // If toyc ends without reading this, the callback hears why.
    child.stdin?.on("error", () => undefined);
    child.stdin?.end(program.file ? "" : program.text);
  });
}
