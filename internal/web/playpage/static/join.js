// An invitation. Opening it only reads: the seat is taken by pressing the button.

import { messageOf, request } from "/static/api.js";
import { find } from "/static/dom.js";
import { keepPlayerName, keepTicket, keysInAddress, playerName, seatPath, tickets } from "./tickets.js";

/** @import { State } from "./live.js" */

const form = find("#join", HTMLFormElement);
const name = find("#name", HTMLInputElement);
const problem = find("#problem", HTMLElement);
const id = form.dataset.id;
const [token] = keysInAddress();

/** This tab's own secret. It outlasts a reload, so a lost answer does not lose the seat. */
function nonce() {
  if (!history.state) history.replaceState(crypto.getRandomValues(new Uint32Array(8)).join("-"), "");
  return history.state;
}

async function accept() {
  keepPlayerName(name.value);
  const ticket = await request("POST", `/api/tables/${id}/accept`, { token, body: { name: name.value, nonce: nonce() } });
  keepTicket(ticket);
  location.replace(seatPath(ticket));
}

async function show() {
  if (!token) throw new Error("This invitation was cut short. Ask for the whole link, with the part after #.");
  /** @type {State} */
  const table = await request("GET", `/api/tables/${id}`, { token });
  const ticket = tickets().find((other) => other.id === id);
  find("#inviter", HTMLElement).textContent = table.players[table.host_seat].name;
  if (table.waiting) {
    find("#offer", HTMLElement).hidden = false;
  } else if (ticket) {
    location.replace(seatPath(ticket));
  } else {
    const guest = table.players[table.host_seat === 0 ? 1 : 0].name;
    find("#taken p", HTMLElement).textContent = `${guest} has taken the seat. If that is you, open your seat link, which is under Links at the table.`;
    find("#taken", HTMLElement).hidden = false;
    if (history.state) await accept();
  }
}

/** @param {unknown} error */
function complain(error) {
  problem.textContent = messageOf(error);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  accept().catch(complain);
});
addEventListener("hashchange", () => location.reload());
name.value ||= playerName();
show().catch(complain);
