import { useHistory } from "@docusaurus/router";
import {
  createContext,
  useContext,
  useDeferredValue,
  useLayoutEffect,
  useState,
  type ReactNode,
} from "react";

interface Props {
  children: ReactNode;
}

const IsWhole = createContext(true);

/** For an effect that works on the rest of the page, and so must run again when that has come. */
export const useIsPageWhole = (): boolean => useContext(IsWhole);

/** A page that a link opens at its top shows its first blocks, and only then renders the rest. */
export function TopFirst({ children }: Props): ReactNode {
  const { action, location } = useHistory();
  const [opensAtTop] = useState(action === "PUSH" && !location.hash);
  const isWhole = useDeferredValue(true, opensAtTop ? false : undefined);

  useLayoutEffect(() => {
    // For plugins/site/page-boot/layout.ts, which may have run out of blocks by now.
    if (opensAtTop && isWhole && !window.location.hash) dispatchEvent(new Event("openattop"));
  }, [opensAtTop, isWhole]);

  return <IsWhole value={isWhole}>{children}</IsWhole>;
}

/** The rest. plugins/markdown/below-fold.ts puts it into the page. */
export function BelowFold({ children }: Props): ReactNode {
  // The gap keeps the footer out of sight.
  return useIsPageWhole() ? children : <div data-to-come style={{ height: "100vh" }} />;
}
