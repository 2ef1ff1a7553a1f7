import type { Nodes, Root } from "mdast";
import type { Transformer } from "unified";
import { visit } from "unist-util-visit";
import { SourceError } from "../files/source-error";
import { elementFault, embedFault } from "./checks/elements";
import { isCode, namesDeclaredIn } from "./checks/expressions";
import { importFault } from "./checks/imports";
import { classFault, variableFault } from "./checks/infima";
import { linkFault, textFault } from "./checks/prose";
import { importsOf, modulesOf } from "./tree/imports";
import { ASIDE_TYPES } from "./tree/rewrite-source";

/** Refuses what would be ignored, or would fail much later with no line to point at. */
export default function remarkCheckPage(): Transformer<Root> {
  return (tree, file) => {
    const declared = namesDeclaredIn(tree);
    for (const declaration of modulesOf(tree).flatMap(importsOf)) {
      const module = String(declaration.source.value);
      const fault = importFault(module, file.path);
      const line = declaration.loc?.start.line;
      if (fault) throw new SourceError(file.path, line, `cannot import ${module}: ${fault}.`);
    }
    visit(tree, (node) => {
      const fault = faultOf(node, declared);
      if (fault) throw new SourceError(file.path, node.position?.start.line, fault);
    });
  };
}

function faultOf(node: Nodes, declared: string[]): string | undefined {
  switch (node.type) {
    case "mdxTextExpression":
    case "mdxFlowExpression":
      if (isCode(node, declared)) return variableFault(node.value);
      return `MDX reads {${node.value}} as code. Put it in backticks, or write \\{ and \\}.`;
    case "mdxjsEsm":
      return variableFault(node.value);
    case "mdxJsxFlowElement":
    case "mdxJsxTextElement":
      return elementFault(node);
    case "containerDirective":
      if (ASIDE_TYPES.includes(node.name)) return classFault(node.attributes?.class ?? "");
      return `unknown aside :::${node.name}. Write note, tip, info, important, caution, warning or danger.`;
    case "image":
      return embedFault(node.url);
    case "link":
    case "definition":
      return linkFault(node.url);
    case "text":
      return textFault(node.value);
    default:
      return undefined;
  }
}
