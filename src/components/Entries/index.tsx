import ExecutionEnvironment from "@docusaurus/ExecutionEnvironment";
import { use, useMemo, useState, type ReactNode } from "react";
import { useSiteFields } from "../../site/site-fields";
import type { LoadData } from "../../site/use-lazy-data";
import styles from "./styles.module.css";

type Lists = ReturnType<LoadData<string[]>>;

interface Props {
  layout: "settings" | "index" | "recipes" | "faults";
  /** Which of the page's lists this is. */
  part: string;
  load: LoadData<string[]>;
  /** The element that holds the entries. */
  as?: "div" | "tbody";
}

// React needs the same promise each time that it tries a render again.
const requests = new Map<string, Lists>();

function loadOnce({ layout, load }: Props): Lists {
  const request = requests.get(layout) ?? load();
  requests.set(layout, request);
  return request;
}

/** A generated list of hundreds of entries, kept as the HTML that the page arrived with. */
export default function Entries(props: Props): ReactNode {
  const id = `${props.layout}-list-${props.part}`;
  // React needs the HTML itself if it gives up hydrating, as it does on a translated page.
  const [inPage] = useState(() =>
    ExecutionEnvironment.canUseDOM ? document.getElementById(id)?.innerHTML : undefined,
  );
  const html = inPage !== undefined ? "" : (use(loadOnce(props)).default[Number(props.part)] ?? "");
  const { basePath } = useSiteFields();
  // A new object would make React write the HTML again.
  const content = useMemo(
    () => ({ __html: inPage ?? html.replaceAll(' href="/', ` href="${basePath}/`) }),
    [inPage, html, basePath],
  );
  const List = props.as ?? "div";
  return (
    <List
      id={id}
      className={styles[props.layout]}
      suppressHydrationWarning
      dangerouslySetInnerHTML={content}
    />
  );
}
