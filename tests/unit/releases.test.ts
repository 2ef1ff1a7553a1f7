import type { Nodes } from "mdast";
import { visit } from "unist-util-visit";
import { describe, expect, test } from "vitest";
import { badgesOf, compareVersions, nameReleases } from "../../contracts/releases";
import { pinsNamed, readEngines } from "../../plugins/facts/releases";
import { readText } from "../../plugins/files/read-text";
import { readPlan } from "../../plugins/markdown/examples/plan";
import { attributeOf } from "../../plugins/markdown/tree/jsx-node";
import { newsIn } from "../../tools/checker/regroup";
import { compileTree, facts, FILE, withAnswers } from "./support/compile";
import { fence, page } from "./support/page";
import { temporaryFile } from "./support/temporary-file";

const ALL = ["9.0", "9.1", "9.2", "9.3"];
const sql = (options = "", text = "SELECT 1") => fence(`questdb-sql ${options}`, text);
const withFrontMatter = (line: string, source: string) => source.replace("\n---", `\n${line}\n---`);

async function propsOf(source: string, component: string, prop: string, given = facts) {
  const found: (string | undefined)[] = [];
  visit(await compileTree(source, given), "mdxJsxFlowElement", (node) => {
    if (node.name === component) found.push(attributeOf(node, prop));
  });
  return found;
}

/** The text that the styles leave for a reader of one release. */
function textFor(node: Nodes, release: string): string {
  const releases =
    ("attributes" in node &&
      Array.isArray(node.attributes) &&
      attributeOf(node as never, "data-releases")) ||
    node.data?.hProperties?.dataReleases;
  if (releases && !String(releases).split(" ").includes(release)) return "";
  if (node.type === "text" || node.type === "inlineCode") return node.value;
  if (node.type === "mdxJsxFlowElement" && node.name === "CodeBlock")
    return attributeOf(node, "html") ?? "";
  const inner =
    "children" in node ? node.children.map((child) => textFor(child, release)).join("") : "";
  return node.type === "tableRow" || node.type === "listItem" ? `[${inner}]` : inner;
}

describe("the pins", () => {
  test("are chosen by release or by version", () => {
    expect(pinsNamed(facts.engines, ["9.2.3", "9.1"]).map(({ version }) => version)).toEqual([
      "9.1.1",
      "9.2.3",
    ]);
    expect(() => pinsNamed(facts.engines, ["8.3"])).toThrow(
      'Unknown release "8.3". Expected one of: 9.0, 9.1',
    );
  });

  test("must be in order, one a release", () => {
    const file = temporaryFile(
      "engines.yaml",
      readText("data/engines.yaml").replace("9.1.1", "9.0.3"),
    );
    expect(() => readEngines(file)).toThrow(
      /engines\.yaml:\d+: releases: expected one pin a release/,
    );
  });
});

test.each([
  [["9.1"], "9.1"],
  [ALL, "9.0–9.3"],
  [["9.0", "9.3"], "9.0, 9.3"],
  [["9.0", "9.2", "9.3"], "9.0, 9.2–9.3"],
])("%j is named %s", (some, name) => {
  expect(nameReleases(some, ALL)).toBe(name);
});

test("versions are in the order of their numbers", () => {
  const ordered = ["", "9.2", "9.2.3", "9.2.10", "9.10", "10.0"];
  expect(ordered.toReversed().sort(compareVersions)).toEqual(ordered);
  expect(compareVersions("9.2", "9.2")).toBe(0);
});

test("a badge tells each reader where they stand", () => {
  expect(badgesOf({ since: "9.1", until: "9.2" }, ALL)).toEqual([
    { kind: "new", version: "9.1", shownOn: ["9.1", "9.2"] },
    { kind: "needs", version: "9.1", shownOn: ["9.0"] },
    { kind: "removed", version: "9.3", shownOn: ALL },
  ]);
  expect(badgesOf({}, ALL)).toEqual([]);
});

