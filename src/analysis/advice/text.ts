import { isCollection, isMap, isScalar, isSeq, visit, Document as Yaml } from "yaml";
import type { Document } from "../../scenario/document.ts";

/** A scenario as a person would type it, with a line for each step and each point. */
export function textOf(document: Document): string {
  const yaml = new Yaml(document, { aliasDuplicateObjects: false });
  visit(yaml, {
    Seq(_, list) {
      if (list.items.every(isScalar)) list.flow = true;
    },
    Pair(_, { key, value }) {
      if (!isScalar(key) || key.value !== "steps" || !isSeq(value)) return;
      for (const { value: options } of value.items.filter(isMap).flatMap(({ items }) => items))
        if (isCollection(options)) options.flow = true;
    },
  });
  return yaml.toString({ lineWidth: 120, flowCollectionPadding: false });
}
