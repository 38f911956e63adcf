// Shows a job on the server: its progress and a Stop button, whichever page or tab started it.

import { followJob, isUnfinished, latestJob, messageOf, request } from "./api.js";
import { html } from "./dom.js";
import { failure, lock } from "./form.js";

/** @import { JobStatus } from "./api.js" */

/**
 * @typedef {object} JobOptions
 * @property {string} topic As the route that starts the job gives it.
 * @property {Element} [form] Is locked for as long as there is a job.
 * @property {string} [unit] What the progress counts. Without one, no count is shown.
 * @property {string} [stopLabel]
 * @property {(job: JobStatus) => void} [onFollow] Is told of the job, whose input the form should then show.
 * @property {(job: JobStatus | null) => unknown} onEnd Is given the job if it has a result.
 */

export class JobPanel {
  /** Goes outside the form, which would lock its Stop button. */
  element = html("div", { class: "site-job" });

  /** @param {JobOptions} options */
  constructor(options) {
    this.options = options;
  }

  /** Takes up the topic's unfinished job, or says why its last one failed. */
  async resume() {
    const unlock = this.#lock();
    try {
      const job = await latestJob(this.options.topic);
      unlock();
      if (job && isUnfinished(job)) void this.#run(async () => job);
      else this.#say(job?.error && !job.stopped ? `The last attempt failed: ${job.error}.` : "");
    } catch (error) {
      unlock();
      this.element.replaceChildren(failure("Work that is under way could not be looked for.", error, () => this.resume()));
    }
  }

  /**
   * @param {string} url A route that starts a job.
   * @param {unknown} body
   */
  start(url, body) {
    return this.#run(() => request("POST", url, { body }).catch(async (error) => {
      // Only the answer may have been lost.
      const job = error.status === 0 ? await latestJob(this.options.topic) : undefined;
      if (job && isUnfinished(job)) return job;
      throw error;
    }));
  }

  /** @param {() => Promise<JobStatus>} begin */
  async #run(begin) {
    const { onFollow, onEnd, stopLabel = "Stop" } = this.options;
    const stopper = new AbortController();
    const bar = html("progress", { "aria-label": "Progress" });
    const stage = html("span", { class: "soft" }, "Starting…");
    const stop = html("button", { class: "button", type: "button", onclick: () => stopper.abort() }, stopLabel);
    const showStopping = () => Object.assign(stop, { disabled: true, textContent: "Stopping…", className: "button sending" });
    stopper.signal.addEventListener("abort", showStopping);
    const unlock = this.#lock();
    this.element.replaceChildren(bar, html("div", { class: "row" }, stop, stage));
    /** @type {JobStatus | null} */
    let done = null;
    try {
      const started = await begin();
      onFollow?.(started);
      const job = await followJob(started, stopper.signal, (now, reached) => {
        if (now.total > 0) bar.value = now.done / now.total;
        else bar.removeAttribute("value");
        if (now.stopped) showStopping();
        const words = reached ? this.#words(now) : html("span", { class: "site-problem" }, "The server cannot be reached. Still trying…");
        if (words.textContent !== stage.textContent) stage.replaceChildren(words);
      });
      if (job.state === "done") done = job;
      if (job.error && job.stopped) this.element.replaceChildren(html("p", { class: "soft", role: "status" }, "Stopped."));
      else this.#say(job.error ? `That failed: ${job.error}.` : "");
    } catch (error) {
      this.#say(messageOf(error));
    }
    unlock();
    await onEnd(done);
  }

  /** @param {JobStatus} job */
  #words({ state, stage, done, total, behind }) {
    if (behind) return html("span", {}, "Waiting for ", html("a", { href: behind.page }, behind.title));
    if (state === "queued") return html("span", {}, "Waiting for its turn");
    const { unit } = this.options;
    return html("span", {}, stage || "Working", unit && total > 0 && `: ${done.toLocaleString()} of ${total.toLocaleString()} ${unit}`);
  }

  #lock() {
    return this.options.form ? lock(this.options.form) : () => {};
  }

  /** @param {string} problem */
  #say(problem) {
    this.element.replaceChildren(...(problem ? [html("p", { class: "site-problem", role: "alert" }, problem)] : []));
  }
}
