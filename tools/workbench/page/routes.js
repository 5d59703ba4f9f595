// The part of the address after # names a view, and perhaps what it shows.
import { element } from "./dom.js";

const hashOf = (view, name) => `#${view}${name ? `/${encodeURIComponent(name)}` : ""}`;

export const linkTo = (label, view, name) => element("a", { href: hashOf(view, name) }, label);

export function go(view, name) {
  location.hash = hashOf(view, name);
}

export function currentRoute() {
  const [view, name = ""] = location.hash.slice(1).split("/");
  return { view, name: decodeURIComponent(name) };
}
