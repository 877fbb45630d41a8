// Shows `toyc -emit=html` beside a file, and makes the page anew when that is saved.

import { basename, dirname } from "node:path";
import { type TextDocument, ViewColumn, type WebviewPanel, window, workspace } from "vscode";

import { type Program, explore } from "./compiler";
import { explorerFlags, toycCommand } from "./settings";

/** The open explorers, by their files' addresses. */
const explorers = new Map<string, Explorer>();

class Explorer {
  private readonly panel: WebviewPanel;
  private compilation = new AbortController();

  constructor(document: TextDocument) {
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
    this.panel = window.createWebviewPanel("toy.explorer", `Explorer: ${basename(document.fileName)}`, place, options);
    this.panel.onDidDispose(() => {
      this.compilation.abort();
      explorers.delete(document.uri.toString());
    });
  }

  reveal(): void {
    this.panel.reveal(undefined, true);
  }

  async refresh(document: TextDocument): Promise<void> {
    this.compilation.abort();
    this.compilation = new AbortController();
    const { signal } = this.compilation;
    try {
      const page = await explore(toycCommand(), explorerFlags(document.uri), programOf(document), signal);
      if (!signal.aborted) this.panel.webview.html = page;
    } catch (error) {
      if (signal.aborted) return;
      if (!this.panel.webview.html) this.panel.dispose();
      void window.showErrorMessage(`toyc made no page: ${error instanceof Error ? error.message : error}`);
    }
  }
}

function programOf(document: TextDocument): Program {
  const isOnDisk = document.uri.scheme === "file";
  return {
    folder: isOnDisk ? dirname(document.fileName) : workspace.workspaceFolders?.[0]?.uri.fsPath,
    file: isOnDisk && !document.isDirty ? basename(document.fileName) : undefined,
    text: document.getText(),
  };
}

export async function openExplorer(document: TextDocument): Promise<void> {
  const explorer = explorers.get(document.uri.toString()) ?? new Explorer(document);
  explorers.set(document.uri.toString(), explorer);
  explorer.reveal();
  await explorer.refresh(document);
}

export async function refreshExplorer(document: TextDocument): Promise<void> {
  await explorers.get(document.uri.toString())?.refresh(document);
}
