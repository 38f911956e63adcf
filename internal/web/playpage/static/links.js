// Links to share, each with a copy button, and a QR code if another device could follow it.

import { request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { seatPath } from "./tickets.js";

/** @import { Ticket } from "./tickets.js" */

const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** The owner may be on loopback, where nobody else can follow. */
const origin = (onLoopback && find("#page", HTMLElement).dataset.origin) || location.origin;

export const linksAreLocal = onLoopback && origin === location.origin;

export function localWarning() {
  return html("p", { class: "local" }, html("strong", {}, "For now, links open only on this computer."),
    " To reach another device, stop Foxfire and start it with ", html("code", {}, "--lan"), ". This table will still be here.");
}

/**
 * @param {string} label
 * @param {string} path
 */
export function linkField(label, path) {
  const input = html("input", { type: "text", readonly: true, value: origin + path, "aria-label": label });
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
  request("POST", "/api/qr", { body: { link: origin + path } }).then((code) => (image.src = code.image), () => image.remove());
  return image;
}

/**
 * @param {Ticket} ticket
 * @param {number} finished How many of the table's games are over.
 */
export function showLinks(ticket, finished) {
  const dialog = find("#links", HTMLDialogElement);
  /** @type {(title: string, note: string, path: string) => HTMLElement} */
  const section = (title, note, path) => html("section", {},
    html("h3", {}, title), html("p", { class: "soft" }, note), linkField(title, path),
    !linksAreLocal && html("details", {}, html("summary", {}, "QR code"), qrCode(title, path)));
  const sections = [section("For spectators", "Shows only what is public. The secrets come out when the game ends.", `/watch/${ticket.id}`)];
  if (linksAreLocal) sections.unshift(localWarning());
  if (ticket.keys.length) {
    sections.push(section("Your seat link", "Carries on this game on another device. Keep it private: whoever has it plays as you.", seatPath(ticket)));
  }
  if (finished > 0) {
    const records = Array.from({ length: finished }, (_, i) => html("a", { href: `/api/tables/${ticket.id}/records/${i + 1}`, download: true }, `Game ${i + 1}`));
    sections.push(html("section", {}, html("h3", {}, "Records"), html("p", { class: "row" }, records)));
  }
  find(".stack", HTMLElement, dialog).replaceChildren(...sections);
  dialog.showModal();
}
