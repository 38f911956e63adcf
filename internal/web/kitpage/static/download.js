// Kits: the button that has the server make one, its plates and zip, and the list of all that were made.

import { messageOf, request } from "/static/api.js";
import { html } from "/static/dom.js";
import { ask, sending } from "/static/form.js";
import { JobPanel } from "/static/job.js";
import { swatch } from "/static/print/parts.js";
import { recall, remember } from "/static/storage.js";

/** @import { Context } from "./steps.js" */
/** @import { Change, Colour } from "/static/print/parts.js" */
/** @typedef {"coupons" | "draft" | "release"} Kind */

/**
 * @typedef {object} Plate
 * @property {string} role
 * @property {string} contents
 * @property {string} [takes]
 * @property {Colour} colour
 * @property {Change} [filament_change]
 * @property {string} path
 * @property {string} [bambu_project]
 * @property {string} [gcode]
 * @property {string} [thumbnail]
 */

/**
 * @typedef {object} Kit
 * @property {string} id Names all that it was made from.
 * @property {Kind} kind
 * @property {string} file
 * @property {string} made
 * @property {string} printer
 * @property {string} setup
 * @property {number} clearance_mm
 * @property {string} [preset]
 * @property {string} [set]
 * @property {string} absent
 * @property {string} [too_large]
 * @property {{name: string, detail: string}[]} failed
 * @property {Plate[]} plates
 * @property {boolean} [older]
 * @property {boolean} [withdrawn]
 */

/**
 * Offers the kit for just what the page shows, or a button to make it.
 *
 * @param {Context} context
 * @param {Kind} kind
 * @param {string} label
 * @param {string[]} roles Whose plates to show.
 */
export function kitButton(context, kind, label, roles) {
  const { game, standing } = context;
  const id = context.kit_ids[kind];
  const button = html("button", { "data-make": kind, onclick: make });
  const form = html("div", {}, button);
  const other = html("p", { class: "soft kit-status", role: "status" });
  const offer = html("div", { class: "kit-status stack", role: "status" });
  const panel = new JobPanel({
    topic: `kit/${game}/${kind}`, form,
    onFollow({ input }) {
      other.textContent = input.id === id ? "" : `Another kit is being made first: for ${input.title}, at ${input.clearance_mm.toFixed(2)} mm.`;
    },
    async onEnd(job) {
      other.textContent = "";
      if (job) await context.reloadKits();
      if (job && element.isConnected) void panel.resume();
    },
  });
  const element = html("div", { class: "stack" }, offer, form, panel.element, other);
  context.watchKits((kits) => {
    const kit = kits.find((one) => one.id === id && !one.withdrawn);
    button.textContent = kit ? `${label} again` : label;
    button.className = kit ? "button quiet" : kind === "draft" ? "button" : "button primary";
    offer.replaceChildren(...(kit ? contents(game, kit, roles) : []));
  });
  void panel.resume();

  function make() {
    void panel.start(`/api/games/${game}/kit/${kind}?${context.query}&clearance=${standing.clearance_mm}`, {});
  }

  return element;
}

/**
 * @param {string} game
 * @param {Kit} kit
 * @param {string[]} roles
 */
function contents(game, kit, roles) {
  const base = `/games/${game}/kits/${kit.id}`;
  return [
    ...(kit.too_large ? [html("p", { class: "kit-problem" }, kit.too_large)] : []),
    ...kit.failed.map(({ name, detail }) => html("p", { class: "kit-problem" }, `The check ${name} failed: ${detail}`)),
    html("ul", { class: "kit-plates" }, kit.plates.map((plate, i) => roles.includes(plate.role) && plateCard(base, kit, plate, i + 1))),
    ...(kit.absent ? [html("p", { class: "soft" }, "There is no G-code. ", kit.absent)] : []),
    html("p", {}, html("a", { href: base, download: true }, `Download ${kit.file}`),
      `, made for ${kit.printer} at ${kit.clearance_mm.toFixed(2)} mm. Unzip it and open index.html.`, kit.set && ` The slicer estimates ${kit.set} for the set.`),
  ];
}

