import { z } from "zod";
import { forms, type JsonSchema } from "./forms.ts";
import { grammarOf, type Readable } from "./grammar.ts";
import { range } from "./sweep.ts";

/** Zod describes each value's full form. Editors must accept the short ones too. */
function addShortForms({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodType; jsonSchema: JsonSchema }): void {
  const { shortForms, rivals = [] } = forms.get(zodSchema) ?? {};
  const pairs = rivals.flatMap((keys) => keys.flatMap((key, i) => keys.slice(i + 1).map((other) => [key, other])));
  if (pairs.length > 0 && !jsonSchema.anyOf) jsonSchema.not = { anyOf: pairs.map((required) => ({ required })) };
  if (!shortForms || jsonSchema.anyOf) return;
  const { description, ...full } = jsonSchema;
  for (const key of Object.keys(full)) delete jsonSchema[key];
  jsonSchema.anyOf = [full, ...shortForms(full)];
}

function emit(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io: "input", target: "draft-7", override: addShortForms });
  return json as JsonSchema;
}

function gameSchema(game: Readable): JsonSchema {
  const json = emit(grammarOf(game).whole);
  const { sweep } = json.properties as Record<string, JsonSchema>;
  sweep.additionalProperties = { anyOf: [{ type: "array", minItems: 1 }, emit(range)] };
  return json;
}

/** The JSON Schema of a scenario file, in the usual spelling of its keys. A file's `rules` pick its game's part. */
export function scenarioSchema(games: readonly Readable[]): JsonSchema {
  const branches = games.map((game, index): JsonSchema => {
    const chosen = { properties: { rules: { enum: Object.keys(game.rules) } }, ...(index > 0 && { required: ["rules"] }) };
    return Object.fromEntries([
      ["if", chosen],
      ["then", gameSchema(game)],
    ]);
  });
  const titles = games.flatMap((game) => Object.entries(game.rules));
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Disembark scenario",
    type: "object",
    properties: { rules: { anyOf: titles.map(([id, description]) => ({ const: id, description })) } },
    allOf: branches,
  };
}
