// A release is a minor version, named as "9.1". Lists of them are oldest first.

/** Both ends are included, and an end that is left out is open. */
export interface Span {
  since?: string;
  until?: string;
}

/** What a page says beside something that some releases lack. */
export interface ReleaseBadge {
  kind: "new" | "needs" | "removed";
  version: string;
  /** The releases whose readers see it. */
  shownOn: string[];
}

/** The release that a version belongs to: 9.1.1 is in 9.1. */
export function releaseOf(version: string): string {
  return version.split(".").slice(0, 2).join(".");
}

/** Not by localeCompare, whose first use loads collation tables while the page starts. */
export function compareVersions(a: string, b: string): number {
  const padded = (version: string): string => version.replace(/\d+/g, (n) => n.padStart(9, "0"));
  return Number(padded(a) > padded(b)) - Number(padded(a) < padded(b));
}

export function releasesIn({ since, until }: Span, releases: string[]): string[] {
  return releases.filter(
    (release) =>
      (!since || compareVersions(release, releaseOf(since)) >= 0) &&
      (!until || compareVersions(release, releaseOf(until)) <= 0),
  );
}

/** The span that covers `some`, open at each end where it reaches that end of `all`. */
export function spanOf(some: string[], all: string[]): Span {
  return {
    since: some[0] === all[0] ? undefined : some[0],
    until: some.at(-1) === all.at(-1) ? undefined : some.at(-1),
  };
}

/** The item that belongs to a release, or else to the release nearest to it. */
export function nearestTo<Item>(
  release: string,
  items: Item[],
  releasesOf: (item: Item) => string[],
  all: string[],
): Item | undefined {
  const distanceOf = (item: Item): number =>
    Math.min(
      all.length,
      ...releasesOf(item).map((other) => Math.abs(all.indexOf(other) - all.indexOf(release))),
    );
  return [...items].sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

export function badgesOf({ since, until }: Span, all: string[]): ReleaseBadge[] {
  const started = releasesIn({ since }, all);
  const removedIn = all[releasesIn({ until }, all).length];
  const badges: (ReleaseBadge | "" | undefined)[] = [
    since && { kind: "new", version: since, shownOn: releasesIn({ since, until }, all) },
    since && { kind: "needs", version: since, shownOn: all.slice(0, -started.length) },
    removedIn && { kind: "removed", version: removedIn, shownOn: all },
  ];
  return badges.filter((badge): badge is ReleaseBadge => !!badge && badge.shownOn.length > 0);
}

/** "9.0", "9.0–9.2" or "9.0, 9.2–9.3". */
export function nameReleases(some: string[], all: string[]): string {
  const has = (position: number): boolean => some.includes(all[position] ?? "");
  return all
    .map((release, position) => {
      if (!has(position)) return "";
      if (!has(position - 1)) return `, ${release}`;
      return has(position + 1) ? "" : `–${release}`;
    })
    .join("")
    .slice(2);
}
