import { translate } from "@docusaurus/Translate";
import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { REVEAL_EVENT } from "../../place/position";
import { useSiteFields } from "../../site/site-fields";
import { useIsPageWhole } from "../Prose/BelowFold";
import styles from "./styles.module.css";
import { useUpgrade } from "./use-upgrade";

/** Narrows the page to what changed after one release, up to another. */
export default function UpgradePicker(): ReactNode {
  const { releases } = useSiteFields();
  const [{ from, to }, choose] = useUpgrade();
  const isPageWhole = useIsPageWhole();

  useLayoutEffect(() => {
    const shown = releases.slice(from + 1, to + 1);
    for (const part of document.querySelectorAll<HTMLElement>("[data-step]")) {
      part.hidden = !shown.includes(part.dataset.step ?? "");
    }
  }, [releases, from, to, isPageWhole]);

  // A link to a change outside the upgrade must still arrive.
  useEffect(() => {
    function widen({ target }: Event): void {
      const part = (target as Element).closest<HTMLElement>("[data-step][hidden]");
      if (!part) return;
      part.hidden = false;
      const position = releases.indexOf(part.dataset.step ?? "");
      choose({ from: Math.min(from, position - 1), to: Math.max(to, position) });
    }
    addEventListener(REVEAL_EVENT, widen);
    return () => removeEventListener(REVEAL_EVENT, widen);
  });

  const options = releases.map((release, position) => (
    <option key={release} value={position}>
      {release}
    </option>
  ));
  return (
    <div className={styles.picker} data-filter>
      <label>
        <span>{translate({ id: "changes.from", message: "From" })}</span>
        <select
          value={from}
          onChange={({ target }) =>
            choose({ from: +target.value, to: Math.max(to, +target.value + 1) })
          }
        >
          {options.slice(0, -1)}
        </select>
      </label>
      <label>
        <span>{translate({ id: "changes.to", message: "To" })}</span>
        <select
          value={to}
          onChange={({ target }) =>
            choose({ from: Math.min(from, +target.value - 1), to: +target.value })
          }
        >
          {options.slice(1)}
        </select>
      </label>
    </div>
  );
}
