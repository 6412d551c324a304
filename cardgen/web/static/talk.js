// Asking the server, and telling the editor. Every word comes from the server's pages.

export const words = document.body.dataset;
export const byId = (id) => document.getElementById(id);
export const fill = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");

let fading;

export function announce(text, { lasting = false } = {}) {
  clearTimeout(fading);
  if (byId("status").textContent !== text) byId("status").textContent = text;
  if (!lasting) fading = setTimeout(() => byId("status").replaceChildren(), 4000);
}

export function refuse(...content) {
  announce("");
  byId("refusal-words").replaceChildren(...content);
  byId("refusal").showModal();
}

export async function problemOf(response) {
  const page = await parse(response);
  return page.getElementById("problem") ?? page.body;
}

let busy = false;

// One thing at a time, so that a double click does not do it twice.
export async function attempt(address, options, onSuccess) {
  if (busy) return;
  busy = true;
  document.body.classList.add("busy");
  announce(words.working, { lasting: true });
  try {
    const response = await fetch(address, options);
    if (response.ok) await onSuccess(response);
    else refuse(...(await problemOf(response)).childNodes);
  } catch {
    refuse(words.offline);
  } finally {
    busy = false;
    document.body.classList.remove("busy");
  }
}

export const create = (address, body) =>
  attempt(address, { method: "POST", body }, (response) => {
    announce("");
    location.assign(response.headers.get("Location"));
  });

// Calls `look` again and again while the page shows, and never twice at once.
export async function keepLooking(look, pause) {
  for (;;) {
    if (!document.hidden) await look().catch(() => announce(words.offline, { lasting: true }));
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

let troubled = false;

// The page at `address` if it is newer than `version`, or else null.
export async function newer(address, version) {
  address.searchParams.set("since", version);
  const response = await fetch(address);
  if (!response.ok) {
    announce((await problemOf(response)).textContent, { lasting: true });
    troubled = true;
    return null;
  }
  if (troubled || byId("status").textContent === words.offline) announce("");
  troubled = false;
  return response.status === 204 ? null : parse(response);
}
