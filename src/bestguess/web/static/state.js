// All state lives in the address: #/view?name=value.

export const viewName = () => location.hash.slice(2).split("?")[0];
export const state = () => Object.fromEntries(new URLSearchParams(location.hash.replace(/^[^?]*/, "")));

export function address(view, values) {
  const kept = Object.entries(values).filter(([, value]) => value !== "" && value != null);
  const query = String(new URLSearchParams(kept)).replaceAll("%3A", ":").replaceAll("%2C", ",");
  return `#/${view}${query && "?"}${query}`;
}

// The event fires even when nothing changed, so that a cancelled request can be asked again.
export function change(values) {
  const next = address(viewName() || "help", { ...state(), ...values });
  if (next !== location.hash) history.pushState(null, "", next);
  dispatchEvent(new Event("statechange"));
}
