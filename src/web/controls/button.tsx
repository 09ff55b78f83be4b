import type { LucideIcon } from "lucide-preact";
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

export function Button({ label, icon: Icon, look, pressed, disabled, onClick }: ButtonProps): VNode {
  const named = look === "icon" ? { "aria-label": label, title: label } : {};
  return (
    <button type="button" class={look} aria-pressed={pressed} disabled={disabled} onClick={onClick} {...named}>
      {Icon && <Icon size={18} aria-hidden />}
      {look !== "icon" && <span>{label}</span>}
    </button>
  );
}
