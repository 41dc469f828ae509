/** The few inks of a printed deck, each with a darker or lighter companion for modelling. */
export const INK = "#2b1b14";
export const PAPER = "#fffefa";
export const CREAM = "#fdf6e0";
export const GOLD = "#f5bd2b";
export const GOLD_DARK = "#d1860f";
export const GOLD_LIGHT = "#ffe48a";
export const RED = "#cf2a27";
export const RED_DARK = "#921a1e";
export const BLUE = "#2567b3";
export const BLUE_DARK = "#17417c";
export const STEEL = "#6ba6db";
export const STEEL_LIGHT = "#d9edfa";
export const GREEN = "#3a9440";
export const GREEN_DARK = "#1c6130";
export const GREEN_LIGHT = "#9bcf5f";
export const BROWN = "#8a4b24";
export const SKIN = "#fad3ae";
