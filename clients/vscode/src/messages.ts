// What the writer is told when there is nothing to pick.

import * as vscode from "vscode";
import type { Reason } from "./protocol";
import { literal } from "./text";

const REASONS: Record<Reason, string> = {
  "not prose": "This is not prose: lexsub leaves code, markup and links alone.",
  "not a content word":
    "No word to replace here: lexsub skips names, numbers, function words and fixed terms.",
  "nothing fits": "Nothing fits here.",
  "still setting up": "lexsub is still setting up. Ask again when the download has finished.",
  "not set up": "lexsub needs its models first. Choose Download in its notification.",
  "document changed": "The text changed, so lexsub replaced nothing. Ask again.",
};

/** Resolves to the button that was pressed, if any. */
export function explain(reason: Reason, ...buttons: string[]): Thenable<string | undefined> {
  return vscode.window.showInformationMessage(REASONS[reason], ...buttons);
}

export function describe(error: unknown): string {
  return literal(error instanceof Error ? error.message : String(error));
}

export async function showFailure(what: string, error: unknown): Promise<void> {
  if (await vscode.window.showErrorMessage(`${what}: ${describe(error)}`, "Show Output")) {
    await vscode.commands.executeCommand("lexsub.showOutput");
  }
}
