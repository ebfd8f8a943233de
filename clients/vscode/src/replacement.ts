// The only place that edits a document.

import * as vscode from "vscode";
import { explain } from "./messages";

export interface Replacement {
  document: vscode.TextDocument;
  /** The version of the document that the edits were worked out for. */
  version: number;
  edits: vscode.TextEdit[];
}

/** Apply the edits as one undo step, unless the text has changed since. */
export async function replace({ document, version, edits }: Replacement): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, edits);
  // applyEdit sends our copy's version along, so it refuses a change that we have not heard of yet.
  const fresh = !document.isClosed && document.version === version;
  if (!fresh || !(await vscode.workspace.applyEdit(edit))) void explain("document changed");
}
