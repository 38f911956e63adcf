// Signs the owner in and out.

import { messageOf, request } from "./api.js";
import { find } from "./dom.js";
import { ask, sending } from "./form.js";

const panel = find("#owner", HTMLElement);
const problem = find("#problem", HTMLElement);
const form = panel.querySelector("form");

/**
 * @param {Element | null} button
 * @param {string} words
 * @param {Parameters<typeof request>} args
 */
async function submit(button, words, ...args) {
  problem.textContent = "";
  try {
    await sending(panel, button, words, () => request(...args));
    location.replace("/");
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

/** @param {string} link The owner's link, or only the token at its end. */
function signIn(link) {
  const token = link.slice(link.lastIndexOf("#") + 1).trim();
  return submit(form && form.querySelector("button"), "Signing in…", "POST", "/api/owner", { token });
}

function followLink() {
  const { hash } = location;
  if (!hash) return;
  history.replaceState(null, "", location.pathname);
  void signIn(hash);
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  void signIn(find("#token", HTMLInputElement).value);
});

const [one, all] = ["#sign-out", "#sign-out-all"].map((id) => panel.querySelector(id));
const WAY_BACK = "To sign in again you will need the link that the server printed when it last started.";
one?.addEventListener("click", async () => {
  if (form || await ask("Sign out?", WAY_BACK, "Sign out")) await submit(one, "Signing out…", "DELETE", "/api/owner");
});
all?.addEventListener("click", async () => {
  if (await ask("Sign out every browser?", WAY_BACK, "Sign out")) await submit(all, "Signing out…", "DELETE", "/api/owner/browsers");
});

// A link that is pasted over this page's address loads nothing.
addEventListener("hashchange", followLink);
followLink();
