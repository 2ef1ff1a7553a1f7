import MDXContent from "@theme/MDXContent";
import type { ReactNode } from "react";
import { TopFirst } from "./BelowFold";
import styles from "./styles.module.css";

export default function Prose({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.prose} data-prose>
      <TopFirst>
        <MDXContent>{children}</MDXContent>
      </TopFirst>
    </div>
  );
}
