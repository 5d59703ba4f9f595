// The page's own words. English is the key, and {0} stands for a value.
import { KOREAN } from "./korean.js";

export const language = () => localStorage.getItem("language") ?? (navigator.language.startsWith("ko") ? "ko" : "en");
export const switchLanguage = (code) => localStorage.setItem("language", code);

// For a text that comes from a plugin, which is translated only if it happens to be known.
export const sayIfKnown = (text) => (language() === "ko" && Object.hasOwn(KOREAN, text) ? KOREAN[text] : text);

export const say = (text, ...values) => sayIfKnown(text).replace(/\{(\d)\}/g, (_, index) => values[index]);
