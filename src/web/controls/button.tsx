import { type LucideIcon, X } from "lucide-preact";
import type { VNode } from "preact";

interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** `icon` shows the icon alone. */
  readonly look?: "primary" | "quiet" | "icon" | "tool";
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  onClick(event: MouseEvent): void;
}

/** One that is disabled keeps the focus, since most are so only for a moment. */
export function Button({ label, icon: Icon, look, pressed, disabled, onClick }: ButtonProps): VNode {
  const named = look === "icon" ? { "aria-label": label, title: label } : {};
  const press = disabled ? undefined : onClick;
  return (
    <button type="button" class={look} aria-pressed={pressed} aria-disabled={disabled} onClick={press} {...named}>
      {Icon && <Icon size={18} aria-hidden />}
      {look !== "icon" && <span>{label}</span>}
    </button>
  );
}

/** Not every touch screen counts a double tap as one. */
const DOUBLE_TAP_MS = 300;
let lastRemoval = -Infinity;

/** The next item slides under the pointer, so the second half of a double click does nothing. */
export function RemoveButton({ onClick, ...look }: ButtonProps): VNode {
  const remove = (event: MouseEvent): void => {
    const isByKeyboard = event.detail === 0;
    if (!isByKeyboard && (event.detail > 1 || event.timeStamp - lastRemoval < DOUBLE_TAP_MS)) return;
    lastRemoval = event.timeStamp;
    onClick(event);
  };
  return <Button look="icon" icon={X} {...look} onClick={remove} />;
}
