// Draws the fit results.

import { html } from "/static/dom.js";

/**
 * @typedef {object} Check
 * @property {string} name
 * @property {"pass" | "warn" | "fail" | "undecided"} verdict
 * @property {number} measured
 * @property {number} limit
 * @property {number} margin
 * @property {string} [unit]
 * @property {string} detail
 */

/** @typedef {{checks: Check[], notes: string[]}} Report */

/** Worst first. */
const VERDICTS = { fail: "✗ Fail", warn: "! Warning", undecided: "? Undecided", pass: "✓ Pass" };

/** @param {Report} report */
export function summary({ checks }) {
  /** @type {(verdict: string) => number} */
  const count = (verdict) => checks.filter((check) => check.verdict === verdict).length;
  if (count("fail") > 0) return html("span", { class: "fail" }, `✗ ${count("fail")} of ${checks.length} fit checks fail`);
  if (count("pass") < checks.length) return `${count("pass")} of ${checks.length} fit checks pass, and none fails`;
  return `✓ All ${checks.length} fit checks pass`;
}

/** @param {Report} report */
export function results({ checks, notes }) {
  const order = Object.keys(VERDICTS);
  const sorted = checks.toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
  return [
    ...notes.map((note) => html("pre", {}, note)),
    html("ul", { class: "print-checks" }, sorted.map((check) =>
      html("li", {},
        html("span", { class: `print-verdict ${check.verdict}` }, VERDICTS[check.verdict]),
        html("div", {}, html("b", {}, check.name.replaceAll("-", " ")), html("p", { class: "soft" }, check.detail)),
        html("div", { class: "print-figure" },
          html("span", {}, figure(check.measured, check.unit)),
          html("small", { class: "soft" }, `limit ${figure(check.limit)}, margin ${figure(check.margin)}`))))),
  ];
}

/** @type {(x: number, unit?: string) => string} */
function figure(x, unit = "") {
  const number = Number(x.toFixed(Math.abs(x) < 1 ? 3 : 2));
  if (number === 1 && unit.endsWith("s")) return "1"; // and not "1 bodies"
  return `${number} ${unit.replace("mm2", "mm²").replace("mm3", "mm³")}`.trim();
}
