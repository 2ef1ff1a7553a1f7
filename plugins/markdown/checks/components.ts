import type { Root } from "mdast";
import type { Transformer } from "unified";
import { visit } from "unist-util-visit";
import { fromRoot } from "../../files/paths";
import { readText } from "../../files/read-text";
import { SourceError } from "../../files/source-error";
import { existsSync } from "node:fs";
import { isMainSitePage } from "../tree/parse-page";
import { namesDeclaredIn } from "./expressions";

const PROVIDED_IN = fromRoot("src", "theme", "MDXComponents", "index.tsx");

/** Refuses a tag that nothing defines. It runs once the tags that plugins expand are gone. */
export default function remarkCheckComponents(): Transformer<Root> {
  // The list is the browser's code, so the build reads it as text.
  const provided = readText(PROVIDED_IN).match(/\b[A-Z]\w*(?=[,:]| \})/g) ?? [];
  return (tree, file) => {
    // The main site has tags of its own, which its configuration expands.
    if (isMainSitePage(file.path)) return;
    const known = [...provided, ...namesDeclaredIn(tree)];
    visit(tree, (node) => {
      if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return;
      const [name] = /^[A-Z]\w*/.exec(node.name ?? "") ?? [];
      if (!name || known.includes(name)) return;
      const fix = existsSync(fromRoot("src", "theme", name))
        ? `Write import ${name} from "@theme/${name}" above it`
        : "Import it, or put it in backticks if it is text";
      throw new SourceError(
        file.path,
        node.position?.start.line,
        `<${name}> is not defined. ${fix}.`,
      );
    });
  };
}
