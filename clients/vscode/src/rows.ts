// The rows of the picker.

import * as vscode from "vscode";
import type { Answer, Suggestion } from "./protocol";
import { literal, shortGloss } from "./text";

export interface Row extends vscode.QuickPickItem {
  suggestion?: Suggestion;
}

export const MORE: Row = { label: "More…", alwaysShow: true };
const CUT_OFF: Row = { label: "under the cut-off", kind: vscode.QuickPickItemKind.Separator };

export function rowsOf({ suggestions, minScore }: Answer): Row[] {
  const rows: Row[] = suggestions.map((suggestion) => ({
    label: literal(suggestion.text),
    description: suggestion.gloss ? `— ${literal(shortGloss(suggestion.gloss))}` : undefined,
    buttons: [
      {
        iconPath: new vscode.ThemeIcon("circle-slash"),
        tooltip: `Never suggest “${suggestion.lemma}”`,
      },
    ],
    suggestion,
  }));
  const firstWeak = suggestions.findIndex(({ score }) => score < minScore);
  return firstWeak < 0 ? rows : rows.toSpliced(firstWeak, 0, CUT_OFF);
}

export function editsOf(row: Row | undefined): vscode.TextEdit[] {
  return (row?.suggestion?.textEdits ?? []).map(({ range: { start, end }, newText }) =>
    vscode.TextEdit.replace(
      new vscode.Range(start.line, start.character, end.line, end.character),
      newText,
    ),
  );
}
