// A throw-away code-server on loopback, with the built .vsix installed, open in headless Chromium.

import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";
import which from "which";

const VSIX = path.resolve(__dirname, "../lexsub.vsix");
const SETTINGS = {
  "breadcrumbs.enabled": false,
  "chat.disableAIFeatures": true,
  "editor.cursorBlinking": "solid",
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": false,
  "editor.unicodeHighlight.ambiguousCharacters": false,
  "editor.unicodeHighlight.nonBasicASCII": false,
  "extensions.autoCheckUpdates": false,
  "extensions.autoUpdate": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "json.schemaDownload.enable": false,
  "security.workspace.trust.banner": "never",
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "workbench.activityBar.location": "hidden",
  "workbench.editor.showTabs": "single",
  "workbench.enableExperiments": false,
  "workbench.reduceMotion": "on",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
  "[markdown]": { "editor.wordWrap": "off" },
  "[plaintext]": { "editor.wordWrap": "off" },
};
// Playwright itself turns off background networking, component updates and sync.
const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

function save(file: string, text: string, mode?: number): string {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text, { mode });
  return file;
}

export class CodeServer {
  readonly root = mkdtempSync(path.join(tmpdir(), "lexsub-e2e-"));
  readonly workspace = path.join(this.root, "workspace");
  readonly settingsFile = path.join(this.root, "data/User/settings.json");
  private readonly machineFile = path.join(this.root, "data/Machine/settings.json");
  private stopProcess?: () => Promise<unknown>;
  private browser?: Browser;

  /** Write a file of the workspace. */
  write(name: string, text: string, mode?: number): string {
    return save(path.join(this.workspace, name), text, mode);
  }

  /** Replace the machine's settings, which lie over the user's. */
  configure(settings: object): void {
    save(this.machineFile, JSON.stringify(settings));
  }

  /** Open the workspace, untrusted. `environment` is added to that of the extension and its server. */
  async open(environment: NodeJS.ProcessEnv = {}): Promise<Page> {
    save(this.settingsFile, JSON.stringify(SETTINGS));
    this.configure({});
    const password = randomUUID();
    const url = await this.serve({ ...environment, PASSWORD: password });
    this.browser = await chromium.launch({
      executablePath: which.sync("chromium"),
      args: CHROMIUM_FLAGS,
    });
    const page = await this.browser.newPage({ viewport: { width: 860, height: 720 } });
    page.setDefaultTimeout(30_000);
    await page.request.post(`${url}login`, { form: { password } });
    await page.goto(`${url}?folder=${encodeURIComponent(this.workspace)}`);
    await page.locator(".explorer-item").first().waitFor({ timeout: 90_000 });
    return page;
  }

  async close(): Promise<void> {
    await this.browser?.close();
    await this.stopProcess?.();
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  private async serve(environment: NodeJS.ProcessEnv): Promise<string> {
    const program = which.sync("code-server");
    const env: NodeJS.ProcessEnv = { ...process.env, ...environment, EXTENSIONS_GALLERY: "{}" };
    env.VSCODE_CLI = "1"; // Keeps this PATH, where VS Code would take a login shell's.
    // conda-forge's launcher runs `node` from the PATH, and needs the version that lies beside it.
    env.PATH = path.dirname(realpathSync(program)) + path.delimiter + env.PATH;
    const common = [
      `--config=${path.join(this.root, "config.yaml")}`,
      `--user-data-dir=${path.join(this.root, "data")}`,
      `--extensions-dir=${path.join(this.root, "extensions")}`,
      "--disable-telemetry",
      "--disable-update-check",
    ];
    execFileSync(program, [...common, `--install-extension=${VSIX}`], { env });
    const child = spawn(program, [...common, "--bind-addr=127.0.0.1:0", "--disable-proxy"], {
      env,
      detached: true, // A process group of its own, which ends as a whole.
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(child, "exit");
    const kill = () => {
      if (child.pid && child.exitCode === null && !child.killed)
        process.kill(-child.pid, "SIGKILL");
    };
    process.once("exit", kill);
    this.stopProcess = () => {
      process.off("exit", kill);
      kill();
      return exited;
    };
    for await (const line of createInterface({ input: child.stdout })) {
      const url = line.match(/listening on (http:\S+)/)?.[1];
      if (!url) continue;
      child.stdout.resume();
      return url;
    }
    throw new Error("code-server ended before it listened.");
  }
}
