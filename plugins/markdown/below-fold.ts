import type { ElementContent, Root, RootContent } from "hast";
import type { Transformer } from "unified";
import { isFragment } from "./tree/parse-page";

/** Enough to fill a window. */
const BLOCKS_ABOVE_FOLD = 16;

const isNamed = (node: RootContent, name: string): boolean => "name" in node && node.name === name;

/** An import must be at the top level, and the first blocks may need a stylesheet. */
const servesWholePage = (node: RootContent): boolean =>
  node.type === "mdxjsEsm" || isNamed(node, "Stylesheet");

/** Such a list is fetched when it is rendered, and the top of the page need not wait for it. */
const holdsEntries = (node: RootContent): boolean =>
  isNamed(node, "Entries") || ("children" in node && node.children.some(holdsEntries));

/** Wraps what a page has beyond its first screen, for src/components/Prose/BelowFold.tsx. */
export default function rehypeBelowFold(): Transformer<Root> {
  return (tree, file) => {
    const first = tree.children
      .filter((node) => node.type !== "text" && !servesWholePage(node))
      .find((node, position) => position === BLOCKS_ABOVE_FOLD || holdsEntries(node));
    if (!first || isFragment(file.path)) return;

    const rest = tree.children.splice(tree.children.indexOf(first));
    const children = rest.filter((node) => !servesWholePage(node)) as ElementContent[];
    tree.children.push(
      { type: "mdxJsxFlowElement", name: "BelowFold", attributes: [], children },
      ...rest.filter(servesWholePage),
    );
  };
}
