// The Print page. Its state is a clearance and a subject, both kept in the address.

import { request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { failure } from "/static/form.js";
import { parameter, setParameter } from "./address.js";
import { results, summary } from "./fit.js";
import { byRole, colourOf, downloads, partList, sizeOf } from "./parts.js";
import { Stage } from "./stage.js";

/** @import { Part } from "./parts.js" */
/** @typedef {{parts: Part[], scenes: {name: string, title: string, note: string}[]}} Listing */

/** @param {string} id */
const byId = (id) => find(`#${id}`, HTMLElement);

const { game, owner } = byId("print").dataset;
const isOwner = owner !== undefined;
const clearance = find("#clearance", HTMLInputElement);
const partMenu = find("#part", HTMLSelectElement);

let subject = parameter("show") ?? "";
/** The address of the set whose parts are listed, and of the one whose fit is shown. */
let [listed, measured] = ["", ""];

const millimetres = () => clearance.valueAsNumber.toFixed(2);
const wantedSet = () => `/api/games/${game}/print/${millimetres()}`;

/**
 * Wraps a task so that calls made while it runs become one more run, not a
 * queue of them. The server then never builds a clearance already passed over.
 *
 * @param {() => Promise<void>} task
 */
function coalesced(task) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    for (running = true; wanted; await task()) wanted = false;
    running = false;
  };
}

const refresh = coalesced(async () => {
  const base = wantedSet();
  byId("problem").replaceChildren();
  byId("progress").textContent = base === listed ? "Loading…" : `Building the parts at ${millimetres()} mm…`;
  byId("stage").ariaBusy = "true";
  try {
    /** @type {Listing} */
    const listing = await request("GET", `${base}/parts`);
    const shown = lookUp(listing);
    if (base !== listed) list(listing, base);
    const show = await stage.fetch(base, shown.subject, shown.title);
    show();
    describe(shown);
  } catch (error) {
    byId("problem").replaceChildren(failure("The parts could not be shown.", error, refresh));
  }
  byId("progress").textContent = "";
  byId("stage").ariaBusy = "false";
  measure();
});

const measure = coalesced(async () => {
  const base = wantedSet();
  if (base === measured) return;
  awaitFit();
  try {
    const report = await request("GET", `${base}/fit`);
    if (base !== wantedSet()) return;
    measured = base;
    byId("fit-brief").replaceChildren(summary(report));
    byId("fit").replaceChildren(html("p", {}, html("b", {}, summary(report), ` at ${millimetres()} mm.`)), ...results(report));
  } catch (error) {
    byId("fit-brief").textContent = "The fit could not be measured";
    byId("fit").replaceChildren(failure("The fit could not be measured.", error, measure));
  }
});

/** Takes down results that belong to another clearance. */
function awaitFit() {
  measured = "";
  byId("fit-brief").textContent = "Measuring the fit…";
  byId("fit").replaceChildren(html("progress", { "aria-label": "Measuring the fit" }));
}

/**
 * Returns what the subject names, or else the first thing there is.
 *
 * @param {Listing} listing
 */
function lookUp({ parts, scenes }) {
  const all = [
    ...scenes.map((scene) => ({ ...scene, subject: `scene/${scene.name}`, part: undefined })),
    ...parts.map((part) => ({ ...part, subject: `part/${part.name}`, part })),
  ];
  return all.find((one) => one.subject === subject) ?? all[0];
}

/** @type {(listing: Listing, base: string) => void} */
function list({ parts, scenes }, base) {
  if (!listed) {
    byId("scenes").replaceChildren(...scenes.map(({ name, title }) =>
      html("button", { class: "button", type: "button", value: `scene/${name}`, onclick: () => choose(`scene/${name}`) }, title)));
    partMenu.replaceChildren(
      html("option", { value: "", disabled: true, selected: true }, "One part…"),
      ...byRole(parts).map(({ label, members }) =>
        html("optgroup", { label }, members.map(({ name, title }) => html("option", { value: `part/${name}` }, title)))));
  }
  listed = base;
  byId("parts").replaceChildren(...partList(parts, isOwner, ({ name }) => {
    choose(`part/${name}`);
    partMenu.focus({ preventScroll: true });
    byId("print").scrollIntoView();
  }));
  if (!isOwner) return;
  byId("archives").replaceChildren(
    html("span", { class: "soft" }, "All of them, zipped, at ", html("b", { "data-clearance": true })), html("div", { class: "print-files" }, downloads()));
  showClearance();
}

/** @type {(shown: ReturnType<typeof lookUp>) => void} */
function describe({ subject, title, note, part }) {
  for (const button of byId("scenes").querySelectorAll("button")) button.ariaPressed = String(button.value === subject);
  partMenu.value = part ? subject : "";
  byId("shown-title").textContent = title;
  byId("shown").replaceChildren(html("div", {},
    note && html("p", { class: "soft" }, note),
    part && html("p", {}, `Print ${part.quantity} · `, colourOf(part), html("br"), `${sizeOf(part)} mm`),
    part && isOwner && html("div", { class: "print-files" }, downloads(part))));
  showClearance();
}

/** @param {string} chosen */
function choose(chosen) {
  subject = chosen;
  setParameter("show", subject);
  refresh();
}

/** Points every download at the control's clearance, without waiting for the parts to be built. */
function showClearance() {
  byId("clearance-value").textContent = clearance.ariaValueText = `${millimetres()} mm`;
  for (const label of document.querySelectorAll("[data-clearance]")) label.textContent = `${millimetres()} mm`;
  for (const link of document.querySelectorAll("a[data-file]")) link.setAttribute("href", `${wantedSet()}/files/${link.getAttribute("data-file")}`);
}

function rebuild() {
  showClearance();
  awaitFit();
  refresh();
}

const stage = new Stage(isOwner, refresh);
partMenu.addEventListener("change", () => choose(partMenu.value));
clearance.addEventListener("input", showClearance);
clearance.addEventListener("change", () => {
  setParameter("clearance", millimetres());
  rebuild();
});
// A calibration moves the control too, but only the maker's own choice goes in the address.
clearance.addEventListener("calibrated", rebuild);

clearance.value = parameter("clearance") ?? clearance.defaultValue; // The control keeps it in range.
rebuild();
