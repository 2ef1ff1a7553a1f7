import Admonition from "@theme/Admonition";
import Heading, { type Props as HeadingProps } from "@theme/Heading";
import type { ComponentProps, ReactNode } from "react";
import { Enterprise, ReleaseBadge } from "../../components/Badge";
import Button from "../../components/Button";
import { Card, Cards } from "../../components/Cards";
import CodeBlock from "../../components/CodeBlock";
import Output from "../../components/CodeBlock/Output";
import Entries from "../../components/Entries";
import Permalink from "../../components/Permalink";
import { BelowFold } from "../../components/Prose/BelowFold";
import Table from "../../components/Prose/Table";
import NewerRelease from "../../components/ReleasePicker/NewerRelease";
import Signature from "../../components/Signature";
import SiteLink from "../../components/SiteLink";
import Stylesheet from "../../components/Stylesheet";
import Syntax from "../../components/Syntax";
import Diagram from "../Mermaid/Diagram";

type HeadingContent = Omit<HeadingProps, "as">;

/** Markdown's own elements. */
const elements = {
  a: SiteLink,
  admonition: Admonition,
  code: (props: ComponentProps<"code">): ReactNode => <code translate="no" {...props} />,
  h2: (props: HeadingContent): ReactNode => <Heading as="h2" {...props} />,
  h3: (props: HeadingContent): ReactNode => <Heading as="h3" {...props} />,
  h4: (props: HeadingContent): ReactNode => <Heading as="h4" {...props} />,
  h5: (props: HeadingContent): ReactNode => <Heading as="h5" {...props} />,
  h6: (props: HeadingContent): ReactNode => <Heading as="h6" {...props} />,
  img: ({ alt, ...props }: ComponentProps<"img">): ReactNode => (
    <img loading="lazy" alt={alt} {...props} />
  ),
  table: Table,
};

/** With those in plugins/markdown/own-imports.ts, what a page may use with no import. */
const forWriters = {
  Button,
  Card,
  Cards,
  Enterprise,
  NewerRelease,
  Permalink,
};

/** What the Markdown plugins write into pages. */
const forPlugins = {
  BelowFold,
  CodeBlock,
  Diagram,
  Entries,
  Output,
  ReleaseBadge,
  Signature,
  Stylesheet,
  Syntax,
};

export default { ...elements, ...forWriters, ...forPlugins };
