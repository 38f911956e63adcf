// The lessons of a first game. They follow the position and not a script, so
// they stay true whatever the rival does, and if the learner ignores them.

/** @import { Exchange, Position } from "./view.js" */
import { counted } from "/static/garden.js";
import { routeOf } from "./view.js";

/** @typedef {{ text: string, route?: string }} Lesson */

/**
 * What to tell the learner now, and the route that it recommends.
 *
 * @param {Position} position
 * @param {Exchange} exchange The one on the table.
 * @returns {Lesson | undefined} Nothing while the rival moves.
 */
export function lessonFor(position, exchange) {
  if (exchange.award) return { text: afterReveal(position, exchange) };
  if (position.outcome) return { text: "" };
  if (position.legal.length === 0) return undefined;
  const { phase, exchanges, target, echo, mimic } = position.view;
  const open = position.legal.map(routeOf);
  const turn = Math.floor(exchanges.length / 2);
  const { forbidden, flown, claim } = exchange;

  if (phase === "fly") {
    return [
      { route: open[0], text: `Race your rival to ${counted(target, "spark")}. You begin as the Caller, and send your firefly down one route in secret. Brambles close ${forbidden}. Choose ${open[0]}, then press Fly.` },
      { route: open[0], text: `You are the Caller again. A Caller may not fly the same route twice running, so brambles close ${forbidden}, where your leaf points. Fly either of the others.` },
    ][turn] ?? { text: "From here the choices are yours. The two open routes are worth the same: all that matters is whether your claim will be true." };
  }
  if (phase === "claim") {
    const other = open.find((route) => route !== flown);
    return [
      { route: other, text: `The screen hides your flight. Now hang a lantern on a route, and your rival will guess where you really went. You may lie: claim ${other}.` },
      { route: flown, text: `A Caller who always lies is easy to read. This time try the truth, ${flown}: if your rival doubts you, you take ${counted(mimic, "spark")}.` },
    ][turn] ?? { text: `Truth or bluff? The truth takes ${mimic} if doubted and gives ${echo} if believed. A bluff takes ${echo} if believed and gives ${mimic} if caught.` };
  }
  return [
    { route: claim, text: `Now you are the Watcher: name the route really flown. Agreeing with the lantern is an Echo, for ${counted(echo, "spark")}. Naming the other is a Mimic, for ${mimic}. Try the Echo, ${claim}.` },
    { text: "If your reply is right you take its stake; if it is wrong, the Caller does. So a Mimic can win more, and lose more. Which will you risk?" },
  ][turn] ?? { text: "Look at the exchanges below the table. Does your rival tend to tell the truth? Reading a habit, and showing none, is the whole skill." };
}

/**
 * @param {Position} position
 * @param {Exchange} exchange
 */
function afterReveal({ view, seat }, { caller, flown, award }) {
  if (view.phase === "over") return "A leaf has reached the end of its vine, and the game is over. You know all the rules now: try a rematch, where your rival calls first.";
  const right = award?.scorer !== caller, mine = award?.scorer === seat;
  const result = `The screen lifts. ${caller === seat ? "Your rival’s" : "Your"} owl ${right ? "found" : "missed"} the firefly, so ${mine ? "your" : "your rival’s"} leaf climbs its vine.`;
  if (view.exchanges.length === 1) return `${result} Your leaf also turns to ${flown}, the route you flew. Now the roles swap.`;
  return `${result} The first to ${view.target} wins.`;
}
