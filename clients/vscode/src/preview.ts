// Shows a replacement in its sentence without touching the document or its undo history.

import * as vscode from "vscode";
import { excerpt } from "./text";

const REACH = 200;

export class Preview implements vscode.Disposable {
  private readonly style = vscode.window.createTextEditorDecorationType({
    textDecoration: "line-through",
    backgroundColor: new vscode.ThemeColor("diffEditor.removedTextBackground"),
    after: {
      backgroundColor: new vscode.ThemeColor("diffEditor.insertedTextBackground"),
      color: new vscode.ThemeColor("editor.foreground"),
      fontWeight: "bold",
      margin: "0 0 0 0.3em",
    },
  });

  constructor(private readonly editor: vscode.TextEditor) {}

  show(edits: vscode.TextEdit[]): void {
    const marks = edits.map(({ range, newText }) => ({
      range,
      renderOptions: { after: { contentText: newText } },
    }));
    this.editor.setDecorations(this.style, marks);
  }

  dispose(): void {
    this.style.dispose();
  }
}

/** The words round sorted `edits` as they would read, for when the picker covers the line. */
export function edited(document: vscode.TextDocument, edits: vscode.TextEdit[]): string {
  const start = edits[0]?.range.start;
  if (!start) return "";
  const text = (from: vscode.Position, to: vscode.Position) =>
    document.getText(new vscode.Range(from, to));
  const moved = (position: vscode.Position, by: number) =>
    document.positionAt(document.offsetAt(position) + by);
  let middle = "";
  let end = start;
  for (const { range, newText } of edits) {
    middle += text(end, range.start) + newText;
    end = range.end;
  }
  return excerpt(text(moved(start, -REACH), start), middle, text(end, moved(end, REACH)));
}
