// A game's Play tab.

import { find } from "/static/dom.js";
import { chosenOptions, watchOptions } from "/static/options.js";
import { recall, remember } from "/static/storage.js";
import { offerLessons, startTable } from "./start.js";
import { keepPlayerName, playerName } from "./tickets.js";

const FRIEND = "friend";

const form = find("#setup", HTMLFormElement);
const start = find("#start", HTMLButtonElement);

/** @param {string} name */
function field(name) {
  return String(new FormData(form).get(name) ?? "");
}

function showMode() {
  for (const part of form.querySelectorAll("[data-modes]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-modes") !== field("mode"));
  }
  start.textContent = field("mode") === "link" ? "Make an invitation" : "Start the game";
}

form.addEventListener("change", showMode);
watchOptions(form);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  keepPlayerName(field("name"));
  remember(FRIEND, field("guest_name"));
  startTable(start, {
    game: form.dataset.game,
    set: chosenOptions(form),
    mode: field("mode"),
    rival: field("rival"),
    seat: field("seat") ? Number(field("seat")) : null,
    name: field("name"),
    guest_name: field("guest_name"),
  });
});
// Going back to this page restores its choices only after scripts have run.
addEventListener("pageshow", showMode);

find("[name=name]", HTMLInputElement).value ||= playerName();
find("[name=guest_name]", HTMLInputElement).value ||= String(recall(FRIEND) ?? "");
showMode();
start.disabled = false;
offerLessons();
