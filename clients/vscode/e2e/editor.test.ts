// The built .vsix in real VS Code, against the `lexsub` on the PATH and its real models.
// Expected words come from what the editor shows, so the ranking is free to change.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, before, beforeEach, describe, test } from "node:test";
import { CodeServer } from "./code-server";
import { eventually, Writer } from "./writer";

const STORY = `# Notes

😀 “Look,” she said. They own a **large** dog.
The committee selected a route through the hills.
Call \`render(page)\` to draw it.
`;
const SAMPLE = `# The Crossing

By dusk the road had dwindled to a track, and the hills had closed in
on either side. Nobody spoke. Snow began to fall, thinly at first.

Marta walked ahead with the lantern. She had made the journey twice
before, both times in summer, and she did not trust her memory of it.

“How far now?” the boy asked.

“A mile,” she said. “Perhaps two.” She did not look round, and he
did not ask again.

They heard the river long before they saw it. The bridge was gone,
and the horses were tired. It would be a difficult crossing, but
nobody suggested turning back.
`;

const codeServer = new CodeServer();
const marker = path.join(codeServer.root, "untrusted-program-ran");
let writer: Writer;

/** Wait until the dog is `word`, with the article that the word needs. */
async function seesDog(word: string): Promise<void> {
  await eventually(async () => {
    const text = (await writer.text()).replace("own an ", "own a ");
    assert.equal(text, STORY.replace("large", word));
  });
  if (/^[aeio]/.test(word)) assert.match(await writer.text(), /own an /);
}

/** Restart the server as a shell script that ends in `lastLine`. */
function serveBy(name: string, lastLine: string): void {
  const script = codeServer.write(name, `#!/bin/sh\n${lastLine}\n`, 0o755);
  codeServer.configure({ "lexsub.path": script });
}

