import { openLocalIndex } from "../../tools/bench-search/local-index";
import { measureBytes } from "../../tools/bench-search/measure";
import { startMeteredHost } from "../../tools/bench-search/metered-host";
import { BUILD_FOLDER } from "../../tools/test-sites/sites";
import { ask, expectErrorScreen, expectFullLoad, openModal, searchParts } from "./support/search";
import {
  blockStorage,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  holdRequests,
  open,
  test,
} from "./support/test";

// A service worker would answer requests that these tests hold back or break.
test.use({ serviceWorkers: "block" });

const INDEX = "**/search-index/index.json";

test.describe("opening and closing", () => {
  for (const intent of ["hover", "focus"] as const) {
    test(`nothing loads before ${intent}, which preloads without opening @desktop`, async ({
      page,
      context,
    }) => {
      const requested: string[] = [];
      context.on("request", (request) => requested.push(request.url()));
      await open(page, "/docs/");
      await page.waitForLoadState("networkidle");
      expect(requested.filter((url) => url.includes("search"))).toEqual([]);

      const { button, dialog } = searchParts(page);
      await button[intent]();
      for (const file of ["search-modal", "search-worker", "index.json"]) {
        await expect.poll(() => requested.join()).toContain(file);
      }
      await expect(dialog).toBeHidden();
      expect(page.workers()).toHaveLength(1);
    });
  }

  test("the page stays still under the modal, and scrolls again after it", async ({ page }) => {
    const { dialog } = await openModal(page);
    await expect(page.locator("html")).toHaveCSS("overflow-y", "hidden");
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
    await expect(page.locator("html")).toHaveCSS("overflow-y", "visible");
  });

  test("a key writes nothing to storage @desktop", async ({ page }) => {
    await openModal(page);
    const written = await page.evaluateHandle(() => {
      const keys: string[] = [];
      Storage.prototype.setItem = (key) => void keys.push(key);
      return keys;
    });
    await ask(page, "wal");
    expect(await written.jsonValue()).toEqual([]);
  });

  test("the button opens the modal, and each way out returns focus to it", async ({ page }) => {
    const { button, box, dialog } = await openModal(page);
    await expect(box).toHaveAttribute("placeholder", "Search docs");
    const exits = [
      () => page.keyboard.press("Escape"),
      () => page.keyboard.press("Control+k"),
      () => dialog.getByRole("button", { name: "Close" }).click(),
    ];
    for (const exit of exits) {
      await ask(page, "wal");
      await exit();
      await expect(dialog).toBeHidden();
      await expect(button).toBeFocused();
      await button.click();
    }
    await expect(button).toHaveAccessibleName("Search");
  });

  test("Ctrl+K, Cmd+K and / open it, and Ctrl+F and Cmd+F stay the browser's @desktop", async ({
    page,
  }) => {
    const { button, box, dialog } = searchParts(page);
    await open(page, "/docs/");
    for (const key of ["Control+k", "Meta+k", "/"]) {
      await button.blur();
      await page.keyboard.press(key);
      await expect(box).toBeFocused();
      await expect(box).toHaveValue("");
      await page.mouse.click(5, 500);
      await expect(button).toBeFocused();
    }
    for (const modifier of ["ctrlKey", "metaKey"]) {
      const isLeftAlone = await button.evaluate((element, held) => {
        const init = { key: "f", [held]: true, bubbles: true, cancelable: true };
        return element.dispatchEvent(new KeyboardEvent("keydown", init));
      }, modifier);
      expect(isLeftAlone).toBe(true);
    }
    await expect(dialog).toBeHidden();
  });

  test("typing on the button opens it, and no key is lost while it loads @desktop", async ({
    page,
  }) => {
    const release = await holdRequests(page, "**/search-modal*");
    const { button, box, options } = searchParts(page);
    await open(page, "/docs/");
    await button.focus();
    await page.keyboard.type("sample b");
    release();
    await expect(box).toBeFocused();
    await page.keyboard.type("y");
    await expect(box).toHaveValue("sample by");
    await expect(options.first()).toHaveAttribute("href", "/docs/reference/sql/sample-by/");
  });

  test("it works with storage blocked @desktop", async ({ page }) => {
    await blockStorage(page);
    const { options } = await openModal(page);
    await ask(page, "sample by");
    await expect(options.first()).toHaveAttribute("href", "/docs/reference/sql/sample-by/");
  });
});

