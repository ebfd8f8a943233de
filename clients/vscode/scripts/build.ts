// Fills dist/ with the bundled extension, the licences of what it bundles, and the server's wheel.

import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build, type Metafile } from "esbuild";
import { extensionRoot, python, repositoryRoot } from "./python";

const dist = path.join(extensionRoot, "dist");

function licences({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap(
    (input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((name) => {
    const folder = path.join(extensionRoot, name);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} has no licence file.`);
    return `== ${path.basename(name)} ==\n\n${readFileSync(path.join(folder, file), "utf8")}`;
  });
  return notices.join("\n\n");
}

async function main(): Promise<void> {
  rmSync(dist, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: extensionRoot,
    entryPoints: ["src/extension.ts"],
    outdir: dist,
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  writeFileSync(path.join(dist, "ThirdPartyNotices.txt"), licences(metafile));
  // The client library runs this script, from beside its code, to end a server that hangs.
  const script = "terminateProcess.sh";
  const library = path.join(extensionRoot, "node_modules/vscode-languageclient/lib/node");
  copyFileSync(path.join(library, script), path.join(dist, script));
  copyFileSync(path.join(repositoryRoot, "LICENSE"), path.join(extensionRoot, "LICENSE"));
  await python("-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", dist, ".");
}

void main();