describe("lexsub in VS Code", () => {
  before(async () => {
    execFileSync("lexsub", ["setup"], { stdio: "pipe" });
    const program = codeServer.write("program.sh", `#!/bin/sh\ntouch '${marker}'\n`, 0o755);
    codeServer.write(".vscode/settings.json", JSON.stringify({ "lexsub.path": program }));
    codeServer.write("story.md", STORY);
    codeServer.write("crossing.md", SAMPLE);
    codeServer.write("code.py", "pause()  # She spoke quickly.\n");
    writer = new Writer(await codeServer.open());
    await writer.open("story.md");
    await writer.seesStatus("lexsub: idle");
  });
  beforeEach(() => writer.press("Escape"));
  after(() => codeServer.close());

  test("nothing shows until the writer asks", async () => {
    await writer.goTo("large");
    await writer.seesStatus("lexsub: idle");
    assert.equal(await writer.toasts.count(), 0);
    assert.equal(await writer.page.locator("[class*=codicon-lightbulb]:visible").count(), 0);
  });

  test("Ctrl+. replaces the word, and one undo brings it back", async () => {
    const words = await writer.codeActions("large");
    assert.ok(words[0] && words.length <= 5, `offered: ${words}`);
    await writer.press("Enter");
    await seesDog(words[0]);
    await writer.press("Control+z");
    await writer.sees(STORY);
  });

  test("an untrusted workspace does not choose the program", () => {
    assert.equal(existsSync(marker), false);
  });

  test("the picker replaces the word and its article in one undo step", async () => {
    await writer.suggest("large");
    await writer.row("More…").click();
    await writer.row("More…").waitFor({ state: "hidden" });
    const word = await eventually(async () => {
      const found = (await writer.labels()).find((label) => /^[aeio]/.test(label));
      if (!found) await writer.press("PageDown");
      assert.ok(found, "no suggestion starts with a vowel");
      return found;
    });
    await writer.row(word).click();
    await seesDog(word);
    await writer.press("Control+z");
    await writer.sees(STORY);
  });

  test("the preview and Escape leave the text and its undo history alone", async () => {
    await writer.press("Control+End", "x", "Control+z");
    await writer.sees(STORY);
    const [first] = await writer.suggest("selected");
    await writer.picker.getByText(`committee ${first} a route`).waitFor();
    await eventually(async () => assert.deepEqual(await writer.previewed(), [first]));
    assert.ok(await writer.rows.locator(".label-description").first().textContent());
    await writer.sees(STORY);
    await writer.press("ArrowDown", "Escape");
    await eventually(async () => assert.deepEqual(await writer.previewed(), []));
    // Any edit, even one that was undone, would have dropped the "x" from the redo stack.
    await writer.press("Control+Shift+z");
    await writer.sees(`${STORY}x`);
    await writer.press("Control+z");
    await writer.sees(STORY);
  });

  test("More… adds the words under the cut-off", async () => {
    const best = await writer.suggest("selected");
    await writer.row("More…").click();
    await writer.row("More…").waitFor({ state: "hidden" });
    await eventually(async () => {
      assert.ok((await writer.labels()).some((label) => !best.includes(label)));
    });
    await eventually(async () => {
      await writer.press("ArrowDown");
      assert.ok(await writer.picker.getByText("under the cut-off").isVisible());
    });
  });

  test("the avoid button saves the word, which is not offered again", async () => {
    const [word = ""] = await writer.suggest("route");
    await writer.row(word).hover();
    await writer.row(word).getByRole("button", { name: "Never suggest" }).click();
    await writer.row(word).waitFor({ state: "hidden" });
    const settings = JSON.parse(readFileSync(codeServer.settingsFile, "utf8"));
    assert.deepEqual(settings["lexsub.avoid"], [word]);
    await writer.press("Escape");
    assert.ok(!(await writer.suggest("route")).includes(word));
  });

  test("an action for text that has changed on disk is refused", async () => {
    await writer.run("File: Revert File");
    await writer.codeActions("large", "Control+Shift+r");
    const changed = STORY.replace("They own", "They say that they own");
    codeServer.write("story.md", changed);
    await writer.sees(changed);
    await writer.press("Enter");
    await writer.toast("The text changed").waitFor();
    await writer.sees(changed);
  });

  test("an untitled buffer gets suggestions from the context menu", async () => {
    await writer.press("Control+Alt+n");
    await writer.sees("");
    await writer.page.keyboard.insertText("She spoke quickly");
    await writer.press("Shift+F10");
    await writer.page.getByRole("menuitem", { name: "Suggest Synonym" }).hover();
    await writer.press("Enter");
    await writer.row("More…").waitFor();
    const [word] = await writer.labels();
    await writer.press("Enter");
    await writer.sees(`She spoke ${word}`);
  });

  test("code is left alone until the setting asks for comments", async () => {
    await writer.open("code.py");
    await writer.isTold("quickly", "This is not prose");
    codeServer.configure({ "lexsub.comments": true });
    await writer.codeActions("quickly");
    await writer.press("Escape");
    await writer.isTold("pause", "This is not prose");
  });

  test("the screenshot's sentence has suggestions", async () => {
    await writer.open("crossing.md");
    await writer.press("Control+b");
    await writer.page.mouse.move(400, 600);
    const [word = ""] = await writer.suggest("difficult");
    await eventually(async () => assert.ok((await writer.previewed()).includes(word)));
    const file = process.env.LEXSUB_SCREENSHOT;
    const clip = { x: 0, y: 0, width: 860, height: 400 };
    if (file) await writer.page.screenshot({ path: file, clip });
  });

  test("each empty answer has its own message", async () => {
    await writer.open("story.md");
    await writer.isTold("render", "This is not prose");
    await writer.isTold("through", "No word to replace here");
    codeServer.write("lexsub.toml", "min_score = 1.0\n");
    await writer.isTold("selected", "Nothing fits here");
    await writer.toasts.getByRole("button", { name: "Show Weaker Matches" }).click();
    await writer.picker.getByText("under the cut-off").waitFor();
  });

  test("missing models are downloaded by consent, with progress", async () => {
    // The script holds set-up's lock, so that set-up waits and downloads nothing.
    const home = path.join(codeServer.root, "empty-home");
    serveBy(
      "no-models.sh",
      `export LEXSUB_HOME='${home}'; mkdir -p "$LEXSUB_HOME/models"
      exec flock "$LEXSUB_HOME/models/setup.lock" lexsub "$@"`,
    );
    await writer.seesStatus("lexsub: models not downloaded");
    await writer.isTold("large", "needs its models");
    await writer.toasts.getByRole("button", { name: "Download", exact: true }).click();
    await writer.page.locator(".statusbar").getByText("Setting up lexsub").waitFor();
    await writer.isTold("large", "still setting up");
  });

  test("a server that cannot start is reported once, and a restart recovers", async () => {
    const repaired = path.join(codeServer.root, "repaired");
    serveBy("broken.sh", `test -e '${repaired}' && exec lexsub "$@"`);
    await writer.toast("broken.sh did not start").waitFor();
    await writer.isTold("large", "broken.sh did not start");
    assert.equal(await writer.toasts.count(), 1);
    codeServer.write("../repaired", "");
    await writer.run("lexsub: Restart Server");
    await writer.seesStatus("lexsub: idle");
  });
});
