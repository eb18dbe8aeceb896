// Building the page. Text only ever becomes text nodes, never markup.

const SVG_TAGS = new Set(["svg", "path", "rect", "title"]);

export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  if (tag === "button") node.type = "button";
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "share") node.style.setProperty("--share", value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// Replace a node's content. Focus moves to the control with the same data-key, or else to the
// node, so that a keyboard user is never thrown back to the top of the page.
export function fill(node, ...children) {
  const focused = node.contains(document.activeElement);
  const key = document.activeElement?.dataset.key;
  node.replaceChildren(...present(children));
  if (!focused) return;
  const twin = key && node.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!twin) node.tabIndex = -1;
  (twin || node).focus({ preventScroll: true });
}

export const card = (title, ...children) => h("section.card", {}, title && h("h2", {}, title), children);
export const soft = (...text) => h("p.soft", {}, text);
export const badge = (text) => h("span.badge", {}, text);
export const bar = (share) => h("span.bar", { share, "aria-hidden": "true" });
export const facts = (pairs) =>
  h("dl", {}, pairs.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));

// A heading that starts with ">" marks a column of numbers.
export function table(label, headings, rows, caption) {
  const kind = (column) => (headings[column].startsWith(">") ? ".number" : "");
  const head = headings.map((text, i) => h(`th${kind(i)}`, { scope: "col" }, text.replace(">", "")));
  const body = rows.map((cells) => h("tr", {}, cells.map((cell, i) => h(`td${kind(i)}`, {}, cell))));
  return h(
    "div.scroll",
    { tabindex: 0, role: "group", "aria-label": label },
    h("table", {}, caption && h("caption", {}, caption), h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)),
  );
}

// The first `limit` items, and a button for each further batch.
export function growing(items, limit, render) {
  const box = h("div.stack");
  const show = (count) => {
    const rest = items.length - count;
    const more = { "data-key": "more", onclick: () => show(count + 100) };
    fill(box, render(items.slice(0, count)), rest > 0 && h("button", more, `Show more (${rest.toLocaleString("en")} left)`));
  };
  show(limit);
  return box;
}
