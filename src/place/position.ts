/** A scroll position, and a heading near it, which still marks it if the page changes its height. */
export interface Place {
  y: number;
  landmark?: { id: string; top: number };
}

/** Sent to an anchor that is hidden, for whatever hides it to answer. */
export const REVEAL_EVENT = "revealanchor";

const isShown = (element: Element): boolean => element.getClientRects().length > 0;

export function placeAt(y: number): Place {
  if (y === 0) return { y };
  const left = [...document.querySelectorAll("main :is(h2, h3, h4, a)[id]")];
  let landmark: Place["landmark"];
  // By halves, because to measure each of a thousand headings holds up the next page.
  while (left.length > 0) {
    const middle = left.length >> 1;
    const [element] = left.splice(middle, 1);
    if (!element || !isShown(element)) continue;
    const top = element.getBoundingClientRect().top + scrollY - y;
    if (!landmark || Math.abs(top) < Math.abs(landmark.top)) landmark = { id: element.id, top };
    if (top < 0) left.splice(0, middle);
    else left.splice(middle);
  }
  return { y, landmark };
}

export function scrollToPlace({ y, landmark }: Place): void {
  const element = landmark && document.getElementById(landmark.id);
  if (element && isShown(element)) scrollBy(0, element.getBoundingClientRect().top - landmark.top);
  else scrollTo(0, y);
}

export function scrollToAnchor(hash: string): void {
  const target = document.getElementById(idOf(hash));
  if (!target) return;
  if (!isShown(target)) target.dispatchEvent(new Event(REVEAL_EVENT, { bubbles: true }));
  for (
    let box = target.closest("details");
    box;
    box = box.parentElement?.closest("details") ?? null
  ) {
    box.open = true;
  }
  target.scrollIntoView();
}

function idOf(hash: string): string {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    // An address that was cut short can end in half an escape.
    return hash.slice(1);
  }
}
