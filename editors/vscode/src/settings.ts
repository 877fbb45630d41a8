import { type Uri, workspace } from "vscode";

import { locate } from "./compiler";

export function toycCommand(): string {
  const setting = workspace.getConfiguration("toy").get("path", "toyc");
  return locate(setting, workspace.workspaceFolders?.[0]?.uri.fsPath);
}

export function explorerFlags(file: Uri): string[] {
  return workspace.getConfiguration("toy", file).get("explorerFlags", []);
}
