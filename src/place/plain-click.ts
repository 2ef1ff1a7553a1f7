type Click = Pick<MouseEvent, "defaultPrevented" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">;

/** Whether a click asks for a link to open here, and nothing has answered it yet. */
export function isPlainClick(click: Click): boolean {
  const { defaultPrevented, ctrlKey, metaKey, shiftKey, altKey } = click;
  return !(defaultPrevented || ctrlKey || metaKey || shiftKey || altKey);
}
