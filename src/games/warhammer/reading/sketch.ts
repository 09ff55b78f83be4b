import { badInput, openScenario } from "../../../scenario/opening.ts";
import { Resolver } from "../../../scenario/resolver.ts";
import { games } from "../../index.ts";
import { warhammerReader } from "../reader.ts";
import type { Setup } from "../setup.ts";
import { arrange } from "./arrange.ts";
import type { WrittenSetup } from "./setup-keys.ts";

/**
 * A file's set-up with no regard for its plays or its sweep, nor for whether anything fits, so that a table can be
 * drawn while it is being put right. Undefined for another game. Throws `BadInput`.
 */
export async function readSetup(text: string, fileName: string): Promise<Setup | undefined> {
  const opened = openScenario(text, fileName, games);
  if (opened.game.reader !== warhammerReader) return undefined;
  try {
    return arrange((await new Resolver(opened).commonSetup(opened.document)) as WrittenSetup);
  } catch (error) {
    throw badInput(fileName, opened.document, error);
  }
}
