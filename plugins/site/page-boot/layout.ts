// template.ts writes each function here into every page, so it can refer only to its argument.

/** Makes a change to the height of what is above the reader, and leaves what they read where it is. */
export function keepingPlace(change: () => void): void {
  const topOf = (element: Element): number => element.getBoundingClientRect().top;
  const hasStarted = (element: Element): boolean =>
    element.getClientRects().length > 0 && topOf(element) < innerHeight / 5;
  const deepestIn = (parent: Element): Element => {
    const child = [...parent.children].findLast(hasStarted);
    return child ? deepestIn(child) : parent;
  };
  const text = document.querySelector("[data-prose]");
  if (!text || scrollY === 0) return change();
  const place = deepestIn(text);
  const before = topOf(place);
  change();
  const moved = topOf(place) - before;
  // Even a scroll of nothing would stop a fling.
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

/** The fonts weigh more than the page, so a first visit paints in a stand-in and then asks for them. */
export function loadFontsAfterPaint(keepPlace: typeof keepingPlace): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const areCached = visit?.type !== "navigate" || document.referrer.startsWith(location.origin);
  if (areCached) return;
  const root = document.documentElement;
  root.setAttribute("data-stand-in-fonts", "");

  function useFonts(): void {
    keepPlace(() => root.removeAttribute("data-stand-in-fonts"));
    dispatchEvent(new Event("fontsinuse"));
  }
  new PerformanceObserver(() => {
    // Both at once, so that the page is laid out again only once.
    const loads = ["1em Inter", '1em "JetBrains Mono"'].map((font) => document.fonts.load(font));
    void Promise.allSettled(loads).then(useFonts);
  }).observe({ type: "paint", buffered: true });
}

/**
 * A page that opens at its top starts with guessed heights below the screen, and gets the real ones a
 * few blocks in each frame. None is guessed for good: anchors would miss, and so would Safari's find.
 */
export function layOutInSlices(keepPlace: typeof keepingPlace): void {
  const root = document.documentElement;
  // The first limit fits a slice into a fast machine's frame. The second is for a slow one.
  const SLICE_ELEMENTS = 180;
  const SLICE_MS = 25;
  const STEP_ELEMENTS = 60;
  let frame = 0;

  const isRough = (): boolean => root.hasAttribute("data-rough");
  const finish = (): void => root.removeAttribute("data-rough");
  const settle = (block: Element): void => block.setAttribute("data-laid-out", "");
  const waiting = (): Element[] => [
    ...document.querySelectorAll(":is([data-prose] > *, [data-entry]):not([data-laid-out])"),
  ];

  /** Lays out the first few of the blocks, takes them off the list, and counts their elements. */
  function step(blocks: Element[]): number {
    let count = 0;
    while (count < STEP_ELEMENTS) {
      const block = blocks.shift();
      if (!block) break;
      settle(block);
      // A list's entries are blocks of their own.
      if (!block.querySelector("[data-entry]")) count += 1 + block.querySelectorAll("*").length;
    }
    root.getBoundingClientRect();
    return count;
  }

  function slice(): void {
    if (!isRough()) return;
    // Text that is laid out before the fonts arrive is laid out twice.
    if (document.readyState === "loading" || "standInFonts" in root.dataset) return;
    const blocks = waiting();
    const end = performance.now() + SLICE_MS;
    keepPlace(() => {
      let done = 0;
      while (done < SLICE_ELEMENTS && blocks.length > 0 && performance.now() < end) {
        done += step(blocks);
      }
    });
    if (blocks.length > 0) nextFrame();
    else finish();
  }

  function nextFrame(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => setTimeout(slice));
  }

  function start(): void {
    root.setAttribute("data-rough", "");
    nextFrame();
  }

  /** The reader may get ahead of the slices. */
  function catchUp(): void {
    if (!isRough() || scrollY === 0) return;
    const blocks = waiting();
    const ahead = blocks.findIndex((block) => block.getBoundingClientRect().top > 2 * innerHeight);
    keepPlace(ahead < 0 ? finish : () => blocks.slice(0, ahead).forEach(settle));
  }

  addEventListener("DOMContentLoaded", nextFrame);
  addEventListener("fontsinuse", nextFrame);
  addEventListener("scroll", catchUp);
  addEventListener("click", (e) => (e.target as Element).closest("[href^='#']") && finish(), true);
  // From src/client/keep-place.ts, after a change of route.
  addEventListener("openattop", start);
  addEventListener("openatplace", finish);
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type === "navigate" && !location.hash) start();
}
