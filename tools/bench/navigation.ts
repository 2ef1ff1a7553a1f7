import { chromium } from "playwright-core";
import { findChromium } from "../command/find-chromium";

/**
 * Milliseconds from a click on a prefetched "Next" link to the frame that shows that page, and to the
 * frame that has what is below its first screen too.
 */
export async function timeNextPage(url: string): Promise<{ shown: number; whole: number }> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(url);
    await page.waitForSelector("html[data-has-hydrated=true]");
    await page.hover("a[rel=next]");
    await page.waitForLoadState("networkidle");
    // A string, because the compiler adds helpers to functions that the page does not have.
    return await page.evaluate(`{
      const [before, started] = [document.querySelector("h1").textContent, performance.now()];
      const timeUntil = (isDone) => new Promise((resolve) => {
        const check = () => isDone()
          ? setTimeout(() => resolve(performance.now() - started))
          : requestAnimationFrame(check);
        requestAnimationFrame(check);
      });
      const isShown = () => document.querySelector("h1")?.textContent !== before;
      const isWhole = () => isShown() && !document.querySelector("[data-to-come]");
      document.querySelector("a[rel=next]").click();
      Promise.all([timeUntil(isShown), timeUntil(isWhole)]).then(([shown, whole]) => ({ shown, whole }));
    }`);
  } finally {
    await browser.close();
  }
}
