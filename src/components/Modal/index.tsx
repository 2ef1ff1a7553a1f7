import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from "react";

interface Props {
  label: string;
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A native modal dialog, open for as long as it is mounted. Closing it returns focus. */
export default function Modal({ label, className, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    markRoot();
    return () => {
      dialog?.close();
      markRoot();
    };
  }, []);

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/click-events-have-key-events -- a click here is on the backdrop, and Escape does the same
    <dialog
      ref={ref}
      className={className}
      aria-label={label}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      onClose={markRoot}
      onKeyDownCapture={wrapFocus}
    >
      {children}
    </dialog>
  );
}

/** One modal may open over another, and the browser may close one by itself. */
function markRoot(): void {
  const isAnyOpen = document.querySelector("dialog[open]") !== null;
  document.documentElement.toggleAttribute("data-has-modal", isAnyOpen);
}

/** A dialog makes the page inert, but lets Tab leave for the browser's own controls. */
function wrapFocus(event: KeyboardEvent<HTMLDialogElement>): void {
  if (event.key !== "Tab") return;
  const controls = event.currentTarget.querySelectorAll<HTMLElement>("a[href], button, input");
  const stops = [...controls].filter((control) => control.tabIndex >= 0 && control.offsetParent);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  if (event.target !== (event.shiftKey ? first : last)) return;
  event.preventDefault();
  (event.shiftKey ? last : first)?.focus();
}
