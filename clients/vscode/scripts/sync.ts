// Copies the server's settings into package.json and its language ids into src/languages.json.

import { writeFileSync } from "node:fs";
import path from "node:path";
import manifest from "../package.json";
import { extensionRoot, python } from "./python";

const PROGRAM = `
import json
from lexsub_core.formats import CODE_LANGUAGES, PROSE_LANGUAGES
from lexsub_core.settings import json_schema
print(json.dumps([json_schema()["properties"], {"prose": PROSE_LANGUAGES, "code": CODE_LANGUAGES}]))
`;

function write(name: string, value: unknown): void {
  writeFileSync(path.join(extensionRoot, name), `${JSON.stringify(value, null, 2)}\n`);
}

async function main(): Promise<void> {
  const [settings, languages] = JSON.parse(await python("-c", PROGRAM));
  // VS Code asks for completions as one types, which would run the model on every short word.
  settings.completion.default = false;
  const { configuration } = manifest.contributes;
  const properties = Object.entries<{ description: string }>(settings).map(
    ([name, { description, ...schema }], order) => [
      `lexsub.${name}`,
      { ...schema, order, markdownDescription: description },
    ],
  );
  configuration.properties = {
    ...Object.fromEntries(properties),
    "lexsub.path": configuration.properties["lexsub.path"],
  };
  write("package.json", manifest);
  write("src/languages.json", languages);
}

void main();