describe("a block runs", () => {
  const runsOf = (source: string) =>
    readPlan(source, FILE, facts).examples.map(({ runs }) =>
      runs.map(({ pin, fails }) => pin.release + (fails ? "!" : "")).join(" "),
    );

  test("on the releases of its page, its tags and its options", () => {
    const source = page(sql(), sql('until="9.2"'), `<Since version="9.3">\n\n${sql()}</Since>`);
    expect(runsOf(withFrontMatter("since: 9.1", source))).toEqual([
      "9.1 9.2 9.3",
      "9.1 9.2",
      "9.3",
    ]);
  });

  test("on those of its section, down to the next heading of that level", () => {
    const source = page(
      '## A\n\n<Until version="9.1" />\n\n',
      sql(),
      "### B\n\n",
      sql(),
      "## C\n\n",
      sql(),
    );
    expect(runsOf(source)).toEqual(["9.0 9.1", "9.0 9.1", "9.0 9.1 9.2 9.3"]);
  });

  test("on those that have the function of its section, by the catalogues", async () => {
    const source = page(
      "## twap\n\n",
      fence("signature", "twap(DOUBLE, TIMESTAMP) -> DOUBLE"),
      sql(),
    );
    expect(runsOf(source)).toEqual(["9.3"]);
    expect(await propsOf(source, "ReleaseBadge", "since")).toEqual(["9.3"]);
  });

  test("on all, where only one form needs a newer type", async () => {
    const source = page(
      "## abs\n\n",
      fence("signature", "abs(INT) -> INT\nabs(DECIMAL) -> DECIMAL"),
      sql(),
    );
    expect(runsOf(source)).toEqual(["9.0 9.1 9.2 9.3"]);
    const [html] = await propsOf(source, "Signature", "html");
    expect(html?.split("\n").map((line) => line.includes("Needs 9.2"))).toEqual([false, true]);
  });

  test("expecting an error only where it says so", () => {
    expect(runsOf(page(sql('error-until="9.1"'), sql("error")))).toEqual([
      "9.0! 9.1! 9.2 9.3",
      "9.0! 9.1! 9.2! 9.3!",
    ]);
  });
});

test.each([
  [
    '<Since version="9.7" />',
    'page.mdx:7: unknown release "9.7". Expected one of: 9.0, 9.1, 9.2, 9.3',
  ],
  ['Text <Until version="9.1.9">old</Until>', 'page.mdx:7: unknown release "9.1.9"'],
  ['<Since version="9.3" until="9.1" />', "page.mdx:7: no release is since 9.3 and until 9.1"],
  [sql('error-since="10.0"'), 'page.mdx:7: unknown release "10.0"'],
  [
    `<Until version="9.1">\n\n${sql('since="9.2"')}</Until>`,
    "page.mdx:9: no release is since 9.2, inside a part for 9.0, 9.1",
  ],
  ['<Since from="9.1" />', 'page.mdx:7: write <Since version="9.1">'],
  ['<Since version="9.1">\n\n## Hidden\n\n</Since>', "page.mdx:9: an anchor cannot be hidden"],
  [
    `## a\n\n<Since version="9.3" />\n\n${fence("signature", "twap() -> INT")}`,
    "page.mdx:11: the catalogues know",
  ],
])("%j is refused", async (body, message) => {
  await expect(compileTree(page(body))).rejects.toThrow(message);
});

