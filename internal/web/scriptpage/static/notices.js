// Keeps the owner's page in step with the scripts on disk.

import { request } from "/static/api.js";
import { html, sleep } from "/static/dom.js";

/**
 * @typedef {object} Mistake
 * @property {string} where
 * @property {number} line
 * @property {string} text
 * @property {number[]} callers
 * @property {string[]} moves
 * @property {boolean} passed_over
 */

/** @typedef {{game: string, title: string, played: string, mistake?: Mistake}} Standing */

const played = document.body.dataset.played ?? "";
const atTable = /^\/(tables|watch)\//.test(location.pathname);
const notices = html("aside", { class: "script-notices", "aria-label": "Scripts", "aria-live": "polite" });

/** @param {Standing} script */
function isOutdated({ game, played: latest }) {
  return played.startsWith(`${game}@`) && played !== latest;
}

/** @param {Mistake} mistake */
function mistakeNotice({ where, line, text, callers, moves, passed_over }) {
  return html("div", { class: "script-mistake" },
    html("p", {}, html("strong", {}, where)),
    text !== "" && html("pre", {}, `${line} | ${text}`),
    callers.length > 0 && html("p", {}, `Called from line ${callers.join(", from line ")}.`),
    moves.length > 0 && html("details", {}, html("summary", {}, "The moves that led there, secrets included"), moves.join(", ")),
    html("p", {}, passed_over ? "Until this is mended and saved, games use the last script that worked." : "Mend this and save, and new games will use it."));
}

/** @param {Standing} script */
function changedNotice({ game, title }) {
  return html("p", { class: "site-banner" }, `${title} has changed. This table keeps the rules that it began with. `,
    html("a", { href: `/games/${game}` }, "Play the new rules"));
}

/** @param {Standing[]} scripts */
function show(scripts) {
  notices.replaceChildren(
    ...scripts.flatMap(({ mistake }) => mistake ? [mistakeNotice(mistake)] : []),
    ...scripts.filter(isOutdated).map(changedNotice));
}

document.head.append(html("link", { rel: "stylesheet", href: "/static/script/notices.css" }));
document.body.prepend(notices);
for (let shown = "", first = ""; ; await sleep(1000)) {
  /** @type {Standing[] | null} */
  const scripts = document.hidden ? null : await request("GET", "/api/scripts", { timeout: 10_000 }).catch(() => null);
  if (!scripts) continue;
  const revisions = scripts.map((script) => script.played).join();
  first ||= revisions;
  if (!atTable && (scripts.some(isOutdated) || location.pathname === "/" && revisions !== first)) {
    location.reload();
    break;
  }
  // Drawing the same again would close what the owner has opened.
  if (JSON.stringify(scripts) !== shown) show(scripts);
  shown = JSON.stringify(scripts);
}
