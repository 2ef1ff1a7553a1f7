import type { PluginModule } from "@docusaurus/types";
import path from "node:path";
import { checkAssumptions } from "./assumptions";
import { readComponentSource, withoutDefaultMessages } from "./default-messages";
import { DOCSEARCH_PATCHES } from "./docsearch";
import { withPatches, type BundlerConfig } from "./patch";
import { PLAIN_PATHS } from "./plain-paths";
import { SHORT_ROUTES } from "./short-routes";
import { BROWSER_TRIMS, DOCS_TRIMS, SITE_TRIMS } from "./trims";

const LIBRARY_PATCHES = [...DOCSEARCH_PATCHES, PLAIN_PATHS];

/** Takes out of every page what no browser reads. handbook/performance.md says why. */
export default function internalsPlugin({ hasDocs }: { hasDocs: boolean }): PluginModule {
  checkAssumptions();
  const trims = [...SITE_TRIMS, ...(hasDocs ? DOCS_TRIMS : [])];
  return () => ({
    name: "internals",
    getClientModules: () => (hasDocs ? [path.join(__dirname, "docs-layout.ts")] : []),
    configureWebpack({ mode }, isServer): BundlerConfig {
      // Only a browser draws a diagram, so the server build need not compile Mermaid.
      if (isServer) return { ...withPatches(trims), resolve: { alias: { mermaid: false } } };

      const messages = withoutDefaultMessages(readComponentSource());
      // Each of these reads the others' files, which a live reload would not see change.
      const routes = hasDocs && mode === "production" ? SHORT_ROUTES : [];
      return {
        ...withPatches([...trims, ...routes, ...BROWSER_TRIMS, messages, ...LIBRARY_PATCHES]),
        entry: path.join(__dirname, "staged-entry.ts"),
        optimization: {
          // Otherwise each import() of one module gets a copy of its own.
          mergeDuplicateChunks: true,
          // On a site with few pages, this group would put Mermaid's shared code into every page.
          splitChunks: { cacheGroups: { common: false } },
        },
      };
    },
  });
}
