// Calls to the app's operations, which are the functions of cardgen/web/operations/.

import { send } from "./host.js";
import { _, language } from "./language.js";

/** An operation was refused, or the host did not answer. */
export class Refusal extends Error {
  /**
   * @param {import("./types.js").Finding[]} findings
   * @param {string} [message]
   */
  constructor(findings, message) {
    super(message ?? findings.map((finding) => finding.message).join(" "));
    this.findings = findings;
  }
}

/** The host did not answer, so the operation may or may not have run. */
export class NoAnswer extends Refusal {
  constructor() {
    super([], _("cardgen does not answer. Check that it is still running."));
  }
}

/**
 * @param {string} name
 * @param {object} args
 */
async function reply(name, args) {
  let answer;
  try {
    answer = await send(name, JSON.stringify(args), language());
  } catch {
    throw new NoAnswer();
  }
  if (answer.status === 422) throw new Refusal(JSON.parse(await answer.content.text()).findings);
  if (answer.status === 413) throw new Refusal([{ code: "file-too-large", severity: "error", message: _("This file is too large.") }]);
  if (answer.status !== 200) throw new Refusal([], _("Something went wrong in cardgen. Reload the page."));
  return answer;
}

/**
 * Run an operation that returns JSON.
 * @param {string} name
 * @param {object} [args]
 * @returns {Promise<any>}
 */
export async function call(name, args = {}) {
  return JSON.parse(await (await reply(name, args)).content.text()).result;
}

/**
 * Run an operation that returns a file.
 * @param {string} name
 * @param {object} args
 */
export async function callForFile(name, args) {
  const { content, fileName } = await reply(name, args);
  return new File([content], fileName, { type: content.type });
}

/**
 * Run an operation that returns a file, and hand that file to the user.
 * @param {string} name
 * @param {object} args
 */
export async function download(name, args) {
  const file = await callForFile(name, args);
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Encode a file for an argument that takes bytes.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:.*?base64,|^data:$/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
