// The one-click install, for real: pip fetches every dependency, so this takes minutes.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { CodeServer } from "./code-server";
import { Writer } from "./writer";

test("one click installs the bundled wheel, and a new wheel upgrades it", async (t) => {
  const codeServer = new CodeServer();
  t.after(() => codeServer.close());
  codeServer.write("note.md", "She spoke quickly.");
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const PATH = folders
    .filter((folder) => !existsSync(path.join(folder, "lexsub")))
    .join(path.delimiter);
  const writer = new Writer(await codeServer.open({ PATH }));
  await writer.open("note.md");
  await writer.seesStatus("lexsub: not installed");
  assert.equal(await writer.toasts.count(), 0);

  await writer.isTold("quickly", "The lexsub server is not installed");
  await writer.toasts.getByRole("button", { name: "Install", exact: true }).click();
  await writer.toast("Installing lexsub").waitFor();
  await writer.row("More…").waitFor({ timeout: 600_000 });
  const [word] = await writer.labels();
  await writer.press("Enter");
  await writer.sees(`She spoke ${word}.`);

  const stamp = path.join(
    codeServer.root,
    "data/User/globalStorage/lexsub.lexsub/venv/wheel.sha256",
  );
  const hash = readFileSync(stamp, "utf8");
  writeFileSync(stamp, "the hash of an earlier extension's wheel");
  await writer.run("lexsub: Restart Server");
  await writer.toast("Updating lexsub").waitFor();
  await writer.seesStatus("lexsub: idle");
  assert.equal(readFileSync(stamp, "utf8"), hash);
});
