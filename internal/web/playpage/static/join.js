// An invitation. Opening it only reads: the seat is taken by pressing the button.

import { RequestError, messageOf, request } from "/static/api.js";
import { find } from "/static/dom.js";
import { PATIENCE, holdPage } from "./busy.js";
import { insist } from "./outbox.js";
import { isAccepting, keepPlayerName, keepTicket, keysInAddress, keysTo, markAccepting, playerName, seatPath } from "./tickets.js";

/** @import { State } from "./live.js" */

const form = find("#join", HTMLFormElement);
const name = find("#name", HTMLInputElement);
const problem = find("#problem", HTMLElement);
const retry = find("#retry", HTMLElement);
const id = form.dataset.id ?? "";
const [token] = keysInAddress();

/** This tab's own secret. It outlasts a reload, so a lost answer does not lose the seat. */
function nonce() {
  if (!history.state) history.replaceState(crypto.getRandomValues(new Uint32Array(8)).join("-"), "");
  return history.state;
}

async function accept() {
  const hosting = keysTo(id).length > 0, body = { name: name.value, nonce: nonce() };
  const release = holdPage(find("#accept", HTMLButtonElement), "Taking the seat…");
  problem.textContent = "";
  if (hosting) markAccepting(id);
  else if (name.value) keepPlayerName(name.value);
  try {
    const ticket = await insist(`/api/tables/${id}/accept`, { token, body }, () => (problem.textContent = "The server cannot be reached. Still trying…"));
    keepTicket(ticket);
    location.replace(seatPath(ticket));
  } catch (error) {
    release();
    problem.textContent = messageOf(error);
    if (error instanceof RequestError && error.status === 409) find("#offer", HTMLElement).hidden = true;
  } finally {
    if (hosting) markAccepting(null);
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
  retry.hidden = true;
  problem.textContent = token ? "" : "This invitation was cut short. Ask for the whole link, with the part after #.";
  if (!token) return;
  try {
    await show(await request("GET", `/api/tables/${id}`, { token, timeout: PATIENCE }));
  } catch (error) {
    problem.textContent = messageOf(error);
    retry.hidden = error instanceof RequestError && [403, 404].includes(error.status);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  void accept();
});
retry.addEventListener("click", load);
addEventListener("hashchange", () => location.reload());
void load();
