// What Ctrl+. and Refactor list.

import * as vscode from "vscode";
import type { CodeActionMiddleware } from "vscode-languageclient/node";
import { READABLE, wantsServer } from "./languages";
import type { Replacement } from "./replacement";

const KIND = vscode.CodeActionKind.RefactorRewrite.append("synonym");

function isAsked({ triggerKind, only }: vscode.CodeActionContext): boolean {
  return triggerKind === vscode.CodeActionTriggerKind.Invoke && (only?.contains(KIND) ?? true);
}

/**
 * Keep the polls on cursor moves from the server, and turn each edit into a command: VS Code
 * forgets the version of an action's edit, and would apply it to text that has changed since.
 */
export const guardActions: CodeActionMiddleware["provideCodeActions"] = async (
  document,
  range,
  context,
  token,
  next,
) => {
  if (!isAsked(context)) return [];
  const { version } = document;
  const actions = (await next(document, range, context, token)) ?? [];
  for (const action of actions) {
    if (!(action instanceof vscode.CodeAction) || !action.edit) continue;
    const replacement: Replacement = { document, version, edits: action.edit.get(document.uri) };
    action.command = { command: "lexsub.replace", title: action.title, arguments: [replacement] };
    action.edit = undefined;
  }
  return actions;
};

/** While no server can answer, list the command, which waits for one or offers to install it. */
export function registerStandIn(isRunning: () => boolean): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    provideCodeActions(document, _range, context) {
      if (isRunning() || !isAsked(context) || !wantsServer(document)) return [];
      const action = new vscode.CodeAction("Suggest Synonym…", KIND);
      action.command = { command: "lexsub.suggest", title: action.title };
      return [action];
    },
  };
  return vscode.languages.registerCodeActionsProvider(READABLE, provider, {
    providedCodeActionKinds: [KIND],
  });
}
