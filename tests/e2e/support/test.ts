import AxeBuilder from "@axe-core/playwright";
import {
  test as base,
  expect,
  type BrowserContext,
  type ConsoleMessage,
  type Page,
  type Request,
  type WebError,
} from "@playwright/test";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { staticHost } from "../../../tools/serve/static-host";
import { BUILD_FOLDER, FIXTURE_FOLDER } from "../../../tools/test-sites/sites";

export { expect };

export async function listen(handler: RequestListener) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function serveFor(folder: string, use: (origin: string) => Promise<void>) {
  const server = await listen(staticHost(folder));
  await use(server.origin);
  server.close();
}

function watchErrors(context: BrowserContext, errors: string[]) {
  // React reports a hydration mismatch as a console error too.
  const onConsole = (message: ConsoleMessage) => {
    if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
  };
  const onError = (error: WebError) => errors.push(error.error().message);
  // playwright.config.ts lets the browser resolve no other host.
  const onFailure = (request: Request) => {
    if (request.failure()?.errorText.includes("NAME_NOT_RESOLVED")) {
      errors.push(`tried to leave this machine for ${request.url()}`);
    }
  };
  context.on("console", onConsole).on("weberror", onError).on("requestfailed", onFailure);
  return () =>
    context.off("console", onConsole).off("weberror", onError).off("requestfailed", onFailure);
}

interface PerTest {
  /** Console errors that this test provokes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
}

interface PerWorker {
  siteOrigin: string;
  /** Serves the build of tests/fixtures/docs. */
  fixtureOrigin: string;
}

export const test = base.extend<PerTest, PerWorker>({
  /* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern */
  siteOrigin: [({}, use) => serveFor(BUILD_FOLDER, use), { scope: "worker" }],
  fixtureOrigin: [({}, use) => serveFor(FIXTURE_FOLDER, use), { scope: "worker" }],
  /* eslint-enable no-empty-pattern */
  baseURL: ({ siteOrigin }, use) => use(siteOrigin),
  expectedErrors: [
    async ({ context }, use) => {
      const expected: RegExp[] = [];
      const errors: string[] = [];
      const stopWatching = watchErrors(context, errors);
      await use(expected);
      stopWatching();
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual(
        [],
      );
    },
    { auto: true },
  ],
});

/** Goes to a page and waits until its scripts have started, and all of it is laid out. */
export async function open(page: Page, address: string) {
  const response = await page.goto(address);
  await page.waitForSelector("html[data-has-hydrated=true]:not([data-rough])", {
    state: "attached",
  });
  return response;
}

export async function hydrated(page: Page) {
  await page.waitForSelector("html[data-has-hydrated=true]", { state: "attached" });
}

/** "own-markup" leaves out what pages of one kind share: their colours, and the sidebar's list. */
export async function expectAccessible(page: Page, scope: "whole" | "own-markup" = "whole") {
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  if (scope === "own-markup") axe.disableRules("color-contrast").exclude("[data-sidebar] > ul");
  const { violations } = await axe.analyze();
  const found = violations.map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0]?.html}`);
  expect(found, `axe on ${page.url()}`).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/** Windows ends the clipboard's lines with CRLF, whatever was copied. */
export async function readClipboard(page: Page) {
  const text = await page.evaluate(() => navigator.clipboard.readText());
  return process.platform === "win32" ? text.replaceAll("\r\n", "\n") : text;
}

/** Keeps matching requests waiting until the returned function is called. */
export async function holdRequests(
  scope: Page | BrowserContext,
  pattern: Parameters<Page["route"]>[0],
) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await scope.route(pattern, async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

export async function blockStorage(page: Page) {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
}

/** The fixture build takes KaTeX's styles from the CDN. */
export async function standInForMathsCdn(page: Page) {
  await page.route("https://cdn.jsdelivr.net/npm/katex@*/dist/**", (route) =>
    route.fulfill({
      path: `node_modules/katex/dist/${route.request().url().split("/dist/")[1]}`,
      headers: { "Access-Control-Allow-Origin": "*" },
    }),
  );
}
