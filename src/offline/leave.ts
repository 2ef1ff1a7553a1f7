import { translate } from "@docusaurus/Translate";
import { keepsCopy } from "../../contracts/offline/protocol";
import { showToast } from "../components/Toast";
import { isPlainClick } from "../place/plain-click";
import { loadAddress } from "../place/use-close-on-back";

// The worker answers only for the docs. With no connection, a link to any other page would end at
// the browser's own error page.

const PATIENCE_MS = 4000;

/** The worker, if the reader has a saved copy and the address is beyond its reach. */
function workerLeftBehindBy(address: URL): ServiceWorker | undefined {
  const worker = navigator.serviceWorker?.controller;
  if (!worker || !keepsCopy(worker) || !address.protocol.startsWith("http")) return undefined;
  return address.href.startsWith(new URL(".", worker.scriptURL).href) ? undefined : worker;
}

/** `navigator.onLine` is true on any network, even one that leads nowhere, so this asks the server. */
function goIfConnected(address: URL, { scriptURL }: ServiceWorker): void {
  const go = (): void => loadAddress(address);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  fetch(scriptURL, { method: "HEAD", cache: "no-store", signal }).then(go, () =>
    showToast({
      text: translate({ id: "offline.needsConnection", message: "That page needs a connection." }),
      detail: translate({ id: "offline.onlyDocs", message: "Only the docs are saved." }),
      actions: [{ label: translate({ id: "offline.openAnyway", message: "Try anyway" }), run: go }],
    }),
  );
}

/** Loads a page, or says that it needs a connection. */
export function leaveFor(address: URL): void {
  const worker = workerLeftBehindBy(address);
  if (worker) goIfConnected(address, worker);
  else loadAddress(address);
}

/** Does the same for every link that would open in this tab. */
export function guardLinks(): void {
  addEventListener("click", (event) => {
    if (!isPlainClick(event)) return;
    const link = (event.target as Element).closest("a[href]:not([target=_blank], [download])");
    if (!(link instanceof HTMLAnchorElement)) return;
    const address = new URL(link.href);
    const worker = workerLeftBehindBy(address);
    if (!worker) return;
    event.preventDefault();
    goIfConnected(address, worker);
  });
}
