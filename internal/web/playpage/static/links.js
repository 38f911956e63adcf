// Links to share, each with a copy button, and a QR code if another device could follow it.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { seatPath } from "./tickets.js";

/** @import { State } from "./live.js" */
/** @import { Seats } from "./seats.js" */

const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
let publicOrigin = find("#page", HTMLElement).dataset.origin;

/** Where links lead. The owner may be on loopback, where nobody else can follow. */
export function origin() {
  return (onLoopback && publicOrigin) || location.origin;
}

export function linksAreLocal() {
  return onLoopback && origin() === location.origin;
}

/** Asks again where others reach the server, which a restart may change, and says whether it has. */
export async function refreshOrigin() {
  const before = origin();
  // If this fails the connection is lost again, and its return asks again.
  await request("GET", "/api/origin").then((answer) => (publicOrigin = answer.origin), () => {});
  if (origin() === before) return false;
  find("#links", HTMLDialogElement).close();
  return true;
}

export function localWarning() {
  return html("p", { class: "local" }, html("strong", {}, "For now, links open only on this computer."),
    " To reach another device, stop Foxfire and start it with ", html("code", {}, "--lan"), ". This table will still be here.");
}

/**
 * @param {string} label
 * @param {string} path
 */
export function linkField(label, path) {
  const input = html("input", { type: "text", readonly: true, value: origin() + path, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const button = html("button", { class: "button", "aria-live": "polite", onclick: copy }, "Copy");
  async function copy() {
    try {
      await navigator.clipboard.writeText(input.value);
      button.textContent = "Copied";
    } catch {
      // A plain http address, as on a home network, has no clipboard API.
      input.select();
      button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  }
  return html("div", { class: "link-field" }, input, button);
}

/**
 * @param {string} label
 * @param {string} path
 */
export function qrCode(label, path) {
  const image = html("img", { class: "qr", alt: `${label}, as a QR code`, width: 180, height: 180 });
  request("POST", "/api/qr", { body: { link: origin() + path } }).then(
    (code) => (image.src = code.image),
    (error) => image.replaceWith(html("p", { class: "site-problem" }, `There is no QR code. ${messageOf(error)}`)));
  return image;
}

/**
 * @param {Seats} seats
 * @param {State | null} state
 */
export function showLinks(seats, state) {
  const { id, keys } = seats, finished = state ? state.game - (state.outcome ? 0 : 1) : 0;
  const dialog = find("#links", HTMLDialogElement);
  /** @type {(title: string, note: string, path: string) => HTMLElement} */
  const section = (title, note, path) => html("section", {},
    html("h3", {}, title), html("p", { class: "soft" }, note), linkField(title, path),
    !linksAreLocal() && html("details", {}, html("summary", {}, "QR code"), qrCode(title, path)));
  const sections = [section("For spectators", "Shows only what is public. The secrets come out when the game ends.", `/watch/${id}`)];
  if (linksAreLocal()) sections.unshift(localWarning());
  if (keys.length > 1 && state?.mode === "link") {
    sections.push(...state.players.map(({ name }, seat) =>
      section(`${name}’s seat link`, `Carries on this game on ${name}’s own device.`, seatPath({ id, keys: [seats.keyOf(state, seat)] }))));
  } else if (keys.length > 0) {
    sections.push(section("Your seat link", "Carries on this game on another device. Keep it private: whoever has it plays as you.", seatPath(seats)));
  }
  if (finished > 0) {
    const records = Array.from({ length: finished }, (_, i) => html("a", { href: `/api/tables/${id}/records/${i + 1}`, download: true }, `Game ${i + 1}`));
    sections.push(html("section", {}, html("h3", {}, "Records"), html("p", { class: "row" }, records)));
  }
  find(".stack", HTMLElement, dialog).replaceChildren(...sections);
  dialog.showModal();
}
