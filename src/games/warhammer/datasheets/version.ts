export const DATA_VERSION: string = "1.4.5";
export const DATA_NAME: string = `40kdc-data ${DATA_VERSION}`;
