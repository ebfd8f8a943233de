import * as vscode from "vscode";
import { registerStandIn } from "./actions";
import { Installer } from "./installer";
import { activeLanguages, isReadable, wantsServer } from "./languages";
import { explain, showFailure } from "./messages";
import { Picker } from "./picker";
import { replace } from "./replacement";
import { Server } from "./server";
import { Status } from "./status";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const output = vscode.window.createOutputChannel("lexsub");
  const status = new Status();
  const server = new Server(new Installer(context, output), status, output);
  running = server;

  // Unasked, the server is tried once, and a failure shows only in the status item.
  let tried = false;
  function startIfWanted(): void {
    if (tried || !vscode.workspace.textDocuments.some(wantsServer)) return;
    tried = true;
    server.start().catch(() => undefined);
  }

  function followSettings(): void {
    void vscode.commands.executeCommand("setContext", "lexsub.activeLanguages", activeLanguages());
    startIfWanted();
  }

  async function restart(): Promise<void> {
    await server.stop();
    await server.start().catch((error) => void showFailure("lexsub could not start", error));
  }

  async function install(): Promise<void> {
    await server.install();
    await restart();
  }

  function suggest(): void {
    const editor = vscode.window.activeTextEditor;
    if (editor && isReadable(editor.document)) void new Picker(server, editor).open();
    else void explain("not prose");
  }

  context.subscriptions.push(
    output,
    status,
    registerStandIn(() => server.isRunning),
    vscode.commands.registerCommand("lexsub.suggest", suggest),
    vscode.commands.registerCommand("lexsub.replace", replace),
    vscode.commands.registerCommand("lexsub.restart", restart),
    vscode.commands.registerCommand("lexsub.install", install),
    vscode.commands.registerCommand("lexsub.showOutput", () => output.show()),
    vscode.workspace.onDidOpenTextDocument(startIfWanted),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("lexsub.path") && (tried || server.isRunning)) void restart();
      if (change.affectsConfiguration("lexsub")) followSettings();
    }),
  );
  followSettings();
}

export function deactivate(): Promise<void> | undefined {
  return running?.stop();
}
