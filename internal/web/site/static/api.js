// Talks to the server's JSON routes.

import { sleep } from "./dom.js";

/** A refusal, with a message fit to show. Its status is 0 if no answer came. */
export class RequestError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message.charAt(0).toUpperCase() + message.slice(1) + ".");
    this.status = status;
  }
}

/**
 * Makes a request, and returns the answer if it is a success.
 *
 * @param {string} method
 * @param {string} url
 * @param {{body?: unknown, token?: string, timeout?: number}} [options] A body goes as JSON,
 *   unless it is a Blob. The timeout is in milliseconds.
 * @throws {RequestError}
 */
export async function send(method, url, { body, token, timeout } = {}) {
  const headers = new Headers();
  const raw = body instanceof Blob;
  if (body !== undefined && !raw) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
  const signal = timeout ? AbortSignal.timeout(timeout) : null;
  const response = await fetch(url, { method, headers, signal, body: raw ? body : JSON.stringify(body) }).catch(() => null);
  if (response?.ok) return response;
  // An error that is not JSON comes from a proxy with no server behind it.
  const refusal = await response?.json().catch(() => null);
  if (response && refusal?.error) throw new RequestError(response.status, refusal.error);
  throw new RequestError(0, "the server cannot be reached");
}

/**
 * Like send, but returns the answer's JSON.
 *
 * @param {Parameters<typeof send>} args
 * @returns {Promise<any>}
 */
export async function request(...args) {
  return (await send(...args)).json().catch(() => {
    throw new RequestError(0, "the server's answer was cut off");
  });
}

/**
 * @typedef {object} JobStatus
 * @property {string} id
 * @property {"queued" | "running" | "done" | "failed"} state
 * @property {string} stage
 * @property {number} done
 * @property {number} total 0 if it is not known.
 * @property {any} [result]
 * @property {string} [error]
 * @property {any} [input] What was asked for.
 * @property {boolean} [stopped] It was asked to stop.
 * @property {{title: string, page: string}} [behind] The job that it waits for.
 */

/** @param {JobStatus} job */
export function isUnfinished({ state }) {
  return state === "queued" || state === "running";
}

/**
 * Finds a topic's oldest unfinished job, or else the last that ended.
 *
 * @param {string} topic
 */
export async function latestJob(topic) {
  /** @type {JobStatus[]} */
  const jobs = await request("GET", `/api/jobs?${new URLSearchParams({ topic })}`);
  return jobs.find(isUnfinished) ?? jobs.at(-1);
}

/**
 * Follows a job to its end. It waits out a lost connection, since the job goes on.
 *
 * @param {JobStatus} job
 * @param {AbortSignal} stop Stops the job.
 * @param {(job: JobStatus, reached: boolean) => void} onProgress
 * @throws {RequestError} If the server no longer knows the job, or its owner.
 */
export async function followJob(job, stop, onProgress) {
  const url = `/api/jobs/${job.id}`, timeout = 10_000;
  for (let reached = true; isUnfinished(job);) {
    onProgress(job, reached);
    await sleep(reached ? 300 : 1000);
    try {
      if (stop.aborted && !job.stopped) await request("DELETE", url, { timeout });
      job = await request("GET", url, { timeout });
      reached = true;
    } catch (error) {
      if (!(error instanceof RequestError && [0, 429, 503].includes(error.status))) throw error;
      reached = false;
    }
  }
  return job;
}

/**
 * Words whatever was thrown.
 *
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
