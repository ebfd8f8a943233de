import { execFileSync } from "node:child_process";
import path from "node:path";
import { findPython } from "../src/environment";

export const extensionRoot = path.resolve(__dirname, "..");
export const repositoryRoot = path.resolve(extensionRoot, "../..");

/** Run Python in the repository's root and return what it prints. */
export async function python(...args: string[]): Promise<string> {
  return execFileSync(await findPython(["python", "python3", "py"]), args, {
    cwd: repositoryRoot,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}
