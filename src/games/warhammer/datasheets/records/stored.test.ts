import { expect, test } from "vitest";
import { records as extracted, filesOf } from "./extracted.ts";
import { records as stored } from "./stored.ts";

test("the built files give all that the package does", () => {
  const [files, wanted] = [stored, extracted].map(filesOf);
  expect(Object.keys(files)).toEqual(Object.keys(wanted));
  for (const name of Object.keys(wanted)) expect(files[name], name).toEqual(wanted[name]);
});
