// @ts-check
// A place for one reply at a time, with its progress and its failure. A late reply is dropped.
import { fill, h } from "./dom.js";
import { button } from "./forms.js";
import { refusal } from "./refusal.js";
import { post } from "./requests.js";
import { hideRude, sentence } from "./text.js";

/** @typedef {import("./replies.js").Routes} Routes */

export class Panel {
  /** @type {AbortController | null} */
  #controller = null;
  /** @type {{question: string, reply: unknown} | null} */
  #last = null;
  #meter = h("progress", { "aria-label": "Progress" });
  #doing = h("span");
  #cancel = () => {};
  #working = h(
    "div.working",
    { hidden: true },
    this.#doing,
    this.#meter,
    button("Cancel", () => this.#cancel()),
  );
  #output = h("div.stack", { "aria-live": "polite" });
  node = h("div.stack", {}, this.#working, this.#output);

  /**
   * @template {keyof Routes} R
   * @param {R} route @param {object} body @param {(reply: Routes[R]) => unknown} render
   * @param {(message: string) => void} [onRefusal] Takes bad input's message, to put beside its field.
   */
  async ask(route, body, render, onRefusal) {
    const question = JSON.stringify([route, body]);
    const retry = button("Try again", () => this.ask(route, body, render, onRefusal));
    this.stop();
    if (this.#last?.question !== question) {
      const controller = new AbortController();
      this.#controller = controller;
      this.#cancel = () => this.show(h("p", {}, "Cancelled. ", retry));
      this.#output.setAttribute("aria-busy", "true");
      this.#output.setAttribute("inert", ""); // its buttons answer an earlier question
      /** @param {import("./requests.js").Report | null} report */
      const onProgress = (report) => controller === this.#controller && this.#report(report);
      try {
        const reply = await post(route, body, controller.signal, onProgress);
        if (controller !== this.#controller) return;
        this.#last = { question, reply };
      } catch (error) {
        if (controller !== this.#controller) return;
        const { message, passing } = refusal(error);
        if (passing || !onRefusal)
          return this.show(h("p.error", { role: "alert" }, sentence(message)), passing && retry);
        this.show();
        return onRefusal(message);
      }
    }
    const reply = /** @type {Routes[R] & {rude?: string[]}} */ (this.#last.reply);
    if (reply.rude) hideRude(reply.rude);
    this.show(render(reply));
  }

  /** @param {unknown[]} nodes */
  show(...nodes) {
    this.stop();
    fill(this.#output, nodes);
  }

  /** The next question goes to the server, even if it is the same. */
  forget() {
    this.#last = null;
  }

  stop() {
    this.#controller?.abort();
    this.#controller = null;
    this.#working.setAttribute("hidden", "");
    this.#doing.textContent = "Working";
    this.#meter.removeAttribute("value");
    this.#output.removeAttribute("aria-busy");
    this.#output.removeAttribute("inert");
  }

  /** @param {import("./requests.js").Report | null} report */
  #report(report) {
    this.#working.removeAttribute("hidden");
    if (!report) return;
    const [done, total, status] = report;
    this.#doing.textContent = status;
    if (total > 1) this.#meter.setAttribute("value", String(done / total));
    else this.#meter.removeAttribute("value");
  }
}
