// Trades the owner's token for a cookie.

import { messageOf, request } from "./api.js";
import { find } from "./dom.js";

/** @param {string} token */
async function unlock(token) {
  try {
    await request("POST", "/api/owner", { token: token.trim() });
    location.replace("/");
  } catch (error) {
    find("#problem", HTMLElement).textContent = messageOf(error);
  }
}

find("#owner", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  unlock(find("#token", HTMLInputElement).value);
});

if (location.hash) {
  const token = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  unlock(token);
}
