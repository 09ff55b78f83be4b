/** A test holds this to package.json, which a browser cannot read. */
export const VERSION: string = "0.1.0";
