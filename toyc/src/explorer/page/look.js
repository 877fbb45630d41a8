// The theme, and the size of the text.

import { clamp } from "./dom.js";

const rootStyle = document.documentElement.style;

/** In pixels, as in layout.css. */
export const USUAL_TEXT_SIZE = 16;

export const look = {
  /** "light" or "dark"; or "" for the system's choice. */
  get theme() {
    return rootStyle.colorScheme;
  },
  set theme(theme) {
    rootStyle.colorScheme = ["light", "dark"].includes(theme) ? theme : "";
  },

  switchTheme() {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    this.theme = (this.theme || preferred) === "dark" ? "light" : "dark";
  },

  /** In pixels. */
  get textSize() {
    return parseFloat(rootStyle.getPropertyValue("--text")) || USUAL_TEXT_SIZE;
  },
  set textSize(pixels) {
    rootStyle.setProperty("--text", `${clamp(pixels, 10, 32)}px`);
  },
};
