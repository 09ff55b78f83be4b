import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Setup } from "../../games/warhammer/setup.ts";
import { problems } from "../analysis/client.ts";
import { paint } from "../controls/theme.ts";
import { selection } from "../state.ts";
import { picture } from "../trial.ts";
import { inHand, isLive, pieces, setup } from "./board.ts";
import { viewOf } from "./camera.ts";
import { HANDLE_PX, handlesOn, sketch } from "./gestures.ts";
import { KEYS_HELP, onTableKey } from "./keys.ts";
import { Mat, Names, namedPieces, Passengers, pathOf, shapePath, Tape, Zones } from "./layers.tsx";
import { Outlook } from "./outlook.tsx";
import { PictureView } from "./picture.tsx";
import { isSamePiece, isUnit, type Piece, pieceIdOf } from "./pieces.ts";
import { followPointers } from "./pointers.ts";
import { Shading } from "./shading.tsx";
import { tool, wantsFocus } from "./tools.ts";
import { camera, size } from "./view.ts";

const FAR_INCHES_A_PIXEL = 1 / 7;

/** An arrow that goes most of the way round, in pixels. */
const TURN_ARROW = "M4 1.500A4.300 4.300 0 1 1 3 -3.200M3.500 -6V-2.700H0.200";

function PieceView({ piece }: { piece: Piece }): VNode {
  const { list, index, role, name, shapes, outlines, path } = piece;
  const d = pathOf(outlines);
  const element = useRef<SVGGElement>(null);
  const chosen = isSamePiece(inHand.value, piece) ? inHand.value : undefined;
  const takesFocus = chosen !== undefined && wantsFocus.value;
  useEffect(() => {
    if (!takesFocus) return;
    element.current?.focus({ preventScroll: true });
    wantsFocus.value = false;
  }, [takesFocus]);
  if (!path) return <path class={role} style={paint(role)} d={d} />;
  const held = chosen && (chosen.alone ? shapes[chosen.model] : shapes.flat());
  const isAtFault = problems.value.some((problem) => isSamePiece(pieceIdOf(problem.path), piece));
  const select = (): void => {
    if (!chosen) selection.value = { list, index, model: 0 };
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <g
      ref={element}
      role="button"
      tabindex={0}
      aria-label={name}
      aria-describedby="table-keys"
      class="piece"
      onFocus={select}
    >
      {held && <path class="halo" d={shapePath(held, 3 * camera.value.pixel)} />}
      <path class={isAtFault ? "at-fault" : role} style={paint(role)} d={d} />
    </g>
  );
}

function Handles({ table }: { table: Setup }): VNode {
  return (
    <>
      {handlesOn(table).map(({ at: [x, y], of }) => (
        <g
          key={`${of.list}${of.index}.${of.model}`}
          class={`handle ${of.list}`}
          transform={`translate(${x} ${-y}) scale(${camera.value.pixel})`}
        >
          <circle r={isUnit(of) ? HANDLE_PX : HANDLE_PX * 0.6} />
          {isUnit(of) && <path d={TURN_ARROW} />}
        </g>
      ))}
    </>
  );
}

function Editable({ table }: { table: Setup }): VNode {
  const views = (ground: boolean): VNode[] =>
    pieces.value
      .filter(({ list }) => (list === "objectives" || list === "terrain") === ground)
      .map((piece) => <PieceView key={`${piece.list}${piece.index}`} piece={piece} />);
  return (
    <>
      <Mat {...table.table} />
      <Shading />
      <Zones setup={table} />
      {views(true)}
      <Outlook pixel={camera.value.pixel} />
      <Passengers />
      {views(false)}
      <Tape />
      <Names of={namedPieces()} />
      {sketch.value && <path class="sketch" d={pathOf([sketch.value])} />}
      <Handles table={table} />
    </>
  );
}

/** The table to scale, in inches. */
export function Table(): VNode {
  const view = useRef<SVGSVGElement>(null);
  // It must have its size, and be listening, by the time that it can be touched.
  useLayoutEffect(() => {
    const element = view.current as SVGSVGElement;
    const measure = (): void => {
      const { width, height } = element.getBoundingClientRect();
      if (width > 0 && (width !== size.value.width || height !== size.value.height)) size.value = { width, height };
    };
    measure();
    const resizing = new ResizeObserver(measure);
    resizing.observe(element.parentElement as HTMLElement);
    const stopFollowing = followPointers(element);
    return () => {
      resizing.disconnect();
      stopFollowing();
    };
  }, []);
  const { left, right, bottom, top } = viewOf(camera.value, size.value);
  const shown = picture.value;
  return (
    <>
      <svg
        ref={view}
        class="table"
        role="application"
        tabindex={-1}
        aria-label="Table"
        data-live={isLive.value || shown !== undefined}
        data-far={camera.value.pixel > FAR_INCHES_A_PIXEL}
        data-tool={tool.value?.kind}
        viewBox={`${left} ${-top} ${right - left} ${top - bottom}`}
        onKeyDown={onTableKey}
      >
        {shown ? <PictureView {...shown} /> : setup.value && <Editable table={setup.value} />}
      </svg>
      <p id="table-keys">{KEYS_HELP}</p>
    </>
  );
}
