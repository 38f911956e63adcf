// A button that has the server make a kit, shows its progress, and offers the zip.

import { html } from "/static/dom.js";
import { JobPanel } from "/static/job.js";

/** @import { Context } from "./steps.js" */

/** @typedef {{printer: string, clearance_mm: number, absent: string, set?: string, failed: {name: string, detail: string}[]}} Made */

/**
 * @param {Context} context
 * @param {"coupons" | "draft" | "release"} kind
 * @param {string} label
 * @param {() => Promise<void>} [onMade]
 */
export function kitButton({ game, printer }, kind, label, onMade) {
  const form = html("div", {}, html("button", { class: kind === "draft" ? "button" : "button primary", "data-make": kind, onclick: make }, label));
  const status = html("div", { class: "kit-status stack", role: "status" });
  const panel = new JobPanel({
    topic: `kit/${game}/${kind}`, form,
    onFollow: ({ input }) => status.replaceChildren(...(input.printer === printer.name ? [] : [html("p", { class: "soft" }, `This one is for another printer: ${input.printer}.`)])),
    async onEnd(job) {
      status.replaceChildren(...(job ? offer(job.result) : []));
      if (job) await onMade?.();
    },
  });
  void panel.resume();

  function make() {
    void panel.start(`/api/games/${game}/kit/${kind}?printer=${encodeURIComponent(printer.name)}`, {});
  }

  /** @param {Made} made */
  function offer({ printer: title, clearance_mm: clearance, absent, set, failed }) {
    const link = html("a", { href: `/games/${game}/kit/download/${kind}`, download: true }, `Download ${game}-${kind}.zip`);
    return [
      html("p", {}, link, `, made for ${title} at ${clearance.toFixed(2)} mm. Unzip it and open index.html.`, set && ` The slicer estimates ${set} for the set.`),
      ...(absent ? [html("p", { class: "soft" }, "It has no G-code. ", absent)] : []),
      ...failed.map(({ name, detail }) => html("p", { class: "kit-problem" }, `The check ${name} failed: ${detail}`)),
    ];
  }

  return html("div", { class: "stack" }, form, panel.element, status);
}
