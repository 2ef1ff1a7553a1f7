import { existsSync, readFileSync } from "node:fs";
import { fromRoot } from "../files/paths";
import { changedError } from "./changed-error";

/**
 * Private names that our own code uses as they are. Each has the files of Docusaurus that it is in,
 * and the text that shows it still to be there.
 */
export const ASSUMPTIONS: Record<string, Record<string, string[]>> = {
  // staged-entry.ts
  "staged-entry": {
    "core/lib/webpack/client.js": ["'../client/clientEntry.js'"],
    "core/lib/client/clientEntry.js": ["'react-dom/client'", "window.docusaurus = docusaurus"],
  },
  // src/components/SiteLink/RouteLink.tsx
  "route-link": {
    "core/lib/client/exports/Link.js": [
      "window.docusaurus.prefetch(",
      "window.docusaurus.preload(",
    ],
  },
  // page-route.ts
  "page-route": {
    "core/lib/client/exports/ComponentCreator.js": [
      "routesChunkNames[`${path}-${hash}`]",
      "loader[keyPath] = chunkRegistry[0]",
    ],
    "core/lib/webpack/plugins/ChunkAssetPlugin.js": ["[chunkId]||chunkId"],
  },
  // docs-layout.ts
  "docs-layout": {
    "plugin-content-docs/lib/options.js": [
      "'@theme/DocItem'",
      "'@theme/DocRoot'",
      "'@theme/DocsRoot'",
      "'@theme/DocVersionRoot'",
    ],
  },
  // src/client/offline.ts
  "shell-root": {
    "core/lib/client/clientEntry.js": [
      "window.docusaurusRoot.render(",
      "getElementById('__docusaurus')",
    ],
  },
  // src/offline/registration.ts
  "worker-protocol": {
    "plugin-pwa/lib/index.js": [
      "PWA_DEBUG:",
      "PWA_SERVICE_WORKER_URL:",
      "PWA_OFFLINE_MODE_ACTIVATION_STRATEGIES:",
    ],
    "plugin-pwa/lib/sw.js": ["'SKIP_WAITING'", ".get('params')"],
  },
  // plugins/site/page-boot/
  "base-url-banner": {
    "core/lib/client/BaseUrlIssueBanner/index.js": [
      "function insertBanner()",
      "typeof window['docusaurus'] === 'undefined'",
      "'__docusaurus-base-url-issue-banner-container'",
    ],
  },
  // tools/build/sites.ts
  "build-variables": {
    "utils/lib/constants.js": ["process.env.DOCUSAURUS_GENERATED_FILES_DIR_NAME"],
    "core/lib/webpack/base.js": ["process.env.DOCUSAURUS_NO_PERSISTENT_CACHE"],
    "bundler/lib/minifyHtml.js": ["process.env.SKIP_HTML_MINIFICATION"],
  },
};

export function readDocusaurusFile(file: string): string {
  const found = fromRoot("node_modules", "@docusaurus", file);
  return existsSync(found) ? readFileSync(found, "utf8") : "";
}

export function checkAssumptions(read: (file: string) => string = readDocusaurusFile): void {
  for (const [name, files] of Object.entries(ASSUMPTIONS)) {
    for (const [file, texts] of Object.entries(files)) {
      const source = read(file);
      const missing = texts.find((text) => !source.includes(text));
      if (missing) throw changedError(name, `${missing} in @docusaurus/${file}`);
    }
  }
}
