// Which documents the server is sent, and which are worth starting it for.

import { existsSync } from "node:fs";
import path from "node:path";
import * as vscode from "vscode";
import ids from "./languages.json";

const SCHEMES = ["file", "untitled", "vscode-notebook-cell"];

function selector(languages: string[]): { language: string; scheme: string }[] {
  return languages.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme })));
}

/** Code is included because a project's lexsub.toml, which only the server reads, may ask for it. */
export const READABLE = selector([...ids.prose, ...ids.code]);

/** The language ids in which the editor's settings turn lexsub on. */
export function activeLanguages(): string[] {
  const settings = vscode.workspace.getConfiguration("lexsub");
  const all: string[] = settings.get("comments") === true ? [...ids.prose, ...ids.code] : ids.prose;
  const only = settings.get("languages");
  return Array.isArray(only) && only.length > 0 ? all.filter((id) => only.includes(id)) : all;
}

export function isReadable(document: vscode.TextDocument): boolean {
  return vscode.languages.match(READABLE, document) > 0;
}

export function wantsServer(document: vscode.TextDocument): boolean {
  if (!isReadable(document)) return false;
  if (activeLanguages().includes(document.languageId)) return true;
  const folder = vscode.workspace.getWorkspaceFolder(document.uri);
  return folder !== undefined && existsSync(path.join(folder.uri.fsPath, "lexsub.toml"));
}
