import { expect, test } from "vitest";
import { resolveLink } from "../../src/components/SiteLink/resolve-link";

const DOCS = { baseUrl: "/docs/", basePath: "" };
const DOCS_ALONE = { ...DOCS, mainSiteUrl: "https://main.test" };
const MAIN = { baseUrl: "/", basePath: "" };
// The hardest base path, and a likely one: a GitHub project named docs.
const DOCS_UNDER = { baseUrl: "/docs/docs/", basePath: "/docs" };
const MAIN_UNDER = { baseUrl: "/docs/", basePath: "/docs" };

test.each([
  [DOCS, "/docs/a?b=1#c.d", "route", "/docs/a/?b=1#c.d"],
  [DOCS, "/docs", "route", "/docs/"],
  [DOCS, "/docs/llms.txt", "plain", "/docs/llms.txt"],
  [DOCS, "/docsify", "plain", "/docsify/"],
  [DOCS, "#here", "plain", "#here"],
  [DOCS, "/blog", "plain", "/blog/"],
  [DOCS_ALONE, "/", "plain", "https://main.test/"],
  [MAIN, "/blog/9.0", "route", "/blog/9.0/"],
  [MAIN, "/docs/a", "plain", "/docs/a/"],
  [MAIN, "https://a.test/b", "outside", "https://a.test/b"],
  [MAIN, "mailto:a@b.test", "plain", "mailto:a@b.test"],
  [DOCS_UNDER, "/docs/a", "route", "/docs/docs/a/"],
  [DOCS_UNDER, "/docs/docs/a", "route", "/docs/docs/a/"],
  [DOCS_UNDER, "/docs/llms.txt", "plain", "/docs/docs/llms.txt"],
  [DOCS_UNDER, "../a", "relative", "../a/"],
  [DOCS_UNDER, "/", "plain", "/docs/"],
  [{ ...DOCS_UNDER, mainSiteUrl: "https://a.test/b" }, "/blog", "plain", "https://a.test/b/blog/"],
  [MAIN_UNDER, "/", "route", "/docs/"],
  [MAIN_UNDER, "/docs/", "plain", "/docs/docs/"],
  [MAIN_UNDER, "/blog/a", "route", "/docs/blog/a/"],
  [MAIN_UNDER, "/docs/blog/a", "route", "/docs/blog/a/"],
  [MAIN_UNDER, "/docs/assets/files/a.csv", "plain", "/docs/assets/files/a.csv"],
])("from %o, %s is a %s link to %s", (context, written, kind, href) => {
  expect(resolveLink(written, context)).toEqual({ kind, href });
});
