import { chromium, type Page } from "@playwright/test";
import path from "node:path";
import { parseArgs } from "node:util";
import { writeSearchIndex } from "../../plugins/output/search-index/write-index";
import { fromRoot } from "../../plugins/files/paths";
import { findChromium } from "../command/find-chromium";
import { runCommand } from "../command/run-command";
import { Tally } from "../command/tally";
import { openBareModal } from "./bare-modal";
import { candidatesFor, fitWeights } from "./fit-weights";
import { openLocalIndex, type LocalIndex } from "./local-index";
import { measureBytes, measureKeys, percentile, SLOWDOWN } from "./measure";
import { startMeteredHost } from "./metered-host";
import { openPagefind } from "./pagefind";
import { placeOf, QUERY_SETS, readQueries, readTuningQueries, sharesOf, TARGETS } from "./queries";

const MAX_KILOBYTES = 350;
const MAX_MILLISECONDS = 60;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const percents = (places: number[]): string =>
  Object.values(sharesOf(places)).map(percent).join(" and ");

const spreadOf = (times: number[]): string =>
  `median ${percentile(times, 0.5).toFixed(0)} ms, 95th percentile ${percentile(times, 0.95).toFixed(0)} ms`;

/** For tuning: it needs no browser, and it does not look at the held-out queries. */
function listMisses(index: LocalIndex): void {
  const queries = readTuningQueries();
  const places = queries.map((labelled) => {
    const urls = index.search(labelled.query);
    const place = placeOf(labelled, urls);
    if (place > 1) console.log(`${labelled.query}: place ${place}, after ${urls[0] ?? "nothing"}`);
    return place;
  });
  console.log(`First for ${percent(sharesOf(places).first)} of ${places.length} queries`);
}

function printWeights({ corpus }: LocalIndex): void {
  const weights = fitWeights(readTuningQueries().map((query) => candidatesFor(corpus, query)));
  console.log("For SIGNALS in src/search/weights.ts:", weights);
}

async function benchmark(folder: string, index: LocalIndex): Promise<void> {
  const tally = new Tally();
  function report(line: string, isMet: boolean): void {
    if (!isMet) return tally.fail(line);
    console.log(line);
    tally.pass();
  }

  const host = await startMeteredHost(folder);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const newPage = (): Promise<Page> =>
    browser.newPage({ baseURL: host.origin, serviceWorkers: "block" });
  try {
    console.log(`${index.pages.length} pages. The right page first, and among the first three:`);
    const other = await newPage();
    const pagefind = await openPagefind(other, folder, index.pages);
    for (const set of QUERY_SETS) {
      const queries = readQueries(set);
      const ours = queries.map((labelled) => placeOf(labelled, index.search(labelled.query)));
      const theirs: number[] = [];
      for (const labelled of queries)
        theirs.push(placeOf(labelled, await pagefind(labelled.query)));
      const { first, inThree } = sharesOf(ours);
      report(
        `${set}, ${queries.length} queries: ${percents(ours)} (Pagefind: ${percents(theirs)})`,
        first >= TARGETS[set].first && inThree >= TARGETS[set].inThree,
      );
    }
    await other.close();

    const page = await newPage();
    const bytes = await measureBytes(page, host);
    const [first, later] = [bytes.firstResult / 1000, bytes.afterwards / 1000];
    report(
      `${first.toFixed(0)} KB to the first result, then ${later.toFixed(0)} KB for snippets`,
      first <= MAX_KILOBYTES,
    );

    const typed = readQueries("core").map(({ query }) => query);
    const times = await measureKeys(page, index, typed);
    report(
      `${times.length} keys, CPU slowed ${SLOWDOWN} times: ${spreadOf(times)}`,
      percentile(times, 0.95) <= MAX_MILLISECONDS,
    );
    await page.close();

    const bare = await newPage();
    const descriptions = new Set(index.corpus.passages.map(({ page }) => page.description));
    await openBareModal(bare, [...descriptions].join(" "));
    console.log(
      `The same with a bare box and plain text: ${spreadOf(await measureKeys(bare, index, typed))}`,
    );
  } finally {
    await browser.close();
    host.close();
  }
  tally.finish();
}

runCommand(async () => {
  const { values } = parseArgs({
    options: {
      build: { type: "string", default: fromRoot("build") },
      fit: { type: "boolean" },
      misses: { type: "boolean" },
      reindex: { type: "boolean" },
    },
  });
  const folder = path.resolve(values.build);
  if (values.reindex) writeSearchIndex(folder, "");
  const index = await openLocalIndex(folder);
  if (values.misses) listMisses(index);
  else if (values.fit) printWeights(index);
  else await benchmark(folder, index);
});
