// One request at a time to a route, with its progress, a way to cancel it, and its error.
import { fill, h } from "./dom.js";
import { hideRude, sentence } from "./text.js";

const POLL_MS = 400;

// On a narrow screen, the reply to a form lands below the fold.
function reveal(node) {
  const asked = document.activeElement?.closest("form.question");
  if (asked && node.getBoundingClientRect().top > innerHeight * 0.8) node.scrollIntoView();
}

export class Task {
  #route;
  #controller = null;
  #timer = null;
  #last = null; // the request and reply on show
  #meter = h("progress", { "aria-label": "Progress" });
  #doing = h("span");
  #working = h("div.working", { hidden: true }, this.#doing, this.#meter, h("button", { onclick: () => this.#cancel() }, "Cancel"));
  #spoken = h("p.unseen", { role: "status" });
  #output = h("div.stack");
  #again = null;
  error = h("p.error", { role: "alert" });
  nodes = [this.#working, this.#output, this.#spoken];

  constructor(route) {
    this.#route = route;
  }

  // `render` turns a reply into nodes; `announce` into a sentence for screen readers.
  async run(body, render, announce) {
    const request = JSON.stringify(body);
    this.stop();
    this.error.textContent = "";
    this.#again = () => this.run(body, render, announce);
    if (this.#last?.request !== request) {
      const controller = (this.#controller = new AbortController());
      const outcome = await this.#ask(request, controller.signal);
      if (controller !== this.#controller) return; // a newer request has taken over
      this.stop();
      if (outcome.error) return this.#fail(outcome);
      this.#last = { request, reply: outcome.reply };
    }
    if (this.#last.reply.rude) hideRude(this.#last.reply.rude);
    fill(this.#output, render(this.#last.reply));
    this.#spoken.textContent = announce(this.#last.reply);
    reveal(this.#output);
  }

  show(...nodes) {
    this.stop();
    this.error.textContent = "";
    fill(this.#output, nodes);
  }

  stop() {
    this.#controller?.abort();
    this.#controller = null;
    clearInterval(this.#timer);
    this.#working.hidden = true;
    this.#output.removeAttribute("aria-busy");
  }

  async #ask(body, signal) {
    const job = crypto.randomUUID();
    this.#output.setAttribute("aria-busy", "true");
    this.#doing.textContent = "Working";
    this.#meter.removeAttribute("value");
    this.#timer = setInterval(() => this.#poll(job, signal), POLL_MS);
    try {
      const headers = { "Content-Type": "application/json", "X-Job": job };
      const response = await fetch(`/api/v1/${this.#route}`, { method: "POST", headers, body, signal });
      const reply = await response.json();
      return response.ok ? { reply } : { error: reply.detail, passing: response.status >= 500 };
    } catch {
      return { error: "the server did not answer: check that bestguess serve is still running", passing: true };
    }
  }

  async #poll(job, signal) {
    if (this.#working.hidden) {
      this.#working.hidden = false;
      reveal(this.#working);
    }
    const report = await fetch(`/progress/${job}`, { signal }).then((r) => r.json()).catch(() => null);
    if (!report || signal.aborted) return;
    const [done, total, status] = report;
    this.#doing.textContent = status;
    if (total > 1) this.#meter.value = done / total;
    else this.#meter.removeAttribute("value");
  }

  #retry() {
    return h("p", {}, h("button", { onclick: () => this.#again() }, "Try again"));
  }

  #fail({ error, passing }) {
    this.show(passing && this.#retry());
    this.error.textContent = sentence(error);
  }

  #cancel() {
    const retry = this.#retry();
    this.show(h("p", {}, "Cancelled."), retry);
    retry.firstChild.focus();
  }
}
