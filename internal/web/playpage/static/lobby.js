// The card of a table that is waiting for its guest.

import { messageOf } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { present } from "./cards.js";
import { linkField, linksAreLocal, localWarning, origin, qrCode } from "./links.js";
import { insist } from "./outbox.js";

/** @import { State } from "./live.js" */
/** @import { Seats } from "./seats.js" */

const card = find("#lobby", HTMLElement);

/**
 * @param {State} state
 * @param {Seats} seats
 * @param {() => void} onCancel
 */
export function showLobby(state, { id, host }, onCancel) {
  if (!state.waiting) {
    card.hidden = true;
  } else if (state.cancelled) {
    present(card, "cancelled", "The invitation is cancelled", () => [
      html("p", { class: "soft" }, "Nobody can take the seat now."),
      html("p", {}, html("a", { class: "button primary", href: find("#again", HTMLAnchorElement).href }, "New game")),
    ]);
  } else if (!host) {
    present(card, "watch", "The game has not begun", () => [html("p", { class: "soft" }, "It starts here when the guest accepts.")]);
  } else {
    present(card, `invite ${origin()}`, "Invite your friend", () => {
      const links = html("div", { class: "stack" });
      void drawInvitation(links, id, host);
      const how = linksAreLocal() ? "Until then, your friend can open this link in a private window here." : "Send this link, or let them scan the code.";
      return [
        linksAreLocal() && localWarning(),
        html("p", { class: "soft" }, how, " The game begins when they accept. The link in your address bar is your own seat: keep that one private."),
        links,
        html("p", {}, html("button", { id: "cancel", class: "button quiet", "data-act": true, onclick: onCancel }, "Cancel the invitation")),
      ];
    });
  }
}

/**
 * @param {HTMLElement} links
 * @param {string} id
 * @param {string} token
 */
async function drawInvitation(links, id, token) {
  links.replaceChildren(html("p", { class: "soft" }, "Fetching the link…"));
  try {
    const { invitation } = await insist(`/api/tables/${id}/invitation`, { token });
    const path = `/join/${id}#${invitation}`;
    links.replaceChildren(linkField("Invitation", path));
    if (!linksAreLocal()) links.append(qrCode("The invitation", path));
  } catch (error) {
    links.replaceChildren(html("p", { class: "site-problem", role: "alert" }, messageOf(error)),
      html("p", {}, html("button", { class: "button", onclick: () => drawInvitation(links, id, token) }, "Try again")));
  }
}
