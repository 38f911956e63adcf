// The steps from a ladder to a released kit.

import { messageOf } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { ask, sending } from "/static/form.js";
import { kitButton, nextPlate } from "./download.js";

/**
 * What the server says of one game on one printer.
 *
 * @typedef {object} Bench
 * @property {{name: string, title: string, setup: string}} printer
 * @property {Plan} plan
 * @property {Record<string, string>} titles Of the parts, by name.
 * @property {Standing} standing
 * @property {[number, number]} range The least and the greatest clearance.
 * @property {string} seen Goes back with a finding, which is refused if the standing has changed.
 * @property {Record<Kind, string>} kit_ids Of the kits for this printer, clearance and rules.
 * @property {boolean} own_code Whether the profile's start and end code are the maker's.
 */

/**
 * @typedef {object} Plan
 * @property {string} instructions
 * @property {{mark: string, clearance_mm: number}[]} rungs
 * @property {{name: string, ask: string, parts: string[] | null}[]} questions
 * @property {string[]} ladder
 */

/**
 * @typedef {object} Standing
 * @property {"ladder" | "coupons" | "failed" | "passed" | "void"} stage
 * @property {number} clearance_mm
 * @property {string} summary
 * @property {boolean} [set_aside] An earlier calibration does not count, and the summary says why.
 * @property {{ask: string, remedy: string}[]} [failures]
 * @property {{rung?: string, answers?: Record<string, boolean>}} [record]
 */

/** @typedef {{rung?: string, clearance_mm?: number, answers?: Record<string, boolean>}} Finding */

/**
 * @typedef {object} Page
 * @property {string} game
 * @property {URLSearchParams} query Names the printer and the rules.
 * @property {string} rules A preset, or empty for the standard rules.
 * @property {{name: string, help: string}[]} editions
 * @property {(name: string) => Promise<void>} chooseRules
 * @property {(finding: Finding) => Promise<void>} save
 * @property {(watcher: (kits: Kit[]) => void) => void} watchKits
 * @property {() => Promise<void>} reloadKits
 */

/** @typedef {Bench & Page} Context */
/** @import { Kind, Kit } from "./download.js" */
/** @import { Child } from "/static/dom.js" */

/**
 * @param {Bench} bench
 * @param {Kit[]} kits
 */
export function nextStep({ standing, kit_ids: ids }, kits) {
  const release = standing.stage === "passed" && kits.find(({ id, withdrawn }) => id === ids.release && !withdrawn);
  if (release) return nextPlate(release) ? `Next: print plate ${nextPlate(release)} of ${release.plates.length}` : "Every plate is printed";
  return {
    ladder: "Next: print the ladder", coupons: "Next: try the coupons", failed: "Next: see what to change",
    void: "Next: try the new coupons", passed: "Next: print the game",
  }[standing.stage];
}

/** @param {Context} context */
export function ladderStep(context) {
  const { plan, standing } = context;
  const current = standing.stage === "ladder";
  const rungs = [
    ...plan.rungs.map(({ mark }) => choice("rung", mark, mark, mark === standing.record?.rung)),
    choice("rung", "none", "None fits", false),
  ];
  const trial = html("div", { class: "kit-question" },
    pictures(context, plan.ladder),
    html("div", { class: "stack" },
      kitButton(context, "coupons", "Make the ladder's plate", ["ladder"]),
      html("p", {}, "Print it. ", plan.instructions),
      form(context, "Save the rung", (data) => ({ rung: String(data.get("rung")) }),
        html("fieldset", {}, html("legend", {}, "Which rung fits?"), html("div", { class: "row" }, rungs)))));
  return step("ladder", "Print the ladder, to find your clearance", current, current ? "" : `${standing.clearance_mm.toFixed(2)} mm`,
    current && standing.set_aside && html("p", { class: "kit-problem" }, standing.summary),
    current ? trial : html("details", {}, html("summary", {}, "Choose again, and start the coupons over"), trial));
}

