// Starts `toyc --lsp` for Toy files, and adds the commands.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type ExtensionContext, Uri, commands, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { openExplorer, refreshExplorer } from "./explorer";
import { toycCommand } from "./settings";

let client: LanguageClient | undefined;
/** Restarts take turns. */
let restarting = Promise.resolve();

export function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("toy.openExplorer", async (file: unknown) => {
      const document = file instanceof Uri ? await workspace.openTextDocument(file) : window.activeTextEditor?.document;
      if (document?.languageId === "toy") await openExplorer(document);
    }),
    commands.registerCommand("toy.restartServer", restart),
    workspace.onDidSaveTextDocument(refreshExplorer),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("toy.path") && restart()),
  );
  return restart();
}

export async function deactivate(): Promise<void> {
  const old = client;
  client = undefined;
  // A server that has died cannot be stopped, and need not be.
  await old?.dispose().catch(() => undefined);
}

function restart(): Promise<void> {
  restarting = restarting.then(deactivate, deactivate).then(start);
  return restarting;
}

async function start(): Promise<void> {
  const command = toycCommand();
  try {
    await promisify(execFile)(command, ["--version"]);
  } catch {
    void askForCompiler(command);
    return;
  }
  client = new LanguageClient("toy", "Toy", { command, args: ["--lsp"] }, { documentSelector: [{ language: "toy" }] });
  await client.start();
}

async function askForCompiler(command: string): Promise<void> {
  const message = `Cannot run "${command}". Put toyc on the PATH, or give its path in the setting toy.path.`;
  if (await window.showErrorMessage(message, "Open the setting")) {
    await commands.executeCommand("workbench.action.openSettings", "toy.path");
  }
}
