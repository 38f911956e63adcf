// What the table says, on the page and to a screen reader.

/** @import { Exchange, Position, Stake } from "./view.js" */
import { counted, nameOf } from "/static/garden.js";

export const KINDS = { echo: "Echo", mimic: "Mimic", foul: "Foul" };

/** What the viewer has to do in each phase, beside whose turn it is. */
export const TASKS = { fly: "Fly a route in secret", claim: "Claim, true or not", reply: "Name the real route", over: "" };

/**
 * A history entry without its player: "claimed arch".
 *
 * @param {string} entry
 */
export function deed(entry) {
  const [verb, route] = entry.split(" ");
  if (verb === "fly") return route === "?" ? "flew in secret" : `flew ${route}`;
  return { claim: `claimed ${route}`, reply: `replied ${route}` }[verb] ?? "a foul";
}

/**
 * A finished exchange in two words or so.
 *
 * @param {Exchange} exchange
 */
export function headline({ caller, flown, claim, award }) {
  if (award?.kind === "foul") return "A foul.";
  const caught = award?.scorer !== caller;
  if (flown === claim) return caught ? "True, and believed." : "True, but doubted.";
  return caught ? "Bluff caught!" : "The bluff worked!";
}

/**
 * How a finished exchange went.
 *
 * @param {Position} position
 * @param {Exchange} exchange
 */
export function account(position, { caller, flown, claim, reply, award }) {
  if (!award) return "";
  const gain = `${nameOf(position, award.scorer)} took ${counted(award.sparks, "spark")}.`;
  if (award.kind === "foul") return gain;
  const flight = flown === claim ? `claimed and flew ${flown}` : `claimed ${claim} but flew ${flown}`;
  return `${nameOf(position, caller)} ${flight}. The ${KINDS[award.kind]} named ${reply}. ${gain}`;
}

/**
 * How the exchange under way stands.
 *
 * @param {Position} position
 * @param {Exchange} exchange
 */
export function situation(position, { caller, forbidden, committed, flown, claim }) {
  if (position.outcome) return "The game ended before this exchange was played out.";
  const name = nameOf(position, caller), mine = caller === position.seat;
  if (!committed) return `${name} ${mine ? "are" : "is"} the Caller. ${mine ? "Your" : "The Caller’s"} leaf points to ${forbidden}, so ${forbidden} is forbidden.`;
  const flight = `${name} flew ${flown ?? "in secret"}`;
  if (!claim) return `${flight}.${mine ? " Now claim it, or bluff with the other route." : ""}`;
  return `${flight} and claimed ${claim}.${position.legal.length > 0 ? " Do you believe it?" : ""}`;
}

/** @param {Stake} stake */
export function stakeLabel({ kind, sparks }) {
  return `${KINDS[kind]} · ${counted(sparks, "spark")}`;
}

/**
 * What confirming a route will do.
 *
 * @param {Position} position
 * @param {Exchange} exchange
 * @param {string} route
 */
export function proposal(position, { caller, flown }, route) {
  const { phase, replies } = position.view;
  const stake = replies.find((reply) => reply.route === route);
  if (stake) {
    const belief = stake.kind === "echo" ? "Believe the claim" : "Call the bluff";
    return `${belief}. If ${route} is right you take ${counted(stake.sparks, "spark")}; if not, ${nameOf(position, caller)} does.`;
  }
  if (phase === "fly") return `Fly ${route}, behind the screen. You cannot change it afterwards.`;
  return route === flown ? `Claim ${route}: the truth.` : `Claim ${route}: a bluff, since you flew ${flown}.`;
}
