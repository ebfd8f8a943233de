// Plain-string helpers for what the picker and the notifications show.

const GLOSS_LENGTH = 90;
const CONTEXT_LENGTH = 30;

/** Stop VS Code from reading `[a](command:b)` as a link or `$(a)` as an icon. */
export function literal(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}

/** The first clause of a definition, cut at a word's edge if it is still long. */
export function shortGloss(gloss: string | null): string {
  const clause = gloss?.split(";")[0] ?? "";
  if (clause.length <= GLOSS_LENGTH) return clause;
  return `${clause.slice(0, GLOSS_LENGTH + 1).replace(/\s+\S*$/, "")}…`;
}

/** One line: `middle` between as many whole words of its paragraph as fit in a picker's title. */
export function excerpt(before: string, middle: string, after: string): string {
  const blankLine = /\n\s*\n/;
  let left = oneLine(before.split(blankLine).at(-1) ?? "");
  let right = oneLine(after.split(blankLine)[0] ?? "");
  if (left.length > CONTEXT_LENGTH) {
    left = `…${left.slice(-CONTEXT_LENGTH - 1).replace(/^\S*\s?/, "")}`;
  }
  if (right.length > CONTEXT_LENGTH) {
    right = `${right.slice(0, CONTEXT_LENGTH + 1).replace(/\s?\S*$/, "")}…`;
  }
  return (left + oneLine(middle) + right).trim();
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
