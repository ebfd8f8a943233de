// What a writer does and sees in the workbench.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";

export const SUGGEST_KEY = "Control+Shift+F7";

/** Repeat `check` until it passes, for the states that no locator can wait for. */
export async function eventually<T>(check: () => T | Promise<T>, seconds = 30): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await setTimeout(100);
    }
  }
}

export class Writer {
  readonly picker: Locator;
  readonly rows: Locator;
  readonly actions: Locator;
  readonly toasts: Locator;
  readonly status: Locator;

  constructor(readonly page: Page) {
    this.picker = page.locator(".quick-input-widget");
    this.rows = this.picker.locator(".monaco-list-row");
    this.actions = page.locator(".action-widget .monaco-list-row.action");
    this.toasts = page.locator(".notification-toast");
    this.status = page.locator("[id='status.languageStatus']");
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async run(command: string): Promise<void> {
    await this.quickAccess(`>${command}`, command);
  }

  async open(name: string): Promise<void> {
    await this.quickAccess(name, name);
    await this.page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  }

  /** Put the cursor after the first letter of the first `word`. */
  async goTo(word: string): Promise<void> {
    const lines = (await this.text()).split("\n");
    const line = lines.findIndex((text) => text.includes(word));
    assert.notEqual(line, -1, `${word} is not in the editor`);
    const column = (lines[line] ?? "").indexOf(word) + 2;
    await this.quickAccess(`:${line + 1}:${column}`, `line ${line + 1}`);
  }

  /** The visible lines of the active editor. */
  async text(): Promise<string> {
    const lines = await this.page
      .locator(".editor-group-container.active .view-line")
      .evaluateAll((nodes) =>
        nodes
          .sort((a, b) => (a as HTMLElement).offsetTop - (b as HTMLElement).offsetTop)
          .map((node) => node.textContent),
      );
    return lines.join("\n").replaceAll("\u00a0", " ").replaceAll("\u200c", "");
  }

  async sees(text: string): Promise<void> {
    await eventually(async () => assert.equal(await this.text(), text));
  }

  async seesStatus(text: string): Promise<void> {
    await this.status
      .and(this.page.locator(`[aria-label*="${text}"]`))
      .waitFor({ timeout: 90_000 });
  }

  /** Open the picker on `word` and return its labels. */
  async suggest(word: string): Promise<string[]> {
    // Go to Line and the picker share one widget, and now and then the picker fails to follow.
    await eventually(async () => {
      await this.press("Escape");
      await this.goTo(word);
      await this.press(SUGGEST_KEY);
      await this.row("More…").waitFor({ timeout: 12_000 });
    }, 20);
    return this.labels();
  }

  /** Open Ctrl+. (or Refactor) on `word` and return the words that it offers. */
  async codeActions(word: string, key = "Control+."): Promise<string[]> {
    await this.goTo(word);
    const synonyms = this.actions.filter({ hasText: "Replace with" });
    // VS Code drops the request when a provider registers, as they do for a while after start.
    await eventually(async () => {
      await this.press("Escape", key);
      await synonyms.first().waitFor({ timeout: 10_000 });
    }, 90);
    const titles = await synonyms.locator(".title").allTextContents();
    return titles.map((title) => title.replace(/^Replace with “(.*)”$/, "$1"));
  }

  /** Ask about `word` and wait for a notification in place of the picker. */
  async isTold(word: string, message: string): Promise<void> {
    await this.run("Notifications: Clear All Notifications");
    await this.goTo(word);
    await this.press(SUGGEST_KEY);
    await this.toast(message).waitFor();
    await this.picker.waitFor({ state: "hidden" });
  }

  /** What the preview draws after the words that it strikes out. */
  previewed(): Promise<string[]> {
    return this.page
      .locator(".view-line span")
      .evaluateAll((nodes) =>
        nodes.flatMap(
          (node) => getComputedStyle(node, "::after").content.match(/^"(.+)"$/)?.[1] ?? [],
        ),
      );
  }

  labels(): Promise<string[]> {
    return this.rows.evaluateAll((rows) =>
      (rows as HTMLElement[])
        .sort((a, b) => a.offsetTop - b.offsetTop)
        .map((row) => row.querySelector(".label-name")?.textContent ?? ""),
    );
  }

  row(label: string): Locator {
    return this.rows.filter({ has: this.page.getByText(label, { exact: true }) });
  }

  toast(text: string): Locator {
    return this.toasts.filter({ hasText: text });
  }

  private async quickAccess(query: string, expected: string): Promise<void> {
    await this.press("F1");
    await this.picker.locator("input[type=text]").fill(query);
    await this.rows.and(this.page.locator(".focused")).filter({ hasText: expected }).waitFor();
    await this.press("Enter");
    await this.picker.waitFor({ state: "hidden" });
  }
}
