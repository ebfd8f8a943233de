import * as vscode from "vscode";

/** Add a word to `lexsub.avoid`: the user's list, unless the workspace's own list hides that one. */
export async function avoid(lemma: string): Promise<void> {
  const settings = vscode.workspace.getConfiguration("lexsub");
  const words = settings.get("avoid");
  if (!Array.isArray(words)) throw new Error("the setting lexsub.avoid is not a list.");
  const target = settings.inspect("avoid")?.workspaceValue
    ? vscode.ConfigurationTarget.Workspace
    : vscode.ConfigurationTarget.Global;
  await settings.update("avoid", [...new Set([...words, lemma])], target);
}
