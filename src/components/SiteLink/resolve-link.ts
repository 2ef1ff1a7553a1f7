import { asWritten, docsBaseOf, isInDocs } from "../../../contracts/base-path";

export interface LinkContext {
  /** Of the build that shows the link. */
  baseUrl: string;
  basePath: string;
  mainSiteUrl?: string;
}

export interface ResolvedLink {
  /** A route is a page of this build, which opens with no page load. So is a relative link. */
  kind: "route" | "relative" | "plain" | "outside";
  href: string;
}

const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
const IS_FILE = /\.[a-z][a-z\d]*$/i;

/** Links are written from the site's root. This decides which build, or site, serves one. */
export function resolveLink(
  href: string,
  { baseUrl, basePath, mainSiteUrl = basePath }: LinkContext,
): ResolvedLink {
  if (HAS_SCHEME.test(href)) {
    return { kind: /^(?:https?:|\/\/)/i.test(href) ? "outside" : "plain", href };
  }
  if (/^[#?]/.test(href)) return { kind: "plain", href };

  const [, path = "", suffix = ""] = /^([^?#]*)(.*)$/s.exec(href) ?? [];
  const isFile = IS_FILE.test(path);
  const address = asWritten(isFile ? path : path.replace(/\/?$/, "/"), basePath) + suffix;
  if (!address.startsWith("/")) return { kind: isFile ? "plain" : "relative", href: address };
  const kind = isFile ? "plain" : "route";
  const isDocsBuild = baseUrl === docsBaseOf(basePath);
  if (isInDocs(address) === isDocsBuild) return { kind, href: basePath + address };
  return { kind: "plain", href: (isDocsBuild ? mainSiteUrl : basePath) + address };
}
