import { replaced, type Patch } from "./patch";

/** Written into React Router as source text. It is true only where a pattern would not match. */
export function cannotMatch(path: string, pathname: string): boolean {
  // The last character may be a slash, which an address need not have.
  const start = path.slice(0, -1).toLowerCase();
  return !pathname.toLowerCase().startsWith(start) && !/[:*(\\]/.test(path);
}

/** React Router compiles a pattern for each of the site's routes to find one, as a page starts. */
export const PLAIN_PATHS: Patch = {
  name: "plain-paths",
  expects: "matchPath in react-router to return its first match, and then compile the next path",
  file: /[\\/]react-router[\\/]esm[\\/]react-router\.js$/,
  apply: (source) =>
    replaced(
      source,
      /if \(matched\) return matched;(?=\s+var _compilePath = )/,
      `$& if (cannotMatch(path, pathname)) return null;`,
    )?.concat(`\n${cannotMatch}`),
};
