// An invitation. Opening it only reads: the seat is taken by pressing the button.

import { RequestError, messageOf, request } from "/static/api.js";
import { find } from "/static/dom.js";
import { failure, sending } from "/static/form.js";
import { insist } from "./outbox.js";
import { isAccepting, keepPlayerName, keepTicket, keysInAddress, keysTo, markAccepting, playerName, seatPath } from "./tickets.js";
import { PATIENCE, untilLeft } from "./waiting.js";

/** @import { State } from "./live.js" */

const form = find("#join", HTMLFormElement);
const name = find("#name", HTMLInputElement);
const problem = find("#problem", HTMLElement);
const trouble = find("#trouble", HTMLElement);
const id = form.dataset.id ?? "";
const [token] = keysInAddress();

/** This tab's own secret. It outlasts a reload, so a lost answer does not lose the seat. */
function nonce() {
  if (!history.state) history.replaceState(crypto.getRandomValues(new Uint32Array(8)).join("-"), "");
  return history.state;
}

/** @param {string} guest */
async function takeSeat(guest) {
  const hosting = keysTo(id).length > 0;
  if (hosting) markAccepting(id);
  else if (guest) keepPlayerName(guest);
  try {
    const onSilence = () => (problem.textContent = "The server cannot be reached. Still trying…");
    const ticket = await insist(`/api/tables/${id}/accept`, { token, body: { name: guest, nonce: nonce() } }, onSilence);
    keepTicket(ticket);
    location.replace(seatPath(ticket));
  } finally {
    if (hosting) markAccepting(null);
  }
  await untilLeft();
}

async function accept() {
  problem.textContent = "";
  try {
    await sending(form, find("#accept", HTMLElement), "Taking the seat…", () => takeSeat(name.value));
  } catch (error) {
    problem.textContent = messageOf(error);
    if (error instanceof RequestError && error.status === 409) find("#offer", HTMLElement).hidden = true;
  }
}

/** @param {State} table */
async function show(table) {
  const host = table.players[table.host_seat].name, held = keysTo(id).length > 0;
  find("#inviter", HTMLElement).textContent = host;
  if (table.cancelled) {
    find("h1", HTMLElement).textContent = `${host} has cancelled this invitation`;
    problem.textContent = "The seat cannot be taken. Ask for a new link.";
  } else if (table.waiting) {
    if (!held && playerName() !== host) name.value ||= playerName();
    find("#hosting", HTMLElement).hidden = !held;
    find("#offer", HTMLElement).hidden = false;
  } else if (held && !isAccepting(id)) {
    location.replace(seatPath({ id, keys: [] }));
  } else {
    const guest = table.players[table.host_seat === 0 ? 1 : 0].name;
    find("#taken p", HTMLElement).textContent = `${guest} has taken the seat. If that is you, open your seat link, which is under Links at the table.`;
    find("#taken", HTMLElement).hidden = false;
    if (history.state) await accept();
  }
}

async function load() {
  if (!token) {
    problem.textContent = "This invitation was cut short. Ask for the whole link, with the part after #.";
    return;
  }
  try {
    const table = await request("GET", `/api/tables/${id}`, { token, timeout: PATIENCE });
    trouble.replaceChildren();
    await show(table);
  } catch (error) {
    trouble.replaceChildren(failure("The invitation could not be opened.", error, load));
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void accept();
});
addEventListener("hashchange", () => location.reload());
void load();
