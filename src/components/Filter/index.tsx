import { useLocation } from "@docusaurus/router";
import { translate } from "@docusaurus/Translate";
import { useCallback, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { recall, remember } from "../../place/history-entry";
import { REVEAL_EVENT } from "../../place/position";
import { useIsPageWhole } from "../Prose/BelowFold";
import { filterPage } from "./filter-page";
import { withoutValues } from "./pasted-settings";
import styles from "./styles.module.css";

/** Narrows the sections and rows below it. They are ordinary content, so they need no script. */
export default function Filter({ label }: { label: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [count, setCount] = useState<number>();
  const hasStarted = useRef(false);
  const location = useLocation();
  const isPageWhole = useIsPageWhole();

  const apply = useCallback(() => {
    const { parentElement: filter, value = "" } = input.current ?? {};
    const matches = filter ? filterPage(filter, value) : 0;
    setCount(value.trim() ? matches : undefined);
    remember({ filter: matches > 0 ? withoutValues(value) : "" });
  }, []);

  // The reader may have typed before there was anything to match. This runs before a kept filter is
  // put back, so that one is not applied twice.
  useLayoutEffect(() => {
    if (isPageWhole && input.current?.value) apply();
  }, [isPageWhole, apply]);

  // Before the page is scrolled to its place, which depends on what is filtered out.
  useLayoutEffect(() => {
    const field = input.current;
    if (!field) return;
    const before = field.value;
    // What was typed before the scripts started is newer than what was kept.
    const kept = before && !hasStarted.current ? undefined : recall().filter;
    hasStarted.current = true;
    if (kept !== undefined && kept !== withoutValues(before)) field.value = kept;
    if (before || kept) apply();
    else remember({ filter: "" });
  }, [location, apply]);

  // A link to something that is filtered out must still arrive.
  useLayoutEffect(() => {
    function reveal({ target }: Event): void {
      if (!input.current || !(target as Element).closest("[hidden]")) return;
      input.current.value = "";
      apply();
    }
    addEventListener(REVEAL_EVENT, reveal);
    return () => removeEventListener(REVEAL_EVENT, reveal);
  }, [apply]);

  return (
    <div role="search" aria-label={label} className={styles.filter} data-filter>
      <input
        ref={input}
        type="search"
        className={styles.input}
        aria-label={label}
        placeholder={label}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        onInput={apply}
      />
      <span role="status">{count !== undefined && describe(count)}</span>
    </div>
  );
}

function describe(count: number): string {
  if (count === 0) return translate({ id: "filter.none", message: "No matches" });
  if (count === 1) return translate({ id: "filter.one", message: "1 match" });
  return translate({ id: "filter.many", message: "{count} matches" }, { count });
}
