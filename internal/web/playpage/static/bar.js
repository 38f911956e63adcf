// The bar above the table, and the browser's tab: who is here, and whose move it is.

import { find, html } from "/static/dom.js";
import { turnWords } from "./words.js";

/** @import { State } from "./live.js" */
/** @import { Act } from "./outbox.js" */

const bar = find("#bar", HTMLElement);
const turn = find("#turn", HTMLElement);
const connection = find("#connection", HTMLElement);
const toast = find("#toast", HTMLElement);
const icon = find("link[rel=icon]", HTMLLinkElement);
const title = document.title;
let toastTimer = 0;

/** @param {State} state */
function isMyTurn({ seat, turn }) {
  return seat !== null && turn.includes(seat);
}

/**
 * Marks the browser's tab, so that a turn shows from the background.
 *
 * @param {State} state
 * @param {Act | null} sending
 */
export function markTab(state, sending) {
  const rival = state.seat === null ? null : state.players[1 - state.seat];
  const call = sending ? "" : isMyTurn(state) ? "Your move" : rival?.wants_rematch ? "Rematch?" : "";
  document.title = call ? `● ${call} · ${title}` : title;
  const picture = call ? "/static/play/turn.svg" : "/static/icon.svg";
  if (icon.getAttribute("href") !== picture) icon.href = picture;
}

/**
 * @param {State} state
 * @param {Act | null} sending
 */
export function showTurn(state, sending) {
  const words = sending?.doing ?? turnWords(state);
  if (turn.textContent !== words) turn.textContent = words;
  bar.classList.toggle("my-turn", !sending && isMyTurn(state));
  bar.classList.toggle("sending", sending !== null);
  // A move may be a secret, and stays on its way after its side is covered.
  find("#sent", HTMLElement).textContent = (state.seat !== null && sending?.detail) || "";
}

/** @param {State} state */
export function showPlayers(state) {
  const hasScore = state.game > 1 || state.outcome !== null;
  find("#players", HTMLElement).replaceChildren(...state.players.map((player, seat) => {
    const isMe = seat === state.seat, isUnnamed = isMe && state.mode === "bot" && player.name === "Player";
    const presence = state.mode === "link" && !isMe && player.name && (player.connected ? "here" : "away");
    return html("li", { class: state.turn.some((mover) => mover === seat) && "to-move" },
      html("i", { class: `seat-mark seat-${seat}`, role: "img", "aria-label": seat ? "Second seat, diamonds" : "First seat, circles" }),
      html("b", {}, isUnnamed ? "You" : player.name || "Empty seat"),
      isMe && !isUnnamed && html("small", {}, "you"),
      presence && html("small", { class: presence }, presence),
      hasScore && html("span", { class: "wins", title: "Games won at this table" }, player.wins, html("span", { class: "visually-hidden" }, " won")));
  }));
  find("#about", HTMLElement).textContent = [
    state.seat === null && state.mode !== "device" && "You are watching",
    state.guided && "A guided game",
    state.game > 1 && `Game ${state.game}`,
    state.shared > 0 && `${state.shared} shared ${state.shared === 1 ? "win" : "wins"}`,
  ].filter(Boolean).join(" · ");
}

/** @param {string} trouble "" when all is well. */
export function showConnection(trouble) {
  if (connection.textContent !== trouble) connection.textContent = trouble;
  connection.hidden = !trouble;
}

/** @param {string} message */
export function complain(message) {
  toast.textContent = message;
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hush, 8000);
}

export function hush() {
  toast.textContent = "";
  toast.hidden = true;
}
