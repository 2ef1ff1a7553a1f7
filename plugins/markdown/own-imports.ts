import type { Root } from "mdast";
import type { Transformer } from "unified";
import { visit } from "unist-util-visit";
import { namesDeclaredIn } from "./checks/expressions";
import { addImport } from "./tree/imports";

/** Writers need not import these, but they are too heavy for the script that every page loads. */
const MODULES: Record<string, string> = {
  Filter: "@site/src/components/Filter",
  TabItem: "@theme/TabItem",
  Tabs: "@theme/Tabs",
};

export default function remarkOwnImports(): Transformer<Root> {
  return (tree, file) => {
    // The source has the tags inside expressions, and the tree has those that plugins made.
    const used = new Set(String(file).match(/(?<=<)[A-Z]\w*/g));
    visit(tree, "mdxJsxFlowElement", ({ name }) => void used.add(name ?? ""));
    const declared = namesDeclaredIn(tree);
    for (const [name, module] of Object.entries(MODULES)) {
      if (used.has(name) && !declared.includes(name)) addImport(tree, name, module);
    }
  };
}
