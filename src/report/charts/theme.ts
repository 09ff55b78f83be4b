import type { Config } from "vega-lite";
import type { ThemeName } from "../options.ts";
import type { MapRole } from "./figure.ts";

export const FONT: string = 'Inter, -apple-system, "Segoe UI", Roboto, Helvetica, Arial, sans-serif';

export interface Theme {
  readonly page: string;
  readonly surface: string;
  readonly ink: string;
  readonly soft: string;
  readonly line: string;
  readonly track: string;
  readonly reward: string;
  readonly risk: string;
  /** Okabe and Ito's set, which stays distinct under the common kinds of colour blindness. */
  readonly series: readonly string[];
  /** The same set, warm colours first, for the parts of a loss. */
  readonly parts: readonly string[];
  /** Low to high, changing evenly in lightness. */
  readonly heat: readonly string[];
  readonly roles: Readonly<Record<MapRole, { readonly fill: string; readonly stroke: string }>>;
}

const NONE = "transparent";

export const themes: Readonly<Record<ThemeName, Theme>> = {
  light: {
    page: "#f4f5f7",
    surface: "#ffffff",
    ink: "#171c26",
    soft: "#586273",
    line: "#dde1e7",
    track: "#f0f2f5",
    reward: "#0072b2",
    risk: "#d55e00",
    series: ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#3d4451", "#b5a800"],
    parts: ["#d55e00", "#0072b2", "#f0b429", "#cc79a7", "#009e73", "#56b4e9", "#3d4451", "#b5a800"],
    heat: ["#f1f6fb", "#bcd9ee", "#6aadd8", "#1f72b0", "#0b3563"],
    roles: {
      objective: { fill: "rgba(0,158,115,0.13)", stroke: "#008560" },
      setUpZone: { fill: "rgba(86,180,233,0.27)", stroke: NONE },
      engagementRange: { fill: "rgba(240,70,70,0.17)", stroke: NONE },
      freeGround: { fill: "#f0e442", stroke: NONE },
      impassable: { fill: "rgba(88,98,115,0.55)", stroke: NONE },
      wall: { fill: "#3d4451", stroke: NONE },
      lightWall: { fill: "#c39a4b", stroke: NONE },
      area: { fill: "rgba(138,116,80,0.16)", stroke: "rgba(120,100,68,0.6)" },
      deploymentZone: { fill: "rgba(204,121,167,0.08)", stroke: "rgba(176,84,135,0.6)" },
      wreck: { fill: "#d3d7de", stroke: "#586273" },
      transport: { fill: "#a9cbe3", stroke: "#0b3563" },
      friend: { fill: "#7fcfb9", stroke: "#00694d" },
      enemy: { fill: "#d55e00", stroke: "#8a3d00" },
      passenger: { fill: "#0072b2", stroke: "#004670" },
      character: { fill: "#071f38", stroke: "#56b4e9" },
      gotOut: { fill: "rgba(0,114,178,0.1)", stroke: "rgba(0,114,178,0.6)" },
      casualty: { fill: "rgba(255,255,255,0.35)", stroke: "#171c26" },
    },
  },
  dark: {
    page: "#0e1116",
    surface: "#171c24",
    ink: "#eef1f5",
    soft: "#a0aab9",
    line: "#303845",
    track: "#212833",
    reward: "#56b4e9",
    risk: "#f0853a",
    series: ["#56b4e9", "#f0853a", "#2cc79b", "#e08fbc", "#f0e442", "#3d84d6", "#d5dae2", "#e69f00"],
    parts: ["#f0853a", "#56b4e9", "#cdbb2a", "#e08fbc", "#2cc79b", "#3d84d6", "#d5dae2", "#e69f00"],
    heat: ["#1d2734", "#1a4166", "#256aa3", "#6cb6e6", "#dff1fc"],
    roles: {
      objective: { fill: "rgba(44,199,155,0.13)", stroke: "#2cc79b" },
      setUpZone: { fill: "rgba(86,180,233,0.2)", stroke: NONE },
      engagementRange: { fill: "rgba(255,90,80,0.2)", stroke: NONE },
      freeGround: { fill: "#b8ae2e", stroke: NONE },
      impassable: { fill: "rgba(140,151,168,0.5)", stroke: NONE },
      wall: { fill: "#8d98a8", stroke: NONE },
      lightWall: { fill: "#9c7c3c", stroke: NONE },
      area: { fill: "rgba(200,175,130,0.13)", stroke: "rgba(200,175,130,0.5)" },
      deploymentZone: { fill: "rgba(224,143,188,0.07)", stroke: "rgba(224,143,188,0.55)" },
      wreck: { fill: "#353d4a", stroke: "#a0aab9" },
      transport: { fill: "#24537a", stroke: "#a9d6f2" },
      friend: { fill: "#17795e", stroke: "#7fe0c3" },
      enemy: { fill: "#f0853a", stroke: "#5e2c05" },
      passenger: { fill: "#56b4e9", stroke: "#0b3563" },
      character: { fill: "#ffffff", stroke: "#56b4e9" },
      gotOut: { fill: "rgba(86,180,233,0.1)", stroke: "rgba(86,180,233,0.6)" },
      casualty: { fill: "rgba(23,28,36,0.35)", stroke: "#eef1f5" },
    },
  },
};

export const TEXT_SIZE: number = 13;
export const SMALL_SIZE: number = 12;

export function configOf({ surface, ink, soft, line }: Theme): Config {
  const labels = {
    labelColor: soft,
    labelFontSize: SMALL_SIZE,
    titleColor: soft,
    titleFontSize: SMALL_SIZE,
    titleFontWeight: 400 as const,
  };
  return {
    font: FONT,
    background: surface,
    // Vega-Lite would otherwise build a description from each title, as an expression.
    aria: false,
    view: { stroke: null },
    text: { color: ink, fontSize: TEXT_SIZE },
    axis: { ...labels, domain: false, ticks: false, gridColor: line, labelPadding: 6, titlePadding: 8 },
    legend: {
      ...labels,
      labelColor: ink,
      orient: "top",
      offset: 12,
      columnPadding: 16,
      rowPadding: 5,
      symbolOpacity: 1,
    },
    title: { anchor: "start", frame: "bounds", color: ink, fontWeight: 600, subtitleColor: soft },
  };
}