test.each([
  [
    "a sentence",
    'A <Until version="9.1">old</Until><Since version="9.2">new</Since>.',
    "A old.",
    "A new.",
  ],
  ["a table row", '| a |\n| - |\n| <Since version="9.2">b</Since> |', "[a]", "[a][b]"],
  ["a list item", '- a\n- <Until version="9.0">b</Until>', "[a][b]", "[a]"],
  ["a version", "`v%QUESTDB_VERSION%` or %QUESTDB_LATEST%", "v9.0.1 or 12.3.4", "v9.3.4 or 12.3.4"],
  [
    "a command",
    fence("text", "get %QUESTDB_VERSION% on %QUESTDB_JAVA%"),
    "get 9.0.1 on 17",
    "get 9.3.4 on 17",
  ],
])("%s follows the reader's release", async (_what, body, oldest, newest) => {
  const tree = await compileTree(page(body));
  expect([textFor(tree, "9.0"), textFor(tree, "9.3")]).toEqual([oldest, newest]);
});

describe("results", () => {
  const source = withAnswers(page(sql()), (release) => (release < "9.2" ? "old" : "new"));

  test("are stored once for the releases that share them", async () => {
    expect(source.match(/checked=[^/]*/g)).toEqual(["checked=9.0.1,9.1.1", "checked=9.2.3,9.3.4"]);
    expect(await propsOf(source, "Output", "releases")).toEqual(["9.0 9.1", "9.2 9.3"]);
  });

  test("of other releases survive an update of one, and get no mark from it", async () => {
    const onlyNewest = (release: string) => (release === "9.3" ? "newer" : undefined);
    expect(await propsOf(withAnswers(source, onlyNewest), "CodeBlock", "checkedOn")).toEqual([
      "9.0–9.3",
    ]);
    const edited = withAnswers(source.replace("SELECT 1", "SELECT 2"), onlyNewest);
    expect(await propsOf(edited, "CodeBlock", "checkedOn")).toEqual(["9.3"]);
    expect(await propsOf(edited, "Output", "from")).toEqual(["9.0–9.1", "9.2", "9.3"]);
  });

  test("are news on a new release only where it answers unlike the one before", () => {
    const recorded = withAnswers(page(sql()), (release) => (release === "9.3" ? undefined : "a"));
    const [{ stored = [], runs = [] } = {}] = readPlan(recorded, FILE, facts).examples;
    const newsFor = (last: string) =>
      newsIn(
        stored,
        runs,
        new Map(runs.map((run) => [run, run === runs.at(-1) ? last : "a"])),
        Object.is,
      );
    expect([newsFor("a"), newsFor("b")]).toEqual([[], ["9.3"]]);
  });
});

describe("the checked mark", () => {
  const source = withAnswers(
    page(sql("", "CREATE TABLE t TTL 2 DAYS"), sql('title="Last"')),
    () => "OK",
  );
  const marksOf = (text: string, given = facts) => propsOf(text, "CodeBlock", "checkedOn", given);

  test("names the releases, and outlasts an edit that changes no result", async () => {
    expect(await marksOf(source.replace("Last", "Final"))).toEqual(["9.0–9.3", "9.0–9.3"]);
  });

  test.each([
    ["an earlier block", source.replace("2 DAYS", "200 DAYS"), [undefined, undefined]],
    ["the page's settings", withFrontMatter("engine: { a.b: 1 }", source), [undefined, undefined]],
    ["what must fail", source.replace('title="Last"', "error"), ["9.0–9.3", undefined]],
    ["its releases", source.replace('title="Last"', 'since="9.1"'), ["9.0–9.3", undefined]],
  ])("goes with an edit to %s", async (_what, edited, marks) => {
    expect(await marksOf(edited)).toEqual(marks);
  });

  test.each([
    ["the sample data", { sampleData: { ...facts.sampleData, base: `${facts.sampleData.base} ` } }],
    ["every server's settings", { engines: { ...facts.engines, settings: {} } }],
    [
      "a pin",
      {
        engines: {
          ...facts.engines,
          pins: facts.engines.pins.map((pin) => ({ ...pin, sha256: "" })),
        },
      },
    ],
  ])("goes with an edit to %s", async (_what, change) => {
    expect(await marksOf(source, { ...facts, ...change })).toEqual([undefined, undefined]);
  });
});
