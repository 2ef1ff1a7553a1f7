import Link from "@docusaurus/Link";
import useDocusaurusContext from "@docusaurus/useDocusaurusContext";
import type { ComponentPropsWithoutRef, ReactNode } from "react";
import { useSiteFields } from "../../site/site-fields";
import { resolveLink } from "./resolve-link";
import RouteLink from "./RouteLink";

export type SiteLinkProps = ComponentPropsWithoutRef<"a">;

const ANCHORS = { route: RouteLink, relative: Link, outside: Link, plain: "a" } as const;

/** The one link: to this build, to the other build, or to another site in a new tab. */
export default function SiteLink({ href = "", children, ...props }: SiteLinkProps): ReactNode {
  const { baseUrl } = useDocusaurusContext().siteConfig;
  const { basePath, mainSiteUrl } = useSiteFields();
  const link = resolveLink(href, { baseUrl, basePath, mainSiteUrl });
  const Anchor = ANCHORS[link.kind];
  return (
    <Anchor {...props} href={link.href}>
      {children}
    </Anchor>
  );
}
