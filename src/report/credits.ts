import { listed } from "../core/words/text.ts";
import type { Sources } from "../scenario/scenario.ts";

export const UNOFFICIAL: string = "Disembark is unofficial and not endorsed by Games Workshop or any other publisher.";
export const DATA_CREDIT: { readonly text: string; readonly url: string } = {
  text: "Powered by 40kdc-data",
  url: "https://40kdc.alpacasoft.dev",
};

/** What a picture that rests on the datasheets must say: whose they are, and which sizes are only estimates. */
export function dataCredits(sources: Pick<Sources, "estimates"> | undefined): string[] {
  if (!sources) return [];
  const { estimates = [] } = sources;
  const credit = `${DATA_CREDIT.text} (${new URL(DATA_CREDIT.url).host})`;
  return estimates.length > 0 ? [credit, `Size estimated: ${listed(estimates, 4)}`] : [credit];
}