test.describe("hits", () => {
  test("a function, a setting, an operator and an error land on their anchors @desktop", async ({
    page,
  }) => {
    const { options } = await openModal(page);
    for (const [query, address] of Object.entries({
      dateadd: "reference/function/date-time/#dateadd",
      "cairo.max.uncommitted.rows": "configuration/#cairo.max.uncommitted.rows",
      QDB_PG_PASSWORD: "configuration/#pg.password",
      "<<=": "reference/operators/ipv4/#within-or-equal",
      "errno 24": "troubleshooting/os-error-codes/#errno-24",
      "table does not exist [table=my_meters]": "troubleshooting/error-codes/#table-does-not-exist",
    })) {
      await ask(page, query);
      await expect(options.first()).toHaveAttribute("href", `/docs/${address}`);
    }
  });

  test("a hit has a breadcrumb, a marked snippet and the Enterprise badge", async ({ page }) => {
    const { options } = await openModal(page);
    await ask(page, "dateadd");
    await expect(options.first().locator(".search-hit-trail")).toContainText("Reference › ");
    await expect(options.first().locator("[data-badge]")).toHaveCount(0);
    await ask(page, "create service account");
    await expect(options.first().locator(".search-hit-snippet mark").first()).toHaveText(
      /create|service/i,
    );
    await expect(options.first().locator("[data-badge]")).toHaveText("Enterprise");
  });

  test("no page has more than three hits @desktop", async ({ page }) => {
    const { options } = await openModal(page);
    await ask(page, "cairo.sql");
    await expect(options.nth(4)).toBeVisible();
    await expect(options.and(page.locator('[href^="/docs/configuration/"]'))).toHaveCount(3);
  });

  test("each site finds the other's pages @desktop", async ({ page }) => {
    const { options } = await openModal(page, "/");
    await ask(page, "asof join");
    await expect(options.first()).toHaveAttribute("href", "/docs/reference/sql/asof-join/");
    const { pages } = await openLocalIndex(BUILD_FOLDER);
    expect(pages).toEqual(expect.arrayContaining(["/", "/enterprise/", "/glossary/tick-data/"]));
    expect(pages.filter((url) => /partials|quick-start-utils|\/search\//.test(url))).toEqual([]);
  });

  test("a hit is a full page load, even on the same page", async ({ page }) => {
    const { options } = await openModal(page, "/docs/reference/function/date-time/");
    await ask(page, "dateadd");
    await expectFullLoad(page, () => options.first().click());
    await expect(page).toHaveURL(/date-time\/#dateadd$/);
    await expect(page.locator("#dateadd")).toBeInViewport();
  });

  test("Enter before the hits arrive goes to the first of them @desktop", async ({
    page,
    context,
  }) => {
    const release = await holdRequests(context, INDEX);
    const { box } = await openModal(page);
    await box.fill("latest on");
    await box.press("Enter");
    release();
    await expect(page).toHaveURL(/\/latest-on\/$/);
  });

  test("no results offers other searches, and a way to report it", async ({ page }) => {
    const { dialog, box, options } = await openModal(page);
    await ask(page, "zzqqxxjj");
    await expect(dialog.locator(".search-screen")).toContainText(
      /No results for "zzqqxxjj"Try searching for.*Believe this query should return results\? Let us know\./,
    );
    await expect(dialog.getByRole("link", { name: "Let us know." })).toHaveAttribute(
      "href",
      /issues\/new.*zzqqxxjj/,
    );
    await expect(dialog.getByRole("link", { name: /Algolia/ })).toBeHidden();
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "SAMPLE BY" }).click();
    await expect(box).toHaveValue("SAMPLE BY");
    await expect(box).toBeFocused();
    await expect(options.first()).toContainText("SAMPLE BY");
  });

  test("deleting the query brings the suggestions back @desktop", async ({ page }) => {
    const { box, dialog, options } = await openModal(page);
    await ask(page, "j");
    await page.keyboard.press("Backspace");
    await expect(dialog.getByText("Try searching for")).toBeVisible();
    await expect(box).toHaveValue("");
    await expect(options).toHaveCount(0);
  });

  test("hits and screens keep up under a translator that replaces text nodes @desktop", async ({
    page,
  }) => {
    const { dialog, options } = await openModal(page);
    for (const query of ["sample by", "zzqqxxjj", "create user", "create", "dateadd"]) {
      await dialog.evaluate((root) => {
        const texts = [...root.querySelectorAll(":not(style, font)")]
          .flatMap((element) => [...element.childNodes])
          .filter((node) => node instanceof Text);
        for (const text of texts) {
          const font = document.createElement("font");
          font.textContent = text.data;
          text.replaceWith(font);
        }
      });
      await ask(page, query);
    }
    await expect(options.first().locator(".search-hit-title")).toHaveText("dateadd");
    const count = parseInt(await searchParts(page).status.innerText());
    await expect(dialog.getByRole("link", { name: `See all ${count} results` })).toBeVisible();
  });

  test("any query is safe @desktop", async ({ page }) => {
    const { box, dialog, options } = await openModal(page);
    for (const query of [
      '<img src=x onerror="throw 1"> wal',
      "(a+)+$[\\",
      "__proto__",
      "x".repeat(10_000),
      "wal ".repeat(2500),
    ]) {
      await ask(page, query);
      await expect(dialog.locator("img")).toHaveCount(0);
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
    for (const empty of ["   ", ""]) {
      await box.fill(empty);
      await expect(options).toHaveCount(0);
      await expect(dialog.getByText("Try searching for", { exact: true })).toBeVisible();
    }
  });
});

test.describe("access", () => {
  test("the keyboard moves through a combobox, and focus stays inside", async ({ page }) => {
    const { box, options, dialog, status } = await openModal(page);
    await expectAccessible(page);
    await ask(page, "partition");
    await expect(status).toHaveText(/^\d+ results for "partition"$/);
    await expect(box).toHaveAttribute("aria-expanded", "true");
    await expectAccessible(page);

    for (const name of ["Clear the query", "Close", /^See all/, "Search"]) {
      await page.keyboard.press("Tab");
      await expect(dialog.locator(":focus")).toHaveAccessibleName(name);
    }
    await expect(options.first()).toHaveAttribute("aria-selected", "true");
    await page.keyboard.press("ArrowDown");
    const second = options.nth(1);
    await expect(second).toHaveAttribute("aria-selected", "true");
    await expect(box).toHaveAttribute(
      "aria-activedescendant",
      `${await second.getAttribute("id")}`,
    );
    const address = await second.getAttribute("href");
    await expectFullLoad(page, () => page.keyboard.press("Enter"));
    await expect(page).toHaveURL(`${address}`);
  });

  test("it works at 320 px, with the side panel closed and open @phone", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const { dialog, options } = await openModal(page);
    await ask(page, "cairo.max.uncommitted.rows");
    await expect(options.first()).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);
    await dialog.getByRole("button", { name: "Close" }).tap();

    await page.getByRole("button", { name: "Open menu" }).tap();
    const inPanel = page
      .getByRole("dialog", { name: "Menu" })
      .getByRole("button", { name: "Search" });
    await inPanel.press("Enter");
    await ask(page, "docker");
    await page.keyboard.press("Escape");
    await expect(inPanel).toBeFocused();
    await inPanel.tap();
    await ask(page, "docker");
    await options.first().tap();
    await expect(page).toHaveURL(/\/deployment\/docker\//);
  });
});

test.describe("failures @desktop", () => {
  const faults = {
    "a lost connection": [INDEX, undefined],
    "a missing index": [INDEX, { status: 404 }],
    "a damaged index": [INDEX, { body: '{"pages":' }],
    "a missing worker": ["**/search-worker*", undefined],
  } as const;
  for (const [fault, [file, reply]] of Object.entries(faults)) {
    test(`${fault} shows the error, and the next try recovers @desktop`, async ({
      page,
      context,
      expectedErrors,
    }) => {
      expectedErrors.push(/search-(?:index|worker)/);
      await context.route(file, (route) => (reply ? route.fulfill(reply) : route.abort()));
      const { box, options, dialog } = await openModal(page);
      await box.fill("wal");
      await expectErrorScreen(page);
      await context.unroute(file);
      if (reply) await box.press("Space");
      else await dialog.getByRole("button", { name: "Try again" }).click();
      await expect(options.first()).toBeVisible();
      await expect(dialog).not.toContainText("Unable to fetch");
    });
  }

  test("a modal that does not load says so, and the next try recovers @desktop", async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/search-modal/);
    await page.route("**/search-modal*", (route) => route.abort());
    const { button, box } = searchParts(page);
    await open(page, "/docs/");
    await button.click();
    await expect(page.getByRole("alert")).toContainText("Unable to fetch results");
    await page.unroute("**/search-modal*");
    await button.click();
    await expect(box).toBeFocused();
  });
});

