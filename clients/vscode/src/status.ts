// The item under {} in the status bar.

import * as vscode from "vscode";
import { READABLE } from "./languages";
import type { ServerStatus } from "./protocol";

export type State = ServerStatus["state"] | "starting" | "stopped" | "not-installed" | "installing";

const LABELS: Record<State, string> = {
  "not-installed": "not installed",
  installing: "installing",
  stopped: "stopped",
  starting: "starting",
  "not-set-up": "models not downloaded",
  "setting-up": "setting up",
  idle: "idle",
  loading: "loading models",
  ready: "ready",
  error: "failed",
};
const INSTALL = { command: "lexsub.install", title: "Install" };
const RESTART = { command: "lexsub.restart", title: "Restart" };
const OUTPUT = { command: "lexsub.showOutput", title: "Show Output" };
const ACTIONS: Partial<Record<State, vscode.Command>> = {
  "not-installed": INSTALL,
  stopped: RESTART,
};

export class Status implements vscode.Disposable {
  private item?: vscode.LanguageStatusItem;

  show(state: State, detail?: string): void {
    this.item ??= vscode.languages.createLanguageStatusItem("lexsub", READABLE);
    this.item.name = "lexsub";
    this.item.text = `lexsub: ${LABELS[state]}`;
    this.item.detail = detail;
    this.item.busy = ["installing", "setting-up", "loading"].includes(state);
    this.item.command = ACTIONS[state] ?? OUTPUT;
    this.item.severity =
      state === "error"
        ? vscode.LanguageStatusSeverity.Error
        : vscode.LanguageStatusSeverity.Information;
  }

  dispose(): void {
    this.item?.dispose();
  }
}
