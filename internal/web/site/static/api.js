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
  return (await send(...args)).json();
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
 */

/**
 * Posts to a route that starts a job, and follows the job to its result.
 *
 * @param {string} url
 * @param {unknown} body
 * @param {(status: JobStatus) => void} onProgress
 * @param {AbortSignal} [signal] Stops the job.
 * @returns {Promise<any>}
 * @throws {RequestError}
 */
export async function runJob(url, body, onProgress, signal) {
  /** @type {JobStatus} */
  let status = await request("POST", url, { body });
  while (status.state === "queued" || status.state === "running") {
    onProgress(status);
    await sleep(300);
    if (signal?.aborted) await request("DELETE", `/api/jobs/${status.id}`);
    status = await request("GET", `/api/jobs/${status.id}`);
  }
  if (status.state === "failed") throw new RequestError(500, status.error ?? "the job failed");
  return status.result;
}

/**
 * Words whatever was thrown.
 *
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
