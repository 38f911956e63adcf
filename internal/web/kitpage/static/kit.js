// Fills #kit on the Print page: a printer, its calibration and its kits for the
// owner, and the released part files for a visitor.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { ask, failure, sending } from "/static/form.js";
import { parameter, setParameter } from "/static/print/address.js";
import { recall, remember } from "/static/storage.js";
import { shelf } from "./download.js";
import { finder, options, vouching } from "./printers.js";
import { couponStep, kitStep, ladderStep, nextStep, step } from "./steps.js";

/** @import { Kit } from "./download.js" */
/** @import { Bench, Context } from "./steps.js" */

/**
 * @typedef {object} Overview
 * @property {boolean} owner
 * @property {number} [released_mm] The clearance of the released kit, if there is one.
 * @property {string} [released_id]
 * @property {boolean} [released_older]
 * @property {string} [released_preset]
 * @property {Kit[]} [kits]
 * @property {{name: string, help: string}[]} [editions]
 * @property {string} [last_printer] The one that was last calibrated for this game.
 */

const root = find("#kit", HTMLElement);
const slider = find("#clearance", HTMLInputElement);
const game = location.pathname.split("/")[2];
const steps = html("ol", { class: "kit-steps" });
const kept = html("div", { class: "stack" });
/** @type {Overview} */
let overview = { owner: false };
/** @type {((kits: Kit[]) => void)[]} */
let watchers = [];
/** The chosen printer's clearance, once it has one. @type {number | undefined} */
let calibrated;
/** Count the loads, so that a slow answer to an earlier one is dropped. */
let [loads, listings] = [0, 0];

/**
 * Moves the page's own control, so that its parts and files are at this
 * clearance, unless the maker has moved it to another.
 *
 * @param {number} clearance
 */
function showClearance(clearance) {
  if (parameter("clearance") !== null || slider.valueAsNumber === clearance) return;
  slider.valueAsNumber = clearance;
  slider.dispatchEvent(new Event("calibrated"));
}

function noteDifference() {
  const differs = calibrated !== undefined && Math.abs(calibrated - slider.valueAsNumber) > 1e-6;
  find("#calibrated", HTMLElement).textContent = differs ? `Your printer is calibrated at ${calibrated?.toFixed(2)} mm, and its kits are made at that.` : "";
}

function releasePanel() {
  const { owner, released_mm: clearance, released_id: id, released_older: older, released_preset: preset } = overview;
  if (clearance === undefined) {
    return owner ? "" : html("p", { class: "panel" }, "The files to print appear here once this server's owner has printed the coupons and released a kit.");
  }
  const problem = html("p", { class: "kit-problem", role: "alert" });
  const withdrawal = html("button", { class: "button quiet", onclick: withdraw }, "Withdraw the release");

  async function withdraw() {
    if (!await ask("Withdraw the release?", "Its zip is deleted, and visitors can no longer download the parts. Your calibration is kept.", "Withdraw")) return;
    try {
      showKits(await sending(root, withdrawal, "Withdrawing…", () => request("DELETE", `/api/games/${game}/kits/${id}`)));
    } catch (error) {
      problem.textContent = `The release may still stand. ${messageOf(error)}`;
    }
  }

  return html("div", { class: "panel", id: "released" },
    html("h3", {}, "Released parts"),
    html("p", {}, `This server's owner attests that the coupons passed at a clearance of ${clearance.toFixed(2)} mm. `,
      owner ? "Anyone who can open this page can download the parts, their sources and the rulebook."
        : "Your printer may differ, so try the coupons first.",
      preset && ` The rulebook is for the ${preset} rules.`),
    older && html("p", { class: "kit-problem" }, "Another version of Foxfire made this release, so its parts may differ from those shown here."),
    html("div", { class: "row" },
      html("a", { class: owner ? "button" : "button primary", href: `/games/${game}/kit/parts.zip?id=${id}`, download: true }, "Download the parts"),
      owner && withdrawal),
    problem);
}

/** @param {Overview} now */
function showKits(now) {
  overview = now;
  const { kits = [] } = now;
  kept.replaceChildren(releasePanel(), kits.length > 0 ? shelf(game, kits, showKits) : "");
  for (const watcher of watchers) watcher(kits);
}

async function reloadKits() {
  const listing = ++listings;
  try {
    const now = await request("GET", `/api/games/${game}/kit`);
    if (listing === listings) showKits(now);
  } catch (error) {
    kept.replaceChildren(failure("The kits could not be looked up.", error, reloadKits));
  }
}

/**
 * Says at the top of the page where the maker is.
 *
 * @param {string} printer
 * @param {string} words
 */
function showNext(printer, words) {
  find("#next", HTMLElement).replaceChildren(html("span", {}, printer), html("a", { class: "button primary", href: "#kit", onclick: goToStep }, words));
}

/** @param {Event} [event] */
function goToStep(event) {
  event?.preventDefault();
  const heading = steps.querySelector("[aria-current] h3");
  if (heading instanceof HTMLElement) heading.focus({ preventScroll: true });
  heading?.parentElement?.scrollIntoView({ block: event ? "start" : "nearest" });
}