/**
 * Names this browser's note that a plate has been printed, since a set takes days.
 *
 * @type {(kit: Kit, plate: Plate) => string}
 */
const tick = (kit, plate) => `printed.${kit.id}.${plate.path}`;

/**
 * Returns the number of the first plate of the game that is not ticked off, or 0.
 *
 * @param {Kit} kit
 */
export const nextPlate = (kit) => kit.plates.findIndex((plate) => plate.role === "piece" && !recall(tick(kit, plate))) + 1;

/**
 * @param {string} base
 * @param {Kit} kit
 * @param {Plate} plate
 * @param {number} number
 */
function plateCard(base, kit, plate, number) {
  /** @type {HTMLInputElement} */
  const printed = html("input", {
    type: "checkbox", checked: Boolean(recall(tick(kit, plate))), "aria-label": `Printed, plate ${number}`,
    onchange: () => remember(tick(kit, plate), printed.checked),
  });
  /** @type {(path: string | undefined, label: string, style?: string) => HTMLElement | null} */
  const link = (path, label, style = "button") =>
    path ? html("a", { class: style, href: `${base}/${path}`, download: true, "aria-label": `${label}, plate ${number}` }, label) : null;
  const change = plate.filament_change;
  return html("li", {},
    plate.thumbnail && html("img", { src: `${base}/${plate.thumbnail}`, alt: "", width: 400, height: 300 }),
    html("div", {},
      html("p", { class: "kit-plate-title" },
        html("span", {}, html("b", {}, `Plate ${number}`), plate.takes && ` · ${plate.takes}`),
        kit.kind !== "coupons" && html("label", { class: "soft" }, printed, "Printed")),
      html("p", { class: "soft" }, plate.contents),
      plate.role === "piece" && html("p", { class: "soft" }, swatch(plate.colour),
        change && html("span", {}, ", then ", swatch(change.colour), ` when the printer stops at ${change.height_mm} mm`)),
      html("div", { class: "print-files" },
        link(plate.gcode, "G-code", "button primary"), link(plate.path, "PrusaSlicer 3MF"), link(plate.bambu_project, "Bambu or Orca 3MF"))));
}

const KINDS = { coupons: "Ladder and coupons", draft: "Draft", release: "Release" };

/**
 * Lists every kit that the server keeps.
 *
 * @param {string} game
 * @param {Kit[]} kits
 * @param {(overview: any) => void} onChange
 */
export function shelf(game, kits, onChange) {
  const problem = html("p", { class: "kit-problem", role: "alert" });
  const list = html("ul", { class: "kit-shelf" }, kits.map((kit) => {
    /** @type {HTMLElement} */
    const button = html("button", { class: "button quiet", "aria-label": `Delete ${kit.file}`, onclick: () => remove(kit, button) }, "Delete");
    const facts = [
      `${kit.printer} (${kit.setup})`, kit.preset && `${kit.preset} rules`,
      new Date(kit.made).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
      kit.older && "made by another version of Foxfire", kit.failed.length > 0 && "failed a check",
    ];
    const title = `${KINDS[kit.kind]} at ${kit.clearance_mm.toFixed(2)} mm`;
    return html("li", {},
      html("div", {},
        kit.withdrawn ? html("span", {}, title, html("span", { class: "kit-problem" }, ": withdrawn, since its pass no longer stands"))
          : html("a", { href: `/games/${game}/kits/${kit.id}`, download: true }, title),
        html("p", { class: "soft" }, facts.filter(Boolean).join(" · "))),
      button);
  }));

  /** @type {(kit: Kit, button: HTMLElement) => Promise<void>} */
  async function remove(kit, button) {
    const detail = `${kit.file} is removed from this server${kit.kind === "release" ? ", for visitors too" : ""}. Your calibration is kept.`;
    if (!await ask("Delete this kit?", detail, "Delete")) return;
    try {
      onChange(await sending(list, button, "Deleting…", () => request("DELETE", `/api/games/${game}/kits/${kit.id}`)));
    } catch (error) {
      problem.textContent = `The kit may still be there. ${messageOf(error)}`;
    }
  }

  return html("div", { class: "panel stack", id: "kits" }, html("h3", {}, "Kits made here"), list, problem);
}
