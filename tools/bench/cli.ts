import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { staticHost } from "../serve/static-host";
import { LOOPBACK } from "../command/free-port";
import { runCommand } from "../command/run-command";
import {
  METRICS,
  prepareLighthouse,
  THROTTLING,
  type Lighthouse,
  type Throttling,
} from "./lighthouse";
import { timeNextPage } from "./navigation";
import { readOptions, type Options } from "./options";
import { buildOurs, buildTenfold } from "./our-site";
import { buildRival, RIVALS, type BuiltSite } from "./rivals";
import { measureSearch, SEARCH_FIGURES } from "./search";

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

async function repeat<Result>(times: number, measure: () => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  while (results.length < times) results.push(await measure());
  return results;
}

function printRow(...cells: (string | number)[]): void {
  const texts = cells.map((cell) =>
    typeof cell === "string" ? cell : Number(cell.toFixed(cell < 1 ? 3 : 0)),
  );
  console.log(`| ${texts.join(" | ")} |`);
}

function printHead(...names: string[]): void {
  console.log();
  printRow(...names);
  printRow(...names.map(() => "---"));
}

async function serve(folder: string): Promise<string> {
  const server = createServer(staticHost(folder)).listen(0, LOOPBACK).unref();
  await once(server, "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

async function printLighthouse(
  measure: Lighthouse,
  throttling: Throttling,
  sites: BuiltSite[],
  { pages, runs }: Options,
): Promise<void> {
  printHead(`Page, ${throttling} throttling`, "Site", ...Object.keys(METRICS));
  for (const page of pages) {
    const turns = await Promise.all(
      sites.map(async ({ name, folder }) => ({
        name,
        url: `${await serve(folder)}/docs/${page}/`,
        results: [] as number[][],
      })),
    );
    // The sites take turns, so that a slow minute of the machine's falls on them all.
    for (let run = 0; run < runs; run++) {
      for (const { url, results } of turns) results.push(await measure(url, throttling));
    }
    for (const { name, results } of turns) {
      const medians = Object.keys(METRICS).map((_, index) =>
        median(results.map((result) => result[index] ?? NaN)),
      );
      printRow(path.basename(page), name, ...medians);
    }
  }
}

async function printNextPage({ folder }: BuiltSite, { pages, runs }: Options): Promise<void> {
  const origin = await serve(folder);
  printHead("From", "To the next page, ms", "Slowest run", "To all of it, ms");
  for (const page of pages) {
    const times = await repeat(runs, () => timeNextPage(`${origin}/docs/${page}/`));
    const shown = times.map((time) => time.shown);
    printRow(
      path.basename(page),
      median(shown),
      Math.max(...shown),
      median(times.map(({ whole }) => whole)),
    );
  }
}

function buildOthers(
  ours: BuiltSite,
  scratch: string,
  { parts, rivals, tenfold }: Options,
): BuiltSite[] {
  if (parts.every((part) => part === "next-page")) return [];
  if (tenfold) return [buildTenfold(scratch)];
  if (parts.every((part) => part === "next-page" || part === "search")) return [];
  return RIVALS.filter(({ id }) => rivals.includes(id)).map((rival) =>
    buildRival(rival, path.join(ours.folder, "docs"), scratch),
  );
}

runCommand(async () => {
  const options = readOptions(process.argv.slice(2));
  const { parts, pages } = options;
  const scratch = mkdtempSync(path.join(tmpdir(), "site-bench-"));
  process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

  const ours = buildOurs("This site", scratch);
  const absent = pages.filter(
    (page) => !existsSync(path.join(ours.folder, "docs", page, "index.html")),
  );
  if (absent.length > 0)
    throw new Error(`There is no page at /docs/${absent.join("/ or /docs/")}/`);
  const others = buildOthers(ours, scratch, options);
  const sites = [ours, ...others];

  if (parts.includes("build")) {
    printHead("Cold build", "Seconds", "Peak memory, MB");
    for (const { name, build } of sites) printRow(name, build.seconds, build.peakMegabytes);
  }

  let lighthouse: Lighthouse | undefined;
  for (const throttling of Object.keys(THROTTLING) as Throttling[]) {
    if (!parts.includes(throttling)) continue;
    await printLighthouse((lighthouse ??= prepareLighthouse(scratch)), throttling, sites, options);
  }

  if (parts.includes("search")) {
    printHead("Search", ...SEARCH_FIGURES);
    for (const { name, folder } of options.tenfold ? sites : [ours]) {
      printRow(name, ...(await measureSearch(folder)));
    }
  }

  if (parts.includes("next-page")) await printNextPage(ours, options);
});