/**
 * @param {string} id
 * @param {string} [notice]
 */
async function choose(id, notice) {
  remember("printer", id);
  setParameter("clearance", null);
  const menu = document.activeElement?.closest(".kit-options, .kit-vouch");
  await loadPrinter(id, notice);
  if (menu) find("#step-printer h3", HTMLElement).focus();
  else goToStep();
}

/**
 * @param {string} id
 * @param {Bench} [bench]
 * @param {HTMLElement} [problem]
 */
function printerStep(id, bench, problem) {
  const title = "Choose your printer";
  if (!bench) return step("printer", title, true, "", problem, id && options(id, choose), finder(choose));
  const another = html("details", {}, html("summary", {}, "Another printer"));
  another.addEventListener("toggle", () => another.append(finder(choose)), { once: true });
  return step("printer", title, false, bench.printer.title,
    html("p", { class: "soft" }, `${bench.printer.setup}.`), options(id, choose), bench.own_code && vouching(id, choose), another);
}

/**
 * @param {string} id
 * @param {HTMLElement} [problem]
 */
function askForPrinter(id, problem) {
  showNext("Print this game on your own printer.", "Choose your printer");
  steps.replaceChildren(printerStep(id, undefined, problem),
    step("test", "Print a small test", false, "", html("p", { class: "soft" }, "It finds how tight a fit your printer can make.")),
    step("later", "Print the game", false, "", html("p", { class: "soft" }, "It comes as a few whole plates, with the rulebook.")));
}

/**
 * @param {string} id
 * @param {string} [notice] Goes in the step that is next.
 */
async function loadPrinter(id, notice) {
  const load = ++loads;
  const rules = overview.editions?.find(({ name }) => name === parameter("rules"))?.name ?? "";
  const query = new URLSearchParams({ printer: id, ...(rules && { "set.preset": rules }) });
  const url = `/api/games/${game}/calibration?${query}`;

  /** @param {Bench} bench */
  function show(bench) {
    if (load !== loads) return;
    watchers = [];
    /** @type {Context} */
    const context = {
      ...bench, game, query, rules, editions: overview.editions ?? [], reloadKits,
      watchKits(watcher) {
        watchers.push(watcher);
        watcher(overview.kits ?? []);
      },
      async chooseRules(name) {
        setParameter("rules", name || null);
        await loadPrinter(id);
        document.getElementById("edition")?.focus();
      },
      async save(finding) {
        try {
          const saved = await request("POST", url, { body: { ...finding, seen: bench.seen } });
          setParameter("clearance", null);
          show(saved);
        } catch (error) {
          // Both mean that the calibration is no longer as shown.
          if (Object(error).status !== 409 && !(finding.rung === "none" && Object(error).status === 422)) throw error;
          setParameter("clearance", null);
          await loadPrinter(id, messageOf(error));
        }
        goToStep();
        await reloadKits();
      },
    };
    calibrated = bench.standing.stage === "ladder" ? undefined : bench.standing.clearance_mm;
    showClearance(bench.standing.clearance_mm);
    noteDifference();
    const where = bench.printer.title + (calibrated ? `, at ${calibrated.toFixed(2)} mm` : "");
    const sayNext = () => showNext(where, nextStep(bench, overview.kits ?? []));
    context.watchKits(sayNext);
    steps.onchange = sayNext; // A plate may have been ticked off.
    steps.replaceChildren(printerStep(id, bench), ...(bench.plan.rungs.length > 0 ? [ladderStep(context)] : []), couponStep(context), kitStep(context));
  }

  // Nothing of the printer before may be used meanwhile.
  [watchers, calibrated, steps.onchange] = [[], undefined, null];
  noteDifference();
  setParameter("printer", id);
  steps.style.minHeight = `${steps.offsetHeight}px`;
  steps.replaceChildren(step("printer", "Choose your printer", true, "", html("p", { class: "soft", role: "status" }, "Loading…")));
  try {
    show(await request("GET", url));
    if (notice) steps.querySelector("[aria-current] h3")?.after(html("p", { class: "kit-problem", role: "alert", id: "notice" }, notice));
  } catch (error) {
    if (load !== loads) return;
    askForPrinter(id, Object(error).status === 422
      ? html("p", { class: "kit-problem", role: "alert" }, messageOf(error))
      : failure("The calibration could not be loaded.", error, () => loadPrinter(id)));
  }
  steps.style.minHeight = "";
}

async function start() {
  try {
    showKits(await request("GET", `/api/games/${game}/kit`));
  } catch (error) {
    root.replaceChildren(failure("The kit could not be looked up.", error, start));
    return;
  }
  root.replaceChildren(html("h2", {}, "Print it"), overview.owner ? steps : "", kept);
  if (!overview.owner) {
    if (overview.released_mm !== undefined) showClearance(overview.released_mm);
    return;
  }
  const remembered = recall("printer");
  const id = parameter("printer") ?? (typeof remembered === "string" ? remembered : overview.last_printer);
  if (id) await loadPrinter(id);
  else askForPrinter("");
}

root.classList.add("stack");
slider.addEventListener("input", noteDifference);
await start();
