// Form controls that mirror the address, each under the name of its value there.
import { h } from "./dom.js";
import { change } from "./state.js";

const PLAIN = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
const labelled = (label, control) => h("label.field", {}, label, control);

export const input = (attributes) => h("input", { type: "text", ...PLAIN, ...attributes });
export const textField = (label, name, placeholder) => labelled(label, input({ name, placeholder }));
export const textArea = (label, name) => labelled(label, h("textarea", { name, rows: 4, ...PLAIN }));
export const checkbox = (label, name) => h("label.check", {}, h("input", { type: "checkbox", name }), label);
export const submit = (label) => h("button.primary", { type: "submit" }, label);
export const fields = (...controls) => h("div.fields", {}, controls);

// `options` are [value, text] pairs. The empty value is the default.
export function select(label, name, options) {
  return labelled(label, h("select", { name }, options.map(([value, text]) => h("option", { value }, text))));
}

export function numbers(low, high, usual) {
  const all = Array.from({ length: high - low + 1 }, (_, i) => low + i);
  return all.map((n) => [n === usual ? "" : n, n]);
}

const valueOf = (control) => (control.type === "checkbox" ? (control.checked ? "1" : "") : control.value.trim());

// Submitting puts the form's values in the address, along with `extra`.
export function form(extra, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    const controls = [...event.target.querySelectorAll("[name]")];
    change({ ...Object.fromEntries(controls.map((c) => [c.name, valueOf(c)])), ...extra });
  };
  return h("form.stack.question", { onsubmit }, children);
}

// Settings apply as soon as they change. `reset` names the values that a change outdates.
export function settings(reset, ...controls) {
  const onchange = ({ target }) => change({ ...reset(target.name), [target.name]: valueOf(target) });
  return h("details", { onchange }, h("summary", {}, "Settings"), fields(controls));
}

// Only values that changed are written, so that half-typed text survives a change of setting.
export function mirror(root, values, before) {
  for (const control of root.querySelectorAll("[name]")) {
    const value = values[control.name] ?? "";
    if (before && value === (before[control.name] ?? "")) continue;
    if (control.type === "checkbox") control.checked = Boolean(value);
    else control.value = value;
  }
}
