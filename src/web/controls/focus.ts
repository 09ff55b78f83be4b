const FOCUSABLE = "button, input, select, textarea, summary, [tabindex]";

/** When whatever has the focus is taken off the page, the focus goes to the nearest thing that is left. */
export function keepFocus(): void {
  let lineage: Element[] = [];
  addEventListener("focusin", (event) => {
    lineage = event.composedPath().filter((each) => each instanceof Element);
  });
  addEventListener("focusout", ({ target }) => {
    // A focus that was simply given up is not to be brought back.
    setTimeout(() => {
      if (lineage[0] === target && lineage[0].isConnected && document.activeElement !== target) lineage = [];
    });
  });
  new MutationObserver(() => {
    if (lineage[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const heirs = lineage
      .filter((each) => each.isConnected)
      .flatMap((each) => [each, ...each.querySelectorAll(FOCUSABLE)]) as HTMLElement[];
    lineage = [];
    // A field would bring up a phone's keyboard.
    const isFit = (each: HTMLElement): boolean => each.matches("button, summary, svg[tabindex]");
    heirs.filter(isFit).some((each) => {
      each.focus({ preventScroll: true });
      return document.activeElement === each;
    });
  }).observe(document.body, { childList: true, subtree: true });
}
