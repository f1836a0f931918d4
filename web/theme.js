import { recall, remember } from "./storage.js";

/**
 * Makes the page light or dark: as the reader last chose, or else as the system is.
 * @param {() => void} changed
 * @returns {() => void} switches to the other theme
 */
export function bindTheme(changed) {
  const { classList } = document.documentElement;
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const wantsDark = () =>
    (recall("localStorage", "theme") ?? (darkSystem.matches ? "dark" : "light")) === "dark";
  classList.toggle("dark", wantsDark());
  darkSystem.addEventListener("change", () => {
    classList.toggle("dark", wantsDark());
    changed();
  });
  return () => {
    remember("localStorage", "theme", classList.toggle("dark") ? "dark" : "light");
    changed();
  };
}
