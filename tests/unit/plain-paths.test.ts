import { readFileSync } from "node:fs";
import { matchPath } from "react-router";
import { expect, test } from "vitest";
import { fromRoot } from "../../plugins/files/paths";
import { cannotMatch, PLAIN_PATHS } from "../../plugins/internals/plain-paths";

const PATHS = [
  "",
  "/",
  "*",
  "/docs",
  "/docs/",
  "/docs/a",
  "/docs/a/",
  "/docs/A/b/",
  "/docs/a.b/",
  "/docs/:name/",
  "/docs/(a|b)/",
  "/docs/a\\.b/",
];
const ADDRESSES = [
  "/",
  "/docs",
  "/docs/",
  "/DOCS/a/",
  "/docs/a",
  "/docs/a/b",
  "/docs/ab/",
  "/docs/a.b",
  "/docs/b/",
  "/blog/",
];

test("no path is skipped that React Router would match", () => {
  for (const path of PATHS) {
    for (const address of ADDRESSES.filter((one) => matchPath(one, { path }))) {
      expect(cannotMatch(path, address), `${path} at ${address}`).toBe(false);
    }
  }
});

test("another page's path is skipped", () => {
  expect(cannotMatch("/docs/concept/a/", "/docs/guides/a/")).toBe(true);
});

test("the patch finds its place in the installed React Router, and only there", () => {
  const file = fromRoot("node_modules/react-router/esm/react-router.js");
  const source = readFileSync(file, "utf8");
  expect(file).toMatch(PLAIN_PATHS.file);
  expect(PLAIN_PATHS.apply(source, file)).toContain(
    "if (cannotMatch(path, pathname)) return null;",
  );
  expect(
    PLAIN_PATHS.apply(source.replace("if (matched) return matched;", ""), file),
  ).toBeUndefined();
});
