import type { Page } from "@playwright/test";
import { HITS_IN_MODAL } from "../../src/search/select-hits";

/** About as long as a hit's title, trail and snippet. */
const ROW_LENGTH = 230;

/** The least that a search box can do for a key: it shows what a worker sends back, as plain text. */
export async function openBareModal(page: Page, text: string): Promise<void> {
  const worker = `const text = ${JSON.stringify(text)};
    let at = 0;
    const row = () => text.substr((at += ${ROW_LENGTH}) % (text.length - ${ROW_LENGTH}), ${ROW_LENGTH});
    onmessage = ({ data }) => postMessage([data, Array.from({ length: ${HITS_IN_MODAL} }, row)]);`;
  await page.setContent(`<dialog style="width: 44rem"><input role="combobox">
    ${'<p role="option"></p>'.repeat(HITS_IN_MODAL)}<p role="status"></p></dialog>`);
  await page.evaluate(`{
    const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(worker)}])));
    const dialog = document.querySelector("dialog");
    const [box, ...lines] = dialog.children;
    box.oninput = () => worker.postMessage(box.value);
    worker.onmessage = ({ data: [query, rows] }) =>
      [...rows, rows.length + ' for "' + query + '"'].forEach((row, at) => (lines[at].textContent = row));
    dialog.showModal();
  }`);
}
