import type { MouseEvent } from "react";
import { isInDocs } from "../../../contracts/base-path";
import { leaveFor } from "../../offline/leave";
import { isPlainClick } from "../../place/plain-click";
import { useSiteFields } from "../../site/site-fields";

/** Gives a hit's address. The main site may be on another host. */
export function useAddressOf(): (url: string) => string {
  const { basePath, mainSiteUrl = basePath } = useSiteFields();
  return (url) => (isInDocs(url) ? basePath : mainSiteUrl) + url;
}

/** Goes to a hit with a full page load, even when only the anchor differs. */
export function visit(address: string): void {
  const target = new URL(address, location.href);
  const isThisPage = target.href.split("#")[0] === location.href.split("#")[0];
  leaveFor(target);
  if (isThisPage && target.hash) location.reload();
}

export function visitOnClick(event: MouseEvent<HTMLAnchorElement>): void {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  visit(event.currentTarget.href);
}
