import type { MarkdownConfig } from "@docusaurus/types";
import rehypeKatex from "rehype-katex";
import remarkMath from "remark-math";
import type { PluggableList } from "unified";
import type { Facts } from "../facts";
import rehypeBelowFold from "./below-fold";
import remarkCheckedExamples from "./examples/remark";
import remarkClientExamples from "./programs/remark";
import remarkCodeBlocks from "./code-blocks/remark";
import remarkCookbook from "./cookbook/remark";
import remarkDashboard from "./dashboard/remark";
import remarkDiagrams from "./diagrams/remark";
import remarkEditions from "./editions";
import remarkFaults from "./faults/remark";
import remarkReleaseChanges from "./release-changes/remark";
import remarkMathStyles from "./math/remark";
import { mathStylesheet } from "./math/stylesheet";
import remarkReferenceIndex from "./reference-index/remark";
import remarkReleases from "./releases/remark";
import remarkVersion, { withLatest, withVersion } from "./releases/version";
import remarkSettingsReference from "./settings-reference";
import { isFragment, MATH_OPTIONS, parseFrontMatter } from "./tree/parse-page";
import { normalizeText, readUtf8 } from "../files/read-text";
import remarkCheckPage from "./check-page";
import remarkCheckComponents from "./checks/components";
import { warnOfFrontMatter } from "./checks/warnings";
import remarkOwnImports from "./own-imports";
import remarkPageStyles from "./page-styles/remark";
import remarkShortContents from "../internals/short-contents";
import rehypeTaskLists from "./stock/task-lists";
import remarkStockFeatures from "./stock/remark";
import { rewriteSource } from "./tree/rewrite-source";

export interface PipelineOptions {
  facts: Facts;
  /** The version of GitHub's latest release. */
  latest: string;
  katexSource: "self" | "cdn";
}

export interface Pipeline {
  beforeDefaultRemarkPlugins: PluggableList;
  remarkPlugins: PluggableList;
  rehypePlugins: PluggableList;
}

/** What happens to every page of both sites, in order. */
export function markdownPipeline({ facts, latest, katexSource }: PipelineOptions): Pipeline {
  return {
    // Before Docusaurus's own plugins, so that generated headings get anchors and are in the contents.
    beforeDefaultRemarkPlugins: [
      remarkCheckPage,
      [remarkFaults, facts],
      [remarkReleases, facts],
      [remarkCheckedExamples, facts],
      [remarkClientExamples, { facts }],
      [remarkSettingsReference, facts],
      remarkEditions,
      [remarkCookbook, facts],
      [remarkReleaseChanges, facts],
      remarkDashboard,
      [remarkReferenceIndex, facts],
      remarkStockFeatures,
      [remarkVersion, { engines: facts.engines, latest }],
      remarkDiagrams,
      remarkPageStyles,
      [remarkCodeBlocks, facts],
      remarkOwnImports,
      remarkCheckComponents,
    ],
    remarkPlugins: [
      [remarkMath, MATH_OPTIONS],
      [remarkMathStyles, mathStylesheet(katexSource)],
      remarkShortContents,
    ],
    rehypePlugins: [rehypeKatex, rehypeTaskLists, rehypeBelowFold],
  };
}

export function markdownConfig({ facts, latest }: PipelineOptions): Partial<MarkdownConfig> {
  return {
    mermaid: true,
    // :minutes: and the like are text in these pages.
    emoji: false,
    // rewriteSource does the work of the other two.
    mdx1Compat: { comments: true, admonitions: false, headingIds: false },
    preprocessor: ({ fileContent }) => rewriteSource(fileContent),
    parseFrontMatter: async ({ fileContent, filePath }) => {
      // Docusaurus puts this sign in place of bytes that are not UTF-8.
      if (fileContent.includes("\uFFFD")) readUtf8(filePath);
      const { frontMatter, content } = parseFrontMatter(normalizeText(fileContent), filePath);
      if (isFragment(filePath)) return { frontMatter: {}, content };
      warnOfFrontMatter(frontMatter, content, filePath);
      const description = withLatest(
        withVersion(frontMatter.description, facts.engines.newest),
        latest,
      );
      const { enterprise, since, until } = frontMatter;
      const badge = (enterprise ?? since ?? until) && {
        sidebar_custom_props: { ...frontMatter.sidebar_custom_props, enterprise, since, until },
      };
      return { frontMatter: { ...frontMatter, description, ...badge }, content };
    },
  };
}
