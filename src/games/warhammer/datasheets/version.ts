export const DATA_VERSION: string = "1.4.5";
export const DATA_NAME: string = `40kdc-data ${DATA_VERSION}`;

/** The date of the newest of the corrections. */
export const CORRECTED_TO: string = "2026-10-22";

/** What a result says of the data behind it. */
export const DATA_VERSIONS: Readonly<Record<string, string>> = { datasheets: DATA_VERSION, corrections: CORRECTED_TO };
