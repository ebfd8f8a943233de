// The private Python environment that holds the bundled wheel. Knows nothing of VS Code.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { createInterface } from "node:readline";
import { lock } from "proper-lockfile";
import which from "which";

const WINDOWS = process.platform === "win32";
// Versions for which every dependency has wheels come before whatever the system calls python3.
const PYTHONS = ["python3.13", "python3.12", "python3.11", "python3", "python", "py", "python3.14"];

export interface Task {
  signal?: AbortSignal;
  onStep?(step: string): void;
  onOutput?(line: string): void;
}

/** Run Python isolated, so that it imports nothing from the folder that it is started in. */
function run(python: string, args: string[], task: Task = {}): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn(python, ["-I", ...args], {
      signal: task.signal,
      stdio: ["ignore", "pipe", "pipe"],
      windowsHide: true,
    });
    let cause: string | undefined;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        if (/^error/i.test(line)) cause ??= line;
        task.onOutput?.(line);
      });
    }
    child.on("error", reject);
    child.on("close", (code) => {
      if (code === 0) resolve();
      else reject(new Error(cause ?? `${python} ended with status ${code}.`));
    });
  });
}

/** Return the first of `names` on the PATH that is Python 3.11 or later and can make a venv. */
export async function findPython(names = PYTHONS): Promise<string> {
  const probe = ["-c", "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))"];
  for (const name of names) {
    for (const python of (await which(name, { all: true, nothrow: true })) ?? []) {
      try {
        await run(python, probe);
        return python;
      } catch {
        // Too old, without venv, or a launcher with no Python behind it.
      }
    }
  }
  throw new Error(
    "Python 3.11 or later with its venv module is not on the PATH. " +
      "Install it (on Debian and Ubuntu, python3-venv) and start VS Code again.",
  );
}

export class Environment {
  readonly command: string;
  private readonly python: string;
  /** Holds the hash of the installed wheel. Written last, so a half-made environment has none. */
  private readonly stamp: string;

  constructor(
    private readonly folder: string,
    private readonly wheelFolder: string,
  ) {
    const program = (name: string) =>
      path.join(folder, WINDOWS ? `Scripts/${name}.exe` : `bin/${name}`);
    this.command = program("lexsub");
    this.python = program("python");
    this.stamp = path.join(folder, "wheel.sha256");
  }

  async state(): Promise<"missing" | "outdated" | "current"> {
    // The interpreter is a link, which breaks when the system's Python is replaced.
    if (!existsSync(this.stamp) || !existsSync(this.python)) return "missing";
    const installed = await readFile(this.stamp, "utf8");
    return installed === (await this.wheel()).hash ? "current" : "outdated";
  }

  /** Make the environment anew. */
  async install(task: Task): Promise<void> {
    task.onStep?.("looking for Python");
    const python = await findPython();
    await this.locked(async () => {
      task.onStep?.("making a private Python environment");
      await run(python, ["-m", "venv", "--clear", this.folder], task);
      await this.installWheel(task);
    });
  }

  /** Replace an earlier extension's wheel, keeping the dependencies that still serve. */
  async upgrade(task: Task): Promise<void> {
    await this.locked(async () => {
      if ((await this.state()) !== "outdated") return; // Another window was first.
      await this.installWheel(task, { replace: true });
    });
  }

  private async installWheel(task: Task, { replace = false } = {}): Promise<void> {
    const { file, hash } = await this.wheel();
    const pip = ["-m", "pip", "install", "--no-input", "--disable-pip-version-check", file];
    const onOutput = (line: string) => {
      task.onOutput?.(line);
      const name = line.match(/^Collecting ([\w.-]+)/)?.[1];
      if (name) task.onStep?.(`fetching ${name}`);
      if (line.startsWith("Installing collected packages")) task.onStep?.("unpacking");
    };
    await run(this.python, pip, { ...task, onOutput });
    // pip leaves a wheel alone when its version number is the installed one.
    if (replace) await run(this.python, [...pip, "--force-reinstall", "--no-deps"], task);
    await writeFile(this.stamp, hash);
  }

  private async wheel(): Promise<{ file: string; hash: string }> {
    const name = (await readdir(this.wheelFolder)).find((entry) => entry.endsWith(".whl"));
    if (!name) throw new Error("The extension was packaged without its wheel.");
    const file = path.join(this.wheelFolder, name);
    return {
      file,
      hash: createHash("sha256")
        .update(await readFile(file))
        .digest("hex"),
    };
  }

  /** Every window shares the environment, and all of them reload after an upgrade. */
  private async locked(work: () => Promise<void>): Promise<void> {
    await mkdir(path.dirname(this.folder), { recursive: true });
    const release = await lock(this.folder, {
      realpath: false,
      retries: { retries: 600, factor: 1, minTimeout: 1000 },
    });
    try {
      await work();
    } finally {
      await release();
    }
  }
}
