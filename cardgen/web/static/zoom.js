// The enlargement: both sides of a card with its findings, or one page of another piece.

import { morph } from "./morph.js";
import { byId } from "./talk.js";

const dialog = byId("zoom");
let subject;

export function redrawZoom() {
  if (!dialog.open) return;
  if (!subject.isConnected) return dialog.close();
  const fresh = byId("enlarged").cloneNode();
  const pictures = fresh.appendChild(document.createElement("div"));
  for (const small of subject.querySelectorAll("img")) {
    const address = new URL(small.src);
    address.searchParams.set("large", "1");
    pictures.append(Object.assign(small.cloneNode(), { src: address }));
  }
  const findings = subject.querySelector(".findings");
  if (findings) fresh.append(findings.cloneNode(true));
  morph(byId("enlarged"), fresh);
  const caption = [...subject.querySelectorAll("label > *")].map((part) => part.textContent).filter(Boolean);
  byId("zoom-title").textContent = caption.join(" · ") || subject.querySelector("img").alt;
}

function step(by) {
  const subjects = [...document.querySelectorAll(".card:not([hidden]), .pages > .picture")];
  subject = subjects[subjects.indexOf(subject) + by] ?? subject;
  redrawZoom();
}

addEventListener("click", ({ target }) => {
  if (target === dialog) return dialog.close();
  const picture = target.closest(".picture");
  if (!picture) return;
  subject = picture.closest(".card") ?? picture;
  byId("enlarged").replaceChildren();
  dialog.showModal();
  redrawZoom();
});
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
dialog.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
});
dialog.addEventListener("close", () => {
  if (!subject.contains(document.activeElement)) (subject.querySelector(".picture") ?? subject).focus();
});
