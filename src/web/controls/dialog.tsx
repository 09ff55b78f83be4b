import { type Signal, signal } from "@preact/signals";
import { ArrowLeft, X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";

/** The one dialog that is open. */
export const dialog: Signal<VNode | undefined> = signal();

export function closeDialog(): void {
  dialog.value = undefined;
}

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onBack?(): void;
}

export function Dialog({ title, children, onBack }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [shown, opener] = [element.current, document.activeElement as HTMLElement | null];
    shown?.showModal();
    return () => {
      shown?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={element} aria-label={title} closedby="any" onCancel={closeDialog}>
      <header>
        {onBack && <Button look="icon" label="Back" icon={ArrowLeft} onClick={onBack} />}
        <h2>{title}</h2>
        <Button look="icon" label="Close" icon={X} onClick={closeDialog} />
      </header>
      {children}
    </dialog>
  );
}
