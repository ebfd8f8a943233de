// What the writer is told when there is nothing to pick.

import * as vscode from "vscode";
import type { Reason } from "./protocol";
import { literal } from "./text";

// A notification without buttons is cut off after about 45 characters.
const REASONS: Record<Reason, string> = {
  "not prose": "This is not prose that lexsub reads.",
  "not a content word": "No word to replace here.",
  "nothing fits": "Nothing fits here.",
  "still setting up": "lexsub is still setting up.",
  "not set up": "lexsub needs its models: choose Download.",
  "document changed": "The text changed. Nothing was replaced.",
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
