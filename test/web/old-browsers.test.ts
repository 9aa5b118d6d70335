import { readdirSync, readFileSync } from "node:fs";
import { parseSync, traverse } from "@babel/core";
import { expect, test } from "vitest";

// The built page, libraries and all, must run in Safari 15 and Chromium 87. The build allows ES2022 syntax and
// the compiler ES2023's built-ins, whose gaps ui/polyfills.ts fills. These tests refuse the rest.

const ASSETS = "dist/public/assets";

function built(pattern) {
  const names = readdirSync(ASSETS).filter((name) => pattern.test(name));
  expect(names.length).toBeGreaterThan(5);
  return names.map((name) => [name, readFileSync(`${ASSETS}/${name}`, "utf8")]);
}

const NEWER_BUILT_INS =
  /\b(structuredClone|reportError|(Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|AbortSignal\.any|URL\.(canParse|parse)|crypto\.randomUUID)\(|\.(isWellFormed|toWellFormed|isSubsetOf|symmetricDifference|throwIfAborted|requestSubmit|checkVisibility|showPopover|toBase64)\(|\(\?<[=!]|:(is|has|where)\(/g;

function newerSyntaxIn(code) {
  const found = [];
  const note = ({ node }) => void found.push(code.slice(node.start, node.end).slice(0, 80));
  const parserOpts = { createParenthesizedExpressions: true };
  traverse(parseSync(code, { babelrc: false, configFile: false, parserOpts }), {
    StaticBlock: note,
    BinaryExpression: (path) => void (path.get("left").isPrivateName() && note(path)),
    AwaitExpression: (path) => void (path.getFunctionParent() || note(path)),
    RegExpLiteral: (path) => void (/[dv]/.test(path.node.flags) && note(path)),
    // Safari 15 cannot find outer variables from within parentheses in a field's initializer.
    ParenthesizedExpression(path) {
      const owner = path.findParent((each) => each.isFunction() || each.isClassBody());
      if (owner?.isClassBody()) note(path);
    },
  });
  return found;
}

test.each([
  "class A { static {} }",
  "class A { #a; b(c) { #a in c } }",
  "await a",
  "/a/v",
  "class A { b = (c) }",
])("%s is known to be too new", (code) => expect(newerSyntaxIn(code)).toHaveLength(1));

test("the page's scripts use no newer syntax or built-in", () => {
  for (const [name, code] of built(/^en-.*\.js$/)) {
    expect.soft(newerSyntaxIn(code), name).toEqual([]);
    expect.soft(code.match(NEWER_BUILT_INS), name).toBeNull();
  }
});

const NEWER_STYLES = {
  "a selector": /:(has|is|where)\(|:not\([^()]*,|&/,
  "an at-rule": /@(container|layer|property|scope|starting-style)|@media[^{]*[<>]/,
  "a unit; use --svh, or measure() in ui/hooks.ts": /\d([sdl]v[hw]|cq[a-z]+|r?lh)\b/,
  "a value": /subgrid|(color-mix|light-dark|oklch|oklab)\(|overflow(-[xy])?:clip/,
  "a property": /[{;](aspect-ratio|translate|rotate|scale|container(-type)?|field-sizing):/,
};

/** An older browser skips what it does not know in these, and still has the whole page. */
const OPTIONAL = /@(keyframes|supports)[^{]*\{([^{}]*\{([^{}]*\{[^{}]*\})*[^{}]*\})*\}/g;

test("the page's styles need nothing newer", () => {
  for (const [name, css] of built(/\.css$/)) {
    for (const [what, pattern] of Object.entries(NEWER_STYLES))
      expect.soft(css.replace(OPTIONAL, "").match(pattern)?.[0], `${name} has ${what}`).toBeUndefined();
  }
});
