import { Dialog, dialog } from "../controls/dialog.tsx";
import { fragmentOf } from "../document/link.ts";
import { notice, question } from "../state.ts";

function showLink(url: string): void {
  dialog.value = (
    <Dialog title="Copy this link">
      <p>This browser would not share it or copy it. It holds the whole scenario.</p>
      <textarea
        aria-label="Link"
        readOnly
        autofocus
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </Dialog>
  );
}

/** Safari shares and copies only in the very turn of the tap, so nothing is awaited before asking. */
export async function shareLink(): Promise<void> {
  const url = new URL(`#${fragmentOf(question.value)}`, location.href).href;
  try {
    if (matchMedia("(pointer: coarse)").matches && navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    notice.value = { text: "Link copied. It holds the whole scenario." };
  } catch (error) {
    const wasDismissed = (error as Error).name === "AbortError";
    if (!wasDismissed) showLink(url);
  }
}
