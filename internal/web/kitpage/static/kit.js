// Fills #kit on the Print page: calibration and the kit for the owner, and the
// released part files for a visitor.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { ask, failure, sending } from "/static/form.js";
import { recall, remember } from "/static/storage.js";
import { couponStep, kitStep, ladderStep } from "./steps.js";

/** @import { Bench, Finding } from "./steps.js" */

/**
 * @typedef {object} Overview
 * @property {boolean} owner
 * @property {number} [released_mm] The clearance of the released kit, if there is one.
 * @property {string[]} [printers]
 * @property {string} [folder] Where printer profiles are kept.
 */

const root = find("#kit", HTMLElement);
const game = location.pathname.split("/")[2];
const linkedClearance = new URLSearchParams(location.search).has("clearance");
const steps = html("ol", { class: "kit-steps" });
const release = html("div");
/** Counts the loads, so that a slow answer about an earlier printer is dropped. */
let loads = 0;

/**
 * Moves the page's own control, so that its parts and files are this printer's.
 *
 * @param {number} clearance
 */
function showClearance(clearance) {
  const control = find("#clearance", HTMLInputElement);
  if (linkedClearance || control.valueAsNumber === clearance) return;
  control.valueAsNumber = clearance;
  control.dispatchEvent(new Event("change"));
}

/** @param {Overview} overview */
function showRelease({ owner, released_mm: clearance }) {
  if (clearance === undefined) {
    release.replaceChildren(owner ? "" : html("p", { class: "panel" },
      "The files to print appear here once this server's owner has printed the coupons and released a kit."));
    return;
  }
  const problem = html("p", { class: "kit-problem", role: "alert" });
  const withdrawal = html("button", { class: "button quiet", onclick: withdraw }, "Withdraw the release");

  async function withdraw() {
    if (!await ask("Withdraw the release?", "Its zip is deleted, and visitors can no longer download the parts. Your calibration is kept.", "Withdraw")) return;
    try {
      showRelease(await sending(root, withdrawal, "Withdrawing…", () => request("DELETE", `/api/games/${game}/kit/release`)));
    } catch (error) {
      problem.textContent = `The release may still stand. ${messageOf(error)}`;
    }
  }

  release.replaceChildren(html("div", { class: "panel", id: "released" },
    html("h3", {}, "Released parts"),
    html("p", {}, `This server's owner attests that the coupons passed at a clearance of ${clearance.toFixed(2)} mm. `,
      owner ? "Anyone who can open this page can download the parts, their sources and the rulebook."
        : "Your printer may differ, so try the coupons first."),
    html("div", { class: "row" },
      html("a", { class: owner ? "button" : "button primary", href: `/games/${game}/kit/parts.zip`, download: true }, "Download the parts"),
      owner && withdrawal),
    problem));
}

async function loadRelease() {
  try {
    showRelease(await request("GET", `/api/games/${game}/kit`));
  } catch (error) {
    release.replaceChildren(failure("The release could not be looked up.", error, loadRelease));
  }
}

/**
 * @param {string} printer
 * @param {HTMLElement} setup Describes the printer.
 */
async function loadPrinter(printer, setup) {
  const url = `/api/games/${game}/calibration?printer=${encodeURIComponent(printer)}`;
  const load = ++loads;

  /** @param {Bench} bench */
  function show(bench) {
    if (load !== loads) return;
    const context = {
      ...bench,
      game,
      /** @param {Finding} finding */
      async save(finding) {
        show(await request("POST", url, { body: finding }));
        find("[aria-current] h3", HTMLElement, steps).focus();
      },
      released: loadRelease,
    };
    if (bench.standing.stage !== "ladder") showClearance(bench.standing.clearance_mm);
    setup.textContent = `${bench.printer.title}: ${bench.printer.setup}.`;
    steps.replaceChildren(...(bench.plan.rungs.length > 0 ? [ladderStep(context)] : []), couponStep(context), kitStep(context));
  }

  setup.textContent = "Loading…";
  steps.replaceChildren();
  try {
    show(await request("GET", url));
  } catch (error) {
    if (load !== loads) return;
    setup.textContent = "";
    steps.replaceChildren(html("li", {}, failure("The calibration could not be loaded.", error, () => loadPrinter(printer, setup))));
  }
}

/** @param {Overview} overview */
function workshop({ printers = [], folder = "" }) {
  const remembered = recall("printer");
  const setup = html("span", { class: "soft", role: "status" });
  const choice = html("select", { id: "printer" }, printers.map((name) => html("option", { selected: name === remembered }, name)));
  choice.addEventListener("change", () => {
    remember("printer", choice.value);
    void loadPrinter(choice.value, setup);
  });
  void loadPrinter(choice.value, setup);
  return [
    html("div", { class: "row" }, html("label", { for: "printer" }, "Printer"), choice, setup),
    html("details", { class: "soft" }, html("summary", {}, "Another printer?"),
      html("p", {}, "Export its profile from PrusaSlicer (File, Export, Export Config) or OrcaSlicer (Export Preset Bundle), put the file in ",
        html("code", {}, folder), " and reload this page. G-code is only ever made for the printer chosen here.")),
    steps,
  ];
}

async function loadOverview() {
  try {
    /** @type {Overview} */
    const overview = await request("GET", `/api/games/${game}/kit`);
    root.replaceChildren(html("h2", {}, overview.owner ? "From coupon to kit" : "Print it"), ...(overview.owner ? workshop(overview) : []), release);
    showRelease(overview);
  } catch (error) {
    root.replaceChildren(failure("The kit could not be looked up.", error, loadOverview));
  }
}

root.classList.add("stack");
await loadOverview();