/** @param {Context} context */
export function couponStep(context) {
  const { plan, standing } = context;
  const title = "Try the coupons";
  if (standing.stage === "ladder") {
    return step("coupons", title, false, "", html("p", { class: "soft" }, "A coupon is a small test print of one joint. Once a rung is saved, the coupons are made at that clearance."));
  }
  const passed = standing.stage === "passed";
  const given = standing.stage === "void" ? {} : standing.record?.answers ?? {};
  const questions = plan.questions.map(({ name, ask: question, parts }) => html("div", { class: "kit-question" },
    pictures(context, parts ?? []),
    html("fieldset", {}, html("legend", {}, question),
      html("div", { class: "row" }, choice(name, "yes", "Yes", given[name] === true), choice(name, "no", "No", given[name] === false)))));
  /** @param {FormData} data */
  const answers = (data) => ({ answers: Object.fromEntries(plan.questions.map(({ name }) => [name, data.get(name) === "yes"])) });
  const questionnaire = form(context, "Save the answers", answers, html("p", { class: "soft" }, "Answer only from real prints."), ...questions);
  return step("coupons", title, !passed, passed ? "Passed" : "",
    html("p", { id: "standing", class: standing.stage === "failed" || standing.stage === "void" ? "kit-problem" : null }, standing.summary),
    standing.failures && html("ul", { id: "remedies" }, standing.failures.map(({ ask: question, remedy }) =>
      html("li", {}, html("span", { class: "soft" }, question, " ", html("b", {}, "No.")), html("br"), remedy))),
    (standing.stage === "failed" || !passed && plan.rungs.length === 0) && clearanceForm(context),
    !passed && kitButton(context, "coupons", "Make the coupons' plate", ["coupon", "piece"]),
    passed ? html("details", {}, html("summary", {}, "Answer again"), questionnaire) : questionnaire);
}

/** @param {Context} context */
export function kitStep(context) {
  const passed = context.standing.stage === "passed";
  return step("kit", "Print the game", passed, "",
    html("p", {}, `Every part at ${context.standing.clearance_mm.toFixed(2)} mm, on whole plates, with sources, the rulebook and the reports. `,
      "The first one takes a few minutes. ",
      passed ? "A release has no draft mark, and may be shared." : "Until the coupons pass it is a draft, to be kept private."),
    context.editions.length > 0 && editionMenu(context),
    passed && kitButton(context, "release", "Make the release", ["piece"]),
    kitButton(context, "draft", "Make a draft", passed ? [] : ["piece"]));
}

/** @param {Context} context */
function editionMenu({ editions, rules, chooseRules }) {
  /** @type {HTMLSelectElement} */
  const select = html("select", { id: "edition", onchange: () => chooseRules(select.value) },
    html("option", { value: "" }, "standard"), editions.map(({ name }) => html("option", { selected: name === rules }, name)));
  return html("label", { class: "row" }, "Rules, for the rulebook and reports", select);
}

/** @param {Context} context */
function clearanceForm(context) {
  const [min, max] = context.range;
  return form(context, "Change the clearance", (data) => ({ clearance_mm: Number(data.get("clearance")) }),
    html("label", { class: "row" }, "Clearance, in mm",
      html("input", { type: "number", name: "clearance", min, max, step: 0.01, value: context.standing.clearance_mm, required: true })));
}

/**
 * @param {string} name
 * @param {string} title
 * @param {boolean} current
 * @param {string} result What the step came to, once it is done.
 * @param {...Child} content
 */
export function step(name, title, current, result, ...content) {
  return html("li", { id: `step-${name}`, class: "panel stack", "aria-current": current && "step" },
    html("h3", { tabindex: -1 }, title, result && html("span", { class: "kit-result" }, result)), ...content);
}

/**
 * @param {Context} context
 * @param {string} action
 * @param {(data: FormData) => Finding} read
 * @param {...Child} fields
 */
function form(context, action, read, ...fields) {
  const button = html("button", { class: "button" }, action);
  const problem = html("p", { class: "kit-problem", role: "alert" });
  const element = html("form", { class: "stack" }, ...fields, html("div", {}, button), problem);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const finding = read(new FormData(element));
    if (!await agreed(context.standing, finding)) return;
    problem.textContent = "";
    await sending(find("#kit", HTMLElement), button, "Saving…", () => context.save(finding)).catch((error) => (problem.textContent = messageOf(error)));
  });
  return element;
}

/**
 * Asks before a finding does away with a pass, which took real prints to earn.
 *
 * @param {Standing} standing
 * @param {Finding} finding
 */
async function agreed({ stage, clearance_mm: clearance }, { answers }) {
  if (stage !== "passed" || answers && Object.values(answers).every(Boolean)) return true;
  return ask("Give up the pass?", `The coupons passed at ${clearance.toFixed(2)} mm. A release made with that pass is withdrawn, and another will need a new one.`, "Give it up");
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string} label
 * @param {boolean} checked
 */
function choice(name, value, label, checked) {
  return html("label", { class: "kit-choice" }, html("input", { type: "radio", name, value, checked, required: true }), label);
}

/**
 * @param {Context} context
 * @param {string[]} parts
 */
function pictures({ game, standing, titles }, parts) {
  const folder = `/api/games/${game}/print/${standing.clearance_mm.toFixed(2)}/pictures/part`;
  return html("div", { class: "kit-pictures" }, parts.map((part) => html("figure", {},
    html("img", { src: `${folder}/${part}`, alt: "", width: 360, height: 270 }),
    html("figcaption", {}, titles[part]))));
}
