// A button that has the server make a kit, shows its progress, and offers the zip.

import { messageOf, runJob } from "/static/api.js";
import { html } from "/static/dom.js";

/** @import { Context } from "./steps.js" */

/** @typedef {{absent: string, set?: string, failed: {name: string, detail: string}[]}} Made */

/**
 * @param {Context} context
 * @param {"coupons" | "draft" | "release"} kind
 * @param {string} label
 * @param {() => Promise<void>} [onMade]
 */
export function kitButton({ game, printer }, kind, label, onMade) {
  const button = html("button", { class: kind === "draft" ? "button" : "button primary", "data-make": kind, onclick: make }, label);
  const status = html("div", { class: "kit-status stack", role: "status" });

  async function make() {
    const stop = new AbortController();
    const stage = html("span", { class: "soft" }, "waiting");
    const bar = html("progress", { "aria-label": "Making the kit" });
    status.replaceChildren(bar, html("div", { class: "row" }, stage, html("button", { class: "button quiet", onclick: () => stop.abort() }, "Stop")));
    button.disabled = true;
    try {
      /** @type {Made} */
      const made = await runJob(`/api/games/${game}/kit/${kind}?printer=${encodeURIComponent(printer.name)}`, {}, (job) => {
        stage.textContent = job.stage || "waiting";
        if (job.total > 0) bar.value = job.done / job.total;
        else bar.removeAttribute("value");
      }, stop.signal);
      status.replaceChildren(...offer(made));
      await onMade?.();
    } catch (error) {
      status.replaceChildren(stop.signal.aborted ? "Stopped." : html("p", { class: "kit-problem" }, messageOf(error)));
    }
    button.disabled = false;
  }

  /** @param {Made} made */
  function offer({ absent, set, failed }) {
    const link = html("a", { href: `/games/${game}/kit/download/${kind}`, download: true }, `Download ${game}-${kind}.zip`);
    return [
      html("p", {}, link, ". Unzip it and open index.html.", set && ` The slicer estimates ${set} for the set.`),
      ...(absent ? [html("p", { class: "soft" }, "It has no G-code. ", absent)] : []),
      ...failed.map(({ name, detail }) => html("p", { class: "kit-problem" }, `The check ${name} failed: ${detail}`)),
    ];
  }

  return html("div", { class: "stack" }, html("div", {}, button), status);
}
