// @ts-check
// Controls, and forms that say what is wrong beside the field.
import { h } from "./dom.js";
import { refusal } from "./refusal.js";
import { sentence } from "./text.js";

/** @typedef {import("./state.js").Values} Values */

const PLAIN = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {unknown} face @param {() => unknown} onclick @param {Record<string, unknown>} [more] */
export const button = (face, onclick, more = {}) =>
  h("button", { onclick, "data-key": typeof face === "string" && face, ...more }, face);
/** @param {unknown} face @param {() => unknown} onclick @param {Record<string, unknown>} [more] */
export const primary = (face, onclick, more = {}) => h("button.primary", { onclick, ...more }, face);
/** @param {string} text @param {string} href */
export const link = (text, href, kind = "") => h(`a.button${kind}`, { href }, text);
/** @param {string} label */
export const submit = (label) => h("button.primary", { type: "submit" }, label);
/** @param {unknown[]} controls */
export const fields = (...controls) => h("div.fields", {}, controls);
/** @param {unknown[]} controls */
export const tools = (...controls) => h("div.tools", {}, controls);

/** @param {Record<string, unknown>} attributes */
export const input = (attributes) =>
  /** @type {HTMLInputElement} */ (h("input", { type: "text", ...PLAIN, ...attributes }));

/** @param {string} label @param {string} name @param {Record<string, unknown>} [more] */
export const textField = (label, name, more = {}) => h("label.field", {}, label, input({ name, ...more }));

/** @param {string} label @param {string} name @param {string} [text] */
export const textArea = (label, name, text) =>
  h("label.field", {}, label, h("textarea", { name, rows: 4, ...PLAIN }, text));

/** @param {string} label @param {string} name @param {unknown} on */
export const checkbox = (label, name, on) =>
  h("label.check", {}, h("input", { type: "checkbox", name, checked: Boolean(on) }), label);

/** @param {string} label @param {string} name @param {string[][]} options @param {string} [chosen] */
export function select(label, name, options, chosen = "") {
  const entries = options.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("label.field", {}, label, h("select", { name }, entries));
}

/** Options, of which the usual one has the empty value. @param {number} low @param {number} high @param {number} usual */
export const numbers = (low, high, usual) =>
  Array.from({ length: high - low + 1 }, (_, i) => [low + i === usual ? "" : `${low + i}`, `${low + i}`]);

/** What is wrong with one field of a form. */
export class Mistake extends Error {
  /** @param {string} field @param {string} message */
  constructor(field, message) {
    super(message);
    this.field = field;
  }
}

/** @param {Values} values @param {string} name @param {string} message */
export function required(values, name, message) {
  const value = values[name];
  if (!value) throw new Mistake(name, message);
  return value;
}

/** @param {Element} node @returns {Values} */
export function valuesOf(node) {
  const controls = /** @type {HTMLInputElement[]} */ ([...node.querySelectorAll("[name]")]);
  return Object.fromEntries(
    controls.map((c) => [c.name, c.type === "checkbox" ? (c.checked ? "1" : "") : c.value.trim()]),
  );
}

/** @param {Element} node A form. @param {string} message @param {string} [name] The first field in view, by default. */
export function complain(node, message, name) {
  const field = node.querySelector(name ? `[name="${name}"]` : ":is(input, textarea):not(details *, [hidden] *)");
  field?.closest("details")?.setAttribute("open", "");
  const error = h("p.error", { role: "alert" }, sentence(message));
  node.querySelector(".error")?.remove();
  field?.setAttribute("aria-invalid", "true");
  (field?.closest(".fields") ?? field?.closest("label") ?? node.lastElementChild)?.after(error);
  error.scrollIntoView({ block: "nearest" });
}

/**
 * `accept` may throw a Mistake, or pass on the server's refusal. Either way, what was typed stays.
 * @param {(values: Values) => unknown} accept @param {unknown[]} children
 */
export function form(accept, ...children) {
  let busy = false;
  const clear = () => {
    node.querySelector(".error")?.remove();
    node.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  };
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    clear();
    try {
      await accept(valuesOf(node));
    } catch (error) {
      if (error instanceof Mistake) complain(node, error.message, error.field);
      else complain(node, refusal(error).message);
    }
    busy = false;
  };
  const node = h("form.stack", { onsubmit, oninput: clear, novalidate: true }, children);
  return node;
}
