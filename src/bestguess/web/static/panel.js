// @ts-check
// A place for one reply at a time, with its progress and its failure. A late reply is dropped.
import { fill, h } from "./dom.js";
import { button } from "./forms.js";
import { remarks, warnings } from "./notices.js";
import { refusal } from "./refusal.js";
import { post } from "./requests.js";
import { hideRude, sentence } from "./text.js";

/** @typedef {import("./replies.js").Routes} Routes */

const LESS = " A shorter word list, a later position or fewer wishes will be quicker.";

export class Panel {
  /** @type {AbortController | null} */
  #controller = null;
  /** @type {{question: string, reply: unknown} | null} */
  #last = null;
  #meter = h("progress", { "aria-label": "Progress" });
  #doing = h("span");
  #cancel = () => {};
  /** The key of the control that lost focus when the last reply went inert. @type {string | undefined} */
  #focused;
  #working = h(
    "div.working",
    { hidden: true },
    this.#doing,
    this.#meter,
    button("Cancel", () => this.#cancel()),
  );
  #output = h("div.stack", { "aria-live": "polite", tabindex: -1 });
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
      const focused = /** @type {HTMLElement} */ (document.activeElement);
      if (this.#output.contains(focused)) this.#focused = focused.dataset.key ?? "";
      this.#output.setAttribute("inert", ""); // its buttons answer an earlier question
      /** @param {import("./requests.js").Report | null} report */
      const onProgress = (report) => controller === this.#controller && this.#report(report);
      try {
        const reply = await post(route, body, controller.signal, onProgress);
        if (controller !== this.#controller) return;
        this.#last = { question, reply };
      } catch (error) {
        if (controller !== this.#controller) return;
        const { message, passing, code } = refusal(error);
        const back = button("Go back", () => history.back());
        const alert = h("p.error", { role: "alert" }, sentence(message), code === "time-out" && LESS);
        if (passing) return this.show(alert, retry);
        if (!onRefusal) return this.show(alert, back);
        this.show();
        return onRefusal(code === "time-out" ? `${message}.${LESS}` : message);
      }
    }
    const reply = /** @type {Routes[R] & {rude?: string[], notices?: import("./replies.js").Notice[]}} */ (
      this.#last.reply
    );
    if (reply.rude) hideRude(reply.rude);
    const again = () => {
      this.forget();
      this.ask(route, body, render, onRefusal);
    };
    const fetchDays = () =>
      this.ask(
        "/page/journal/update",
        {},
        (past) => {
          if (!past.notices.length) queueMicrotask(again);
          return button("Back to the game", again);
        },
        () =>
          this.show(
            h("p", {}, "The days did not all arrive. Those that did are kept."),
            button("Back to the game", again),
          ),
      );
    const notices = reply.notices ?? [];
    this.show(warnings(notices), render(reply), remarks(notices, fetchDays));
  }

  /** @param {unknown[]} nodes */
  show(...nodes) {
    const key = this.#focused;
    this.stop();
    fill(this.#output, nodes);
    this.#focused = undefined;
    if (key === undefined || document.activeElement !== document.body) return;
    const twin = this.#output.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`) ?? this.#output;
    /** @type {HTMLElement} */ (twin).focus({ preventScroll: true });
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
