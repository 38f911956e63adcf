// Plays each named game against a bot in Firefox, by mouse, from the home page to
// the result. It prints what each page came to, as JSON.
//
//     node firefox.mjs FIREFOX URL GAME...

import { mkdir } from "node:fs/promises";
import process from "node:process";
import puppeteer from "puppeteer-core";

const [executablePath, url, ...games] = process.argv.slice(2);
const PATIENCE = 180_000;
const MOST_CLICKS = 150;

/** What to press, most wanted first: the confirmation, a socket for the piece in hand, a piece or a route. */
const BUTTONS = ["[data-key=confirm]", ":has(.tile[aria-pressed=true]) .socket.open", ".tile", ".near .dock"]
  .map((button) => `#stage ${button}:enabled:not([aria-disabled=true])`);

/**
 * Runs in the page.
 *
 * @param {string[]} selectors
 */
function firstShown(selectors) {
  return selectors.flatMap((selector) => [...document.querySelectorAll(selector)]).find((element) => element.checkVisibility() && !element.closest("[inert]"));
}

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string} game
 */
async function play(page, game) {
  /** @type {string[]} */
  const errors = [];
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  await Promise.all([page.waitForNavigation(), page.click(`.game .primary[href="/games/${game}"]`)]);
  await page.waitForSelector("#start:enabled");
  await Promise.all([page.waitForNavigation(), page.click("#start")]);
  for (let clicks = 0; clicks < MOST_CLICKS; clicks++) {
    const next = await page.waitForFunction(firstShown, { polling: 50 }, ["#result", ...BUTTONS]);
    const result = await next.evaluate((element) => element.id === "result" && element.innerText);
    if (result) {
      await screenshot(page, `firefox-${game}`);
      return { table: new URL(page.url()).pathname.split("/")[2], result, errors };
    }
    // The bot's move may have redrawn the table since, and then we look again.
    await next.click().catch(async (error) => {
      if (await next.evaluate((element) => element.isConnected)) throw error;
    });
  }
  throw new Error(`${game} has not ended after ${MOST_CLICKS} clicks: ${await page.evaluate(() => document.body.innerText)}`);
}

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string} name
 */
async function screenshot(page, name) {
  const folder = process.env.FOXFIRE_SCREENSHOTS;
  if (!folder) return;
  await mkdir(folder, { recursive: true });
  await page.screenshot({ path: `${folder}/${name}.png` });
}

const browser = await puppeteer.launch({
  browser: "firefox", executablePath, timeout: PATIENCE, defaultViewport: { width: 1280, height: 800 },
  // With no names to look up, Firefox reaches nothing but the test's own server.
  extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0, "ui.prefersReducedMotion": 1 },
});
try {
  /** @type {Record<string, unknown>} */
  const played = {};
  for (const game of games) played[game] = await play(await browser.newPage(), game);
  console.log(JSON.stringify(played));
} finally {
  await browser.close();
}
