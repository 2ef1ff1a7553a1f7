import type { PhrasingContent, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import { escapeHtml } from "../../html/escape";
import { label } from "../../html/labels";
import { jsxNode } from "../tree/jsx-node";
import { lazyAttribute } from "../tree/lazy-attribute";
import { element, unsearched } from "../tree/nodes";
import type { Fault } from "./records";

interface Row {
  fault: Fault;
  /** Those after the fault's name. */
  cells: string[];
}

const HEADS = ["faults.fault", "faults.present", "faults.fixed", "faults.harm"] as const;

function htmlOf(words: PhrasingContent): string {
  const text = escapeHtml(toString(words));
  return words.type === "inlineCode" ? `<code translate="no">${text}</code>` : text;
}

function rowHtml({ fault: { id, title }, cells }: Row): string {
  const name = `<a href="#${escapeHtml(id)}">${title.map(htmlOf).join("")}</a>`;
  return `<tr>${[name, ...cells.map(escapeHtml)].map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
}

/** The rows repeat every heading of a long page, so they are kept out of its script. */
export function faultTable(rows: Row[]): RootContent {
  const heads = HEADS.map((key) => element("th", {}, [{ type: "text", value: label(key) }]));
  const body = jsxNode("Entries", { layout: "faults", part: "0", as: "tbody" });
  body.attributes.push(lazyAttribute("faults", [rows.map(rowHtml).join("")]));
  return unsearched([
    element("table", {}, [element("thead", {}, [element("tr", {}, heads)]), body]),
  ]);
}
