import { useHistory } from "@docusaurus/router";
import useBrokenLinks from "@docusaurus/useBrokenLinks";
import type { ComponentPropsWithoutRef, MouseEvent, ReactNode } from "react";
import { isPlainClick } from "../../place/plain-click";

type Props = ComponentPropsWithoutRef<"a"> & { href: string };

let inView: IntersectionObserver | undefined;

function prefetchInView(link: HTMLAnchorElement): () => void {
  inView ??= new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue;
      inView?.unobserve(target);
      void window.docusaurus.prefetch((target as HTMLAnchorElement).pathname);
    }
  });
  inView.observe(link);
  return () => inView?.unobserve(link);
}

function preload({ currentTarget }: { currentTarget: HTMLAnchorElement }): void {
  void window.docusaurus.preload(currentTarget.pathname);
}

/**
 * A link to a page of this build. Docusaurus's renders again at each change of address, and makes a
 * new observer each time. A page has hundreds, and the next page would wait for them all.
 */
export default function RouteLink({ href, onClick, children, ...props }: Props): ReactNode {
  const history = useHistory();
  const brokenLinks = useBrokenLinks();
  brokenLinks.collectLink(href);
  brokenLinks.collectAnchor(props.id);

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (!isPlainClick(event) || (props.target ?? "_self") !== "_self") return;
    event.preventDefault();
    history[event.currentTarget.href === location.href ? "replace" : "push"](href);
  }

  return (
    <a
      {...props}
      href={href}
      ref={prefetchInView}
      onMouseEnter={preload}
      onTouchStart={preload}
      onClick={follow}
    >
      {children}
    </a>
  );
}
