import { z } from "zod";
import { isMapping } from "./document.ts";
import { forms, type JsonSchema } from "./forms.ts";
import { grammarOf, type Readable } from "./grammar.ts";
import { INNER_STEPS } from "./steps.ts";
import { range } from "./sweep.ts";

const SHORT = 150;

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

/** Moves the long parts that repeat into `definitions`, each named for the key under which it first stands. */
function withDefinitions(root: JsonSchema): JsonSchema {
  const uses = new Map<string, number>();
  const textOf = (key: string, part: unknown): string | undefined => {
    const isSchema = key !== "properties" && isMapping(part) && ("type" in part || "anyOf" in part);
    const text = isSchema ? JSON.stringify(part) : "";
    return text.length > SHORT ? text : undefined;
  };
  JSON.stringify(root, (key, part) => {
    const text = textOf(key, part);
    if (text) uses.set(text, (uses.get(text) ?? 0) + 1);
    return text && uses.get(text) !== 1 ? undefined : part;
  });
  const ids = new Map<string, string>();
  const definitions: Record<string, JsonSchema> = {};
  const share = (part: unknown, key: string, owner: string): unknown => {
    if (typeof part !== "object" || part === null) return part;
    const word = /^(\d+|items|anyOf|properties)$/.test(key) ? owner : key;
    const text = textOf(key, part) ?? "";
    if (!ids.has(text)) {
      const entries = Object.entries(part).map(([each, value]) => [each, share(value, each, word)]);
      const shared = Array.isArray(part) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
      if ((uses.get(text) ?? 0) < 2) return shared;
      const namesakes = [...ids.values()].filter((id) => id.replace(/\d+$/, "") === word).length;
      ids.set(text, namesakes > 0 ? `${word}${namesakes + 1}` : word);
      definitions[ids.get(text) as string] = shared;
    }
    return { $ref: `#/definitions/${ids.get(text)}` };
  };
  const shared = share(root, "", "") as JsonSchema;
  return { ...shared, definitions: { ...(shared.definitions as object), ...definitions } };
}

/** The JSON Schema of a scenario file, in the usual spelling of its keys. A file's `rules` pick its game's part. */
export function scenarioSchema(games: readonly Readable[]): JsonSchema {
  const nesting = games.find(({ reader }) => reader.verbs.if);
  const branches = games.map((game, index): JsonSchema => {
    const chosen = {
      properties: { rules: { enum: Object.keys(game.rules) } },
      ...(index > 0 && { required: ["rules"] }),
    };
    // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword, never awaited
    return { if: chosen, then: gameSchema(game) };
  });
  const titles = games.flatMap((game) => Object.entries(game.rules));
  return withDefinitions({
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Disembark scenario",
    type: "object",
    properties: { rules: { anyOf: titles.map(([id, description]) => ({ const: id, description })) } },
    allOf: branches,
    definitions: nesting && { [INNER_STEPS]: emit(grammarOf(nesting).steps) },
  });
}
