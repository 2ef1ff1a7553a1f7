import type { Page } from "@playwright/test";
import { readBuiltFile } from "./support/built-pages";
import { expectBelowHeader } from "./support/place";
import { expect, holdRequests, open, test } from "./support/test";

// A service worker would answer the request that one of these holds back.
test.use({ serviceWorkers: "block" });

const SAMPLE_BY = "/docs/reference/sql/sample-by/";

const title = (page: Page) => page.getByRole("heading", { level: 1 });
const scriptAt = (url: URL) => String(readBuiltFile(url.pathname));
const shownText = (page: Page) => page.locator("article").innerText();

async function openPageBefore(page: Page) {
  await open(page, (await page.locator("a[rel=prev]").getAttribute("href")) ?? "");
}

/** Gives a function that lets the page's generated list arrive. */
async function followLinkWithoutList(page: Page, address: string) {
  await open(page, address);
  await openPageBefore(page);
  const release = await holdRequests(
    page,
    (url) =>
      /\/assets\/js\/[^/]*\.js$/.test(url.pathname) && scriptAt(url).includes(" data-entry>"),
  );
  await page.locator("a[rel=next]").click();
  return release;
}

for (const name of ["reference/function/finance", "operations/release-changes", "reference/a-z"]) {
  test(`${name} reads the same from a link as from its address @desktop`, async ({ page }) => {
    await open(page, `/docs/${name}/`);
    const text = await shownText(page);
    await openPageBefore(page);
    await page.locator("a[rel=next]").click();
    await expect.poll(() => shownText(page)).toBe(text);
  });
}

test("a page's top does not wait for its list, and its contents work meanwhile @desktop", async ({
  page,
}) => {
  const release = await followLinkWithoutList(page, "/docs/configuration/");
  await expect(title(page)).toHaveText("Configuration");
  await expect(page.locator("#telemetry")).toHaveCount(0);
  await expect(page.getByRole("contentinfo")).not.toBeInViewport();

  const contents = page.getByRole("navigation", { name: "On this page" });
  await contents.getByRole("link", { name: "Telemetry", exact: true }).click();
  release();
  await expectBelowHeader(page, "telemetry");
});

test("a filter that is typed before its list has come is kept, and applied @desktop", async ({
  page,
}) => {
  const release = await followLinkWithoutList(page, "/docs/reference/a-z/");
  await page.getByRole("searchbox").fill("date_trunc");
  await expect(page.locator("[data-entry]")).toHaveCount(0);
  release();
  await expect(page.locator("[data-entry]:visible")).toHaveText([/date_trunc/]);
  await expect(page.getByRole("searchbox")).toHaveValue("date_trunc");
});

test("pointing at a link to an anchor loads its page @desktop", async ({ page }) => {
  await open(page, SAMPLE_BY);
  const loaded = page.waitForRequest(
    (request) =>
      request.resourceType() === "script" &&
      scriptAt(new URL(request.url())).includes('"date_trunc"'),
  );
  await page.getByRole("link", { name: "to_timezone" }).hover();
  await loaded;
});

test("a click with Ctrl opens a tab, and leaves this page @desktop", async ({ page, context }) => {
  await open(page, SAMPLE_BY);
  const opened = context.waitForEvent("page");
  await page.locator("a[rel=next]").click({ modifiers: ["ControlOrMeta"] });
  await expect(title(await opened)).toHaveText("FILL");
  await expect(page).toHaveURL(SAMPLE_BY);
});

test("a link to the open page adds no step for Back @desktop", async ({ page }) => {
  await open(page, SAMPLE_BY);
  await page.locator("a[rel=next]").click();
  await expect(title(page)).toHaveText("FILL");
  await page.locator("[data-sidebar] a[aria-current]").click();
  await page.goBack();
  await expect(title(page)).toHaveText("SAMPLE BY");
});
