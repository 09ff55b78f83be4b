import { interned } from "../../../core/memo.ts";

const boxFor = interned((_json: string): { value?: unknown } => ({}), 4);

/** One object for all plain data that is equal, so that it can be a key. It is slow: call it outside the trials' path. */
export function byContent<Value>(value: Value): Value {
  const box = boxFor(JSON.stringify(value, (_, each) => (each === Infinity ? "Infinity" : each)));
  box.value ??= value;
  return box.value as Value;
}
