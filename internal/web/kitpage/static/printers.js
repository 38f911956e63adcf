// The first step: a printer by name, from an uploaded profile, or as a bed's size.

import { messageOf, request } from "/static/api.js";
import { html, sleep } from "/static/dom.js";
import { failure, sending } from "/static/form.js";

/** @typedef {{id: string, name: string, bed_mm?: number[], slicer?: string, problem?: string}} Entry */
/** @typedef {{id: string, name: string, chosen?: boolean}} Choice */
/** @typedef {(id: string, notice?: string) => void} Choose */

/** More than this is not read through, but searched. */
const MOST_SHOWN = 60;
const VOUCHED = "@vouched";

/** @param {Choose} choose */
export function finder(choose) {
  const input = html("input", { type: "text", id: "printer-search", inputmode: "search", autocomplete: "off", placeholder: "MK4S, A1 mini, Ender-3…" });
  const results = html("div");
  const count = html("p", { class: "soft", role: "status" });
  /** Counts the searches, so that a slow answer to an earlier one is dropped. */
  let searches = 0;

  /** @param {number} pause Lets the typing go on first. */
  async function search(pause) {
    const mine = ++searches;
    count.textContent = "Looking…";
    await sleep(pause);
    if (mine !== searches) return;
    try {
      /** @type {{printers: Entry[]}} */
      const { printers } = await request("GET", `/api/printers?${new URLSearchParams({ q: input.value })}`);
      if (mine !== searches) return;
      results.replaceChildren(html("ul", { class: "kit-printers" }, printers.slice(0, MOST_SHOWN).map((entry) => row(entry, choose))));
      count.textContent = printers.length === 0 ? "No printer has that name. Upload its profile, or type its bed's size."
        : printers.length > MOST_SHOWN ? `${MOST_SHOWN} of ${printers.length} printers. Type to narrow them down.`
          : `${printers.length} ${printers.length === 1 ? "printer" : "printers"}`;
      if (printers.length === 0) others.open = true;
    } catch (error) {
      if (mine !== searches) return;
      count.textContent = "";
      results.replaceChildren(failure("The printers could not be listed.", error, () => search(0)));
    }
  }

  const others = html("details", {}, html("summary", {}, "Not listed? Upload a profile, or type a bed size"),
    html("div", { class: "kit-others" }, upload(choose), typedBed(choose)));
  input.addEventListener("input", () => search(150));
  void search(0);
  return html("div", { class: "stack" }, html("label", { class: "kit-field" }, "Which printer?", input), results, count, others);
}

/** @type {(entry: Entry, choose: Choose) => HTMLElement} */
function row({ id, name, bed_mm: bed, slicer, problem }, choose) {
  const gives = slicer ? `G-code by ${slicer}` : "plates for your own slicer";
  return html("li", {}, html("button", { type: "button", value: id, onclick: () => choose(id) },
    html("b", {}, name),
    html("span", { class: problem ? "kit-problem" : "soft" }, problem || [bed && `${bed.map(Math.round).join(" × ")} mm`, gives].filter(Boolean).join(" · "))));
}

/** @param {Choose} choose */
function upload(choose) {
  const input = html("input", { type: "file", id: "profile", required: true });
  const button = html("button", { class: "button" }, "Use this profile");
  const problem = html("p", { class: "kit-problem", role: "alert" });
  const form = html("form", { class: "stack", id: "upload" },
    html("label", { class: "kit-field" }, "A slicer's profile", input),
    html("p", { class: "soft" }, "From PrusaSlicer, use File, Export, Export Config. From OrcaSlicer or Bambu Studio, use Export Preset Bundle."),
    html("div", {}, button), problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const file = input.files?.[0];
    if (!file) return;
    problem.textContent = "";
    try {
      const url = `/api/printers?${new URLSearchParams({ name: file.name })}`;
      const { id, problem: cause } = await sending(form, button, "Uploading…", () => request("POST", url, { body: file }));
      choose(id, cause && `${file.name} cannot be used: ${cause}. Its bed's size could be read, so you still get plates, to slice yourself.`);
    } catch (error) {
      problem.textContent = `${messageOf(error)} You can still get plates: choose your printer from the list, or type its bed's size.`;
    }
  });
  return form;
}

/** @param {Choose} choose */
function typedBed(choose) {
  const sides = ["Width", "Depth", "Height"].map((label) => ({ label, input: html("input", { type: "number", name: label.toLowerCase(), min: 20, max: 2000, required: true }) }));
  const form = html("form", { class: "stack", id: "bed" },
    html("fieldset", {}, html("legend", {}, "A bed's size, in mm"), html("div", { class: "kit-sides" }, sides.map(({ label, input }) => html("label", { class: "kit-field soft" }, label, input)))),
    html("p", { class: "soft" }, "You get plates that fit it, to slice yourself."),
    html("div", {}, html("button", { class: "button" }, "Use this size")));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(sides.map(({ input }) => input.valueAsNumber).join("x"));
  });
  return form;
}

/**
 * Offers a printer's nozzles, filaments and processes, where it has several.
 *
 * @param {string} id
 * @param {Choose} choose
 */
export function options(id, choose) {
  const element = html("div", { class: "kit-options" });

  /** @type {(label: string, choices: Choice[] | null) => HTMLElement[]} */
  function menu(label, choices) {
    if (!choices || choices.length < 2) return [];
    /** @type {HTMLSelectElement} */
    const select = html("select", { name: label.toLowerCase(), onchange: () => choose(select.value) },
      !choices.some(({ chosen }) => chosen) && html("option", { value: "", selected: true, disabled: true }, "Choose…"),
      choices.map((choice) => html("option", { value: choice.id, selected: choice.chosen }, choice.name)));
    return [html("label", { class: "kit-field" }, label, select)];
  }

  async function load() {
    try {
      const { nozzles, filaments, processes } = await request("GET", `/api/printers/choices?${new URLSearchParams({ printer: id })}`);
      element.replaceChildren(...menu("Nozzle", nozzles), ...menu("Filament", filaments), ...menu("Process", processes));
    } catch (error) {
      // A printer that cannot be used is reported with its calibration.
      if (Object(error).status !== 422) element.replaceChildren(failure("The nozzles and filaments could not be listed.", error, load));
    }
  }

  void load();
  return element;
}

/**
 * @param {string} id
 * @param {Choose} choose
 */
export function vouching(id, choose) {
  /** @type {HTMLInputElement} */
  const box = html("input", { type: "checkbox", checked: id.includes(VOUCHED), onchange: () => choose(id.replace(VOUCHED, "") + (box.checked ? VOUCHED : "")) });
  return html("label", { class: "kit-vouch soft" }, box, "This profile's start and end code already work on my printer, so the audit may take my word for what the firmware does.");
}
