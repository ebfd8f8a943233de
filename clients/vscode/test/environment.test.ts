import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { Environment, findPython } from "../src/environment";

// A wheel with no dependencies, always version 1, whose `lexsub` command prints the given word.
const MAKE_WHEEL = String.raw`
import sys, zipfile
folder, word = sys.argv[1:]
with zipfile.ZipFile(folder + "/tiny-1-py3-none-any.whl", "w") as wheel:
    wheel.writestr("tiny.py", f"def main(): print({word!r})")
    wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n")
    wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
    wheel.writestr("tiny-1.dist-info/entry_points.txt", "[console_scripts]\nlexsub = tiny:main\n")
    wheel.writestr("tiny-1.dist-info/RECORD", "")
`;

test("without a Python, the error says what to install", async () => {
  await assert.rejects(findPython(["no-such-python", "node"]), /Python 3\.11 or later/);
});

test("a new wheel upgrades the environment, once for all windows", async (t) => {
  const root = mkdtempSync(path.join(tmpdir(), "lexsub "));
  t.after(() => rmSync(root, { recursive: true }));
  const wheels = path.join(root, "dist");
  mkdirSync(wheels);
  const python = await findPython();
  const bundle = (word: string) => execFileSync(python, ["-c", MAKE_WHEEL, wheels, word]);
  const environment = new Environment(path.join(root, "storage", "venv"), wheels);
  const printed = () => execFileSync(environment.command, { encoding: "utf8" }).trim();

  bundle("old");
  await assert.rejects(environment.install({ signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
  assert.equal(await environment.state(), "missing");
  await environment.install({});
  assert.equal(await environment.state(), "current");
  assert.equal(printed(), "old");

  bundle("newer");
  assert.equal(await environment.state(), "outdated");
  const lines: string[] = [];
  const task = { onOutput: (line: string) => lines.push(line) };
  await Promise.all([environment.upgrade(task), environment.upgrade(task)]);
  assert.equal(await environment.state(), "current");
  assert.equal(printed(), "newer");
  assert.equal(lines.filter((line) => line.startsWith("Successfully installed")).length, 1);
});
