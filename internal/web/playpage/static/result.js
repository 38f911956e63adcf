// The card of a finished game, with the offer of a rematch.

import { find, html } from "/static/dom.js";
import { deliberateButton, present } from "./cards.js";
import { offerWords, reasonWords, resultWords } from "./words.js";

/** @import { State } from "./live.js" */
/** @import { Seats } from "./seats.js" */
/** @typedef {(route: "rematch" | "no-rematch", doing: string) => void} Answer */

const card = find("#result", HTMLElement);
const reviewPage = find("#page", HTMLElement).dataset.review;

/**
 * @param {State} state
 * @param {Seats} seats
 * @param {Answer} answer
 */
export function showResult(state, { id, keys }, answer) {
  const { outcome, seat, players } = state;
  if (!outcome) {
    card.hidden = true;
    return;
  }
  const record = `/api/tables/${id}/records/${state.game}`;
  const review = `${reviewPage}?${new URLSearchParams({ table: id, game: String(state.game), seat: String(seat ?? "") })}`;
  present(card, String(state.game), resultWords(state, outcome), () => [
    html("p", { class: "soft" }, reasonWords(state, outcome), " ", html("span", { id: "offer", role: "status" })),
    html("div", { class: "row" },
      html("span", { id: "answers" }),
      html("a", { id: "review", class: "button", href: review }, "Review"),
      html("a", { id: "record", class: "button", href: record, download: true }, "Download record")),
  ]);

  const answers = find("#answers", HTMLElement), subject = `${state.offer} ${players.map((player) => player.wants_rematch)}`;
  if (answers.dataset.subject === subject) return;
  answers.dataset.subject = subject;
  find("#offer", HTMLElement).textContent = offerStory(state);
  if (answers.contains(document.activeElement)) find("h2", HTMLElement, card).focus();
  if (keys.length > 0) answers.replaceChildren(...drawAnswers(state, answer));
}

/** @param {State} state */
function offerStory(state) {
  const { declined_by: decliner, offer, seat, players } = state;
  const open = offerWords(state);
  if (open) return `${open}.`;
  if (decliner !== null) return `${decliner === seat ? "You" : players[decliner].name} declined the rematch.`;
  return offer > 1 ? "The offer of a rematch was withdrawn." : "";
}

/**
 * @param {State} state
 * @param {Answer} answer
 */
function drawAnswers({ seat, players, mode }, answer) {
  /** @type {(route: Parameters<Answer>[0], label: string, doing: string) => HTMLElement} */
  const button = (route, label, doing) =>
    deliberateButton({ id: route, class: route === "rematch" ? "button primary" : "button", "data-act": true }, label, () => answer(route, doing));
  if (mode !== "link" || seat === null) return [button("rematch", "Rematch", "Starting the rematch…")];
  if (players[seat].wants_rematch) return [button("no-rematch", "Withdraw offer", "Withdrawing your offer…")];
  if (!players[1 - seat].wants_rematch) return [button("rematch", "Rematch", "Offering a rematch…")];
  return [button("rematch", "Accept rematch", "Accepting the rematch…"), button("no-rematch", "Decline", "Declining the rematch…")];
}
