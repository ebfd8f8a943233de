// Finds the lexsub command, and installs or upgrades the private one with progress.

import path from "node:path";
import * as vscode from "vscode";
import which from "which";
import { Environment, type Task } from "./environment";
import { showFailure } from "./messages";

export class Installer {
  private readonly environment: Environment;

  constructor(
    context: vscode.ExtensionContext,
    private readonly output: vscode.OutputChannel,
  ) {
    const folder = path.join(context.globalStorageUri.fsPath, "venv");
    this.environment = new Environment(folder, context.asAbsolutePath("dist"));
  }

  /** The setting, else the PATH, else the private environment; undefined if there is none. */
  async locate(): Promise<string | undefined> {
    const own = await usersOwn();
    if (own) return own;
    const state = await this.environment.state();
    if (state === "missing") return undefined;
    if (state === "outdated") {
      await this.withProgress("Updating lexsub", (task) => this.environment.upgrade(task));
    }
    return this.environment.command;
  }

  async install(): Promise<void> {
    try {
      const own = await usersOwn();
      if (own) throw new Error(`it is already at ${own}, which would be used first.`);
      await this.withProgress("Installing lexsub", (task) => this.environment.install(task));
    } catch (error) {
      const cancelled = error instanceof Error && error.name === "AbortError";
      if (!cancelled) void showFailure("lexsub could not be installed", error);
    }
  }

  private withProgress(title: string, work: (task: Task) => Promise<void>): Thenable<void> {
    const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
    return vscode.window.withProgress(options, (progress, token) => {
      const abort = new AbortController();
      token.onCancellationRequested(() => abort.abort());
      return work({
        signal: abort.signal,
        onStep: (message) => progress.report({ message }),
        onOutput: (line) => this.output.appendLine(line),
      });
    });
  }
}

async function usersOwn(): Promise<string | null> {
  const configured = vscode.workspace.getConfiguration("lexsub").get<string>("path");
  if (!configured) return which("lexsub", { nothrow: true });
  const found = path.isAbsolute(configured) && (await which(configured, { nothrow: true }));
  if (found) return found;
  throw new Error(`the setting lexsub.path is not the absolute path of a program: ${configured}`);
}

export async function offerInstall(): Promise<boolean> {
  const choice = await vscode.window.showInformationMessage(
    "The lexsub server is not installed. Install it in a private Python environment? " +
      "pip will download its dependencies.",
    "Install",
    "Set Path",
  );
  if (choice === "Set Path") {
    await vscode.commands.executeCommand("workbench.action.openSettings", "lexsub.path");
  }
  return choice === "Install";
}
