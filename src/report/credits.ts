export const UNOFFICIAL: string = "Disembark is unofficial and not endorsed by Games Workshop or any other publisher.";
export const DATA_CREDIT: { readonly text: string; readonly url: string } = {
  text: "Powered by 40kdc-data",
  url: "https://40kdc.alpacasoft.dev",
};
