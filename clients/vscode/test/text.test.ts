import assert from "node:assert/strict";
import { test } from "node:test";
import { excerpt, literal, shortGloss } from "../src/text";

test("links and icons stay text", () => {
  const text = "[run](command:evil) $(alert) f(x)";
  assert.doesNotMatch(literal(text), /\]\(|\$\(/);
  assert.equal(literal(text).replaceAll("\u200b", ""), text);
});

test("a gloss keeps its first clause and whole words", () => {
  assert.equal(shortGloss(null), "");
  assert.equal(shortGloss("very large; huge"), "very large");
  assert.equal(shortGloss("seventy ".repeat(20)), `${"seventy ".repeat(11).trim()}…`);
});

test("an excerpt joins wraps and stays in its paragraph", () => {
  const line = excerpt("# Title\r\n\r\nShe has\r\n", "an\r\nenormous", " dog.\r\n\r\nNext.");
  assert.equal(line, "She has an enormous dog.");
});

test("an excerpt is cut between words", () => {
  const words = "abcd😀 ".repeat(30);
  const four = "abcd😀 ".repeat(4);
  assert.equal(excerpt(words, "X", ` ${words}`), `…${four}X ${four.trim()}…`);
});