test.describe("the results page", () => {
  test("See all leads to as many results, which a shareable filter narrows", async ({ page }) => {
    const { dialog } = await openModal(page);
    await ask(page, "table & column");
    const seeAll = dialog.getByRole("link", { name: /^See all \d+ results$/ });
    const count = Number(/\d+/.exec(await seeAll.innerText()));
    await seeAll.click();
    await expect(page).toHaveURL("/docs/search/?q=table+%26+column");
    await expect(page.getByRole("status")).toHaveText(`${count} results for "table & column"`);
    const hits = page.locator("main li");
    await expect(hits).toHaveCount(20);
    await page.getByRole("button", { name: "Show more results" }).click();
    await expect(hits).toHaveCount(Math.min(count, 40));

    await page.getByRole("button", { name: /^Troubleshoot/ }).click();
    await expect(page).toHaveURL(/&section=Troubleshoot$/);
    await open(page, page.url());
    await expect(page.getByRole("searchbox")).toHaveValue("table & column");
    await expect(page.getByRole("button", { pressed: true })).toContainText("Troubleshoot");
    await expect(hits.filter({ hasNotText: "Troubleshoot" })).toHaveCount(0);
    await expect(hits.first()).toBeVisible();
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });

  test("it says that it is searching until the index has loaded @desktop", async ({
    context,
    page,
  }) => {
    const release = await holdRequests(context, INDEX);
    await open(page, "/docs/search/?q=partition");
    await expect(page.getByRole("status")).toHaveText("Searching…");
    release();
    await expect(page.getByRole("status")).toContainText('results for "partition"');
  });

  test("typing changes the address, and a slash is only a character", async ({ page }) => {
    await open(page, `/docs/search/?q=${"<b>".repeat(2000)}`);
    await expect(page.getByRole("status")).toContainText('"<b><b>');
    await expectNoSidewaysScroll(page);
    await page.getByRole("searchbox").fill("");
    await page.keyboard.type("/exec");
    await expect(page).toHaveURL("/docs/search/?q=%2Fexec");
    await expect(page.locator("main li").first()).toContainText("exec");
  });
});

test.describe("targets @desktop", () => {
  test("the first result takes at most 350 KB", async ({ browser }) => {
    const host = await startMeteredHost(BUILD_FOLDER);
    const page = await browser.newPage({ baseURL: host.origin, serviceWorkers: "block" });
    const { firstResult } = await measureBytes(page, host).finally(host.close);
    await page.close();
    expect(firstResult).toBeGreaterThan(100_000);
    expect(firstResult).toBeLessThanOrEqual(350_000);
  });
});
