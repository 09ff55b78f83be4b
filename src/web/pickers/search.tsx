import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fold } from "../../scenario/names.ts";
import type { Option } from "../analysis/option.ts";

const MOST_SHOWN = 250;

interface SearchProps {
  load(): Promise<readonly Option[]>;
  onPick(option: Option): void;
}

function plain(text: string): string {
  return fold(text).normalize("NFD").replace(/\p{M}/gu, "");
}

function matching(options: readonly Option[], query: string): Option[] {
  const words = query.split(/\s+/).map(plain);
  const rank = ({ label }: Option): number => Number(!plain(label).startsWith(plain(query)));
  return options
    .filter(({ label, note = "", aliases = [] }) =>
      words.every((word) => plain([label, note, ...aliases].join("/")).includes(word)),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** The arrow keys walk from the search box through the results. */
function walk(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("input, button:enabled")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  event.preventDefault();
}

/** A list to pick from, narrowed by what is typed. Enter picks the first. It is loaded once: give it a key. */
export function Search({ load, onPick }: SearchProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  const [options, setOptions] = useState<readonly Option[] | Error>();
  useEffect(() => {
    load().then(setOptions, setOptions);
    // On a phone the keyboard would cover the list.
    if (matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, []);
  const found = options instanceof Error ? [] : matching(options ?? [], query);
  const pickFirst = (event: KeyboardEvent): void => {
    const first = found.find(({ isRefused }) => !isRefused);
    if (event.key !== "Enter" || !first) return;
    // Otherwise the same key would press the button that opened the list, once focus returns to it.
    event.preventDefault();
    onPick(first);
  };
  return (
    <search onKeyDown={walk}>
      <input
        ref={box}
        type="search"
        aria-label="Search"
        placeholder="Search"
        autocomplete="off"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        onKeyDown={pickFirst}
      />
      <div class="options">
        {found.slice(0, MOST_SHOWN).map((option, index) => (
          <button key={index} type="button" disabled={option.isRefused} onClick={() => onPick(option)}>
            {option.label} {option.note && <small>{option.note}</small>}
          </button>
        ))}
        <p class={options instanceof Error ? "problem" : "muted"} role="status">
          {options instanceof Error && `This list could not be loaded. ${options.message}`}
          {options === undefined && "Loading…"}
          {Array.isArray(options) && found.length === 0 && (query ? "Nothing matches." : "There is nothing here yet.")}
          {found.length > MOST_SHOWN && `${found.length - MOST_SHOWN} more. Type to narrow the list.`}
        </p>
      </div>
    </search>
  );
}
