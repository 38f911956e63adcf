// The cards that appear above the table: the invitation, the hand-over and the result.

import { messageOf, request } from "/static/api.js";
import { find, html } from "/static/dom.js";
import { linkField, linksAreLocal, localWarning, qrCode } from "./links.js";
import { reasonWords, resultWords } from "./words.js";

/** @import { State } from "./live.js" */
/** @import { Ticket } from "./tickets.js" */

const lobby = find("#lobby", HTMLElement);
const handover = find("#handover", HTMLElement);
const result = find("#result", HTMLElement);
const reviewPage = find("#page", HTMLElement).dataset.review;

/**
 * Shows a card, unless it already shows the same subject. Focus goes to its
 * heading, never a button, so that a key still held down presses nothing.
 *
 * @param {HTMLElement} card
 * @param {string} subject
 * @param {string} heading
 * @param {() => (Node | false)[]} content
 */
function present(card, subject, heading, content) {
  if (!card.hidden && card.dataset.subject === subject) return;
  const title = html("h2", { tabindex: -1 }, heading);
  card.dataset.subject = subject;
  card.replaceChildren(title, ...content().filter((part) => part !== false));
  card.hidden = false;
  if (document.querySelector("dialog[open]")) return;
  title.focus({ preventScroll: true });
  scrollTo(0, 0);
}

export function hideCards() {
  lobby.hidden = handover.hidden = result.hidden = true;
}

/**
 * @param {State} state
 * @param {Ticket} ticket
 */
export function showLobby(state, { id, keys: [token] }) {
  if (!state.waiting) {
    lobby.hidden = true;
  } else if (state.seat === null) {
    present(lobby, "watch", "The game has not begun", () => [html("p", { class: "soft" }, "It starts here when the guest accepts.")]);
  } else {
    present(lobby, "invite", "Invite your friend", () => {
      const links = html("div", { class: "stack" });
      request("POST", `/api/tables/${id}/invitation`, { token }).then(
        ({ invitation }) => {
          const path = `/join/${id}#${invitation}`;
          links.append(linkField("Invitation", path));
          if (!linksAreLocal) links.append(qrCode("The invitation", path));
        },
        (error) => links.append(html("p", { class: "site-problem" }, `${messageOf(error)} Reload to try again.`)),
      );
      const how = linksAreLocal ? "Until then, your friend can open this link in another window here." : "Send this link, or let them scan the code.";
      return [
        linksAreLocal && localWarning(),
        html("p", { class: "soft" }, how, " The game begins when they accept. The link in your address bar is your own seat: keep that one private."),
        links,
      ];
    });
  }
}

/**
 * @param {State} state
 * @param {0 | 1} seat
 * @param {() => void} onReady
 */
export function showHandover(state, seat, onReady) {
  const [next, other] = [state.players[seat].name, state.players[seat ? 0 : 1].name];
  present(handover, `${state.game} ${seat}`, `Pass to ${next}`, () => [
    html("p", { class: "soft" }, `No secrets are showing. ${other}, look away now.`),
    html("button", { class: "button primary", onclick: onReady }, `I am ${next}: show my side`),
  ]);
}

/**
 * @param {State} state
 * @param {Ticket} ticket
 * @param {() => void} onRematch
 */
export function showResult(state, { id, keys }, onRematch) {
  const { outcome, seat, players } = state;
  if (!outcome) {
    result.hidden = true;
    return;
  }
  const record = `/api/tables/${id}/records/${state.game}`;
  const review = `${reviewPage}?${new URLSearchParams({ table: id, game: String(state.game), seat: String(seat ?? "") })}`;
  present(result, String(state.game), resultWords(state, outcome), () => [
    html("p", { class: "soft" }, reasonWords(state, outcome), " ", html("span", { id: "offer", role: "status" })),
    html("div", { class: "row" },
      keys.length > 0 && html("button", { id: "rematch", class: "button primary", onclick: onRematch }),
      reviewPage !== undefined && html("a", { id: "review", class: "button", href: review }, "Review"),
      html("a", { id: "record", class: "button", href: record, download: true }, "Download record")),
  ]);
  const [asked, invited] = seat === null ? [false, false] : [players[seat].wants_rematch, players[seat ? 0 : 1].wants_rematch];
  const offerer = players.find((player) => player.wants_rematch);
  find("#offer", HTMLElement).textContent = asked ? "You have offered a rematch." : offerer ? `${offerer.name} offers a rematch.` : "";
  const rematch = result.querySelector("button");
  if (rematch) {
    rematch.textContent = invited ? "Accept rematch" : "Rematch";
    rematch.disabled = asked;
  }
}
