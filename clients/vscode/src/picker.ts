// The quick pick behind "Suggest Synonym". One instance serves one question about one text.

import * as vscode from "vscode";
import { avoid } from "./avoid";
import { offerInstall } from "./installer";
import { explain, showFailure } from "./messages";
import { edited, Preview } from "./preview";
import { type Answer, SUGGEST } from "./protocol";
import { replace } from "./replacement";
import { editsOf, MORE, type Row, rowsOf } from "./rows";
import type { Server } from "./server";
import { shortGloss } from "./text";

const WITH_WEAK = { top: 50, minScore: 0 };

export class Picker {
  private readonly pick = vscode.window.createQuickPick<Row>();
  private readonly request = new vscode.CancellationTokenSource();
  private readonly document: vscode.TextDocument;
  private readonly version: number;
  private readonly preview: Preview;
  private watcher?: vscode.Disposable;

  constructor(
    private readonly server: Server,
    editor: vscode.TextEditor,
    private readonly selection: vscode.Range = editor.selection,
  ) {
    this.document = editor.document;
    this.version = editor.document.version;
    this.preview = new Preview(editor);
  }

  /** Open at once, busy, so that a slow answer does not look like no answer. */
  async open({ weak = false } = {}): Promise<void> {
    const { pick } = this;
    this.watcher = vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document !== this.document || document.version === this.version) return;
      this.close();
      void explain("document changed");
    });
    pick.onDidChangeActive(([row]) => this.showPreview(row));
    pick.onDidAccept(() => this.accept(pick.selectedItems[0]));
    pick.onDidTriggerItemButton(({ item }) => this.avoid(item));
    pick.onDidHide(() => this.close());
    pick.title = "Suggest Synonym";
    pick.placeholder = "Finding synonyms…";
    pick.show();
    await this.load(weak);
  }

  private close(): void {
    this.request.cancel();
    for (const part of [this.watcher, this.preview, this.pick]) part?.dispose();
  }

  private async load(weak: boolean): Promise<void> {
    const { token } = this.request;
    this.pick.busy = true;
    try {
      const client = await this.server.start();
      if (token.isCancellationRequested) return;
      if (!client) return this.installAndAskAgain();
      const convert = client.code2ProtocolConverter;
      const params = {
        textDocument: convert.asTextDocumentIdentifier(this.document),
        range: convert.asRange(this.selection),
        ...(weak ? WITH_WEAK : {}),
      };
      const answer = await client.sendRequest(SUGGEST, params, token);
      if (!token.isCancellationRequested) this.show(answer, weak);
    } catch (error) {
      if (token.isCancellationRequested) return;
      this.close();
      void showFailure("lexsub could not answer", error);
    }
  }

  private show(answer: Answer, weak: boolean): void {
    const { pick } = this;
    const reason = answer.version === this.version ? answer.reason : "document changed";
    if (reason) {
      this.close();
      const buttons = reason === "nothing fits" && !weak ? ["Show Weaker Matches"] : [];
      void explain(reason, ...buttons).then((pressed) => {
        if (pressed) void this.askAgain({ weak: true });
      });
      return;
    }
    const seen = new Set(pick.items.map(({ label }) => label));
    const rows = rowsOf(answer);
    const firstNew = rows.find((row) => row.suggestion && !seen.has(row.label));
    pick.busy = false;
    pick.placeholder = [answer.word, shortGloss(answer.gloss)].filter(Boolean).join(": ");
    pick.items = weak ? rows : [...rows, MORE];
    if (weak && firstNew) pick.activeItems = [firstNew];
  }

  private showPreview(row: Row | undefined): void {
    const edits = editsOf(row);
    this.preview.show(edits);
    this.pick.title = edited(this.document, edits) || "Suggest Synonym";
  }

  private async accept(row: Row | undefined): Promise<void> {
    if (row === MORE) return this.load(true);
    if (!row) return;
    this.close();
    await replace({ document: this.document, version: this.version, edits: editsOf(row) });
  }

  private async avoid({ suggestion }: Row): Promise<void> {
    if (!suggestion) return;
    try {
      await avoid(suggestion.lemma);
    } catch (error) {
      return showFailure("lexsub could not save the word", error);
    }
    this.pick.keepScrollPosition = true;
    this.pick.items = this.pick.items.filter((row) => row.suggestion?.lemma !== suggestion.lemma);
  }

  private async installAndAskAgain(): Promise<void> {
    this.close();
    if (!(await offerInstall())) return;
    await vscode.commands.executeCommand("lexsub.install");
    if (this.server.isRunning) await this.askAgain();
  }

  /** Ask about the same word in a new picker, unless the writer has gone on writing. */
  private async askAgain(options?: { weak: boolean }): Promise<void> {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document !== this.document || this.document.version !== this.version) return;
    await new Picker(this.server, editor, this.selection).open(options);
  }
}
