import type { Program } from "estree";
import type { Root } from "mdast";
import type { MdxFlowExpression, MdxTextExpression } from "mdast-util-mdx";
import { modulesOf } from "../tree/imports";

/** What MDX and Docusaurus put in every page's scope. */
const IN_SCOPE = "props frontMatter toc contentTitle metadata assets require".split(" ");
/** For code that runs on a click, or inside BrowserOnly. */
const IN_BROWSERS = ["window", "document", "navigator", "alert"];

/** Whether braces hold code that can run, and not prose such as {name} or a{1,3}. */
export function isCode(node: MdxFlowExpression | MdxTextExpression, declared: string[]): boolean {
  const { body = [], comments = [] } = node.data?.estree ?? ({} as Partial<Program>);
  const [statement] = body;
  if (statement?.type !== "ExpressionStatement") return comments.length > 0;
  const { expression } = statement;
  if (expression.type === "SequenceExpression") return false;
  if (expression.type === "Literal") return typeof expression.value === "string";
  const known = [...IN_SCOPE, ...declared, ...namesIn(expression, true)];
  // A global by itself, such as {URL}, is a placeholder in prose.
  if (expression.type === "Identifier") return known.includes(expression.name);
  return namesIn(expression, false).every(
    (name) => known.includes(name) || IN_BROWSERS.includes(name) || name in globalThis,
  );
}

/** The names that a page's `import` and `export` blocks give it. */
export function namesDeclaredIn(tree: Root): string[] {
  return modulesOf(tree).flatMap(({ data }) => namesIn(data?.estree, true));
}

/** The names that a piece of JavaScript declares, or else those that it reads. */
function namesIn(node: unknown, declared: boolean, isDeclaring = false): string[] {
  if (!node || typeof node !== "object") return [];
  const { type, name, computed } = node as { type?: string; name: string; computed?: boolean };
  if (type === "Identifier") return declared === isDeclaring ? [name] : [];
  return Object.entries(node).flatMap(([key, child]) => {
    if (!computed && (key === "property" || key === "key")) return [];
    return namesIn(child, declared, isDeclaring || ["id", "params", "local"].includes(key));
  });
}
