// What every page does: take a dropped spreadsheet, and switch language.

import { byId, create, refuse, words } from "./talk.js";

function upload(files) {
  if (files.length !== 1 || !files[0]) return refuse(words.oneFile);
  create(`/upload?${new URLSearchParams({ name: files[0].name })}`, files[0]);
}

// A picture that is dragged within the page counts as a file too.
let fromThePage = false;
addEventListener("dragstart", () => (fromThePage = true));
addEventListener("dragend", () => (fromThePage = false));
const bringsFiles = (event) => !fromThePage && event.dataTransfer.types.includes("Files");

addEventListener("dragover", (event) => {
  if (!bringsFiles(event)) return;
  event.preventDefault();
  byId("drop").hidden = false;
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) byId("drop").hidden = true;
});
addEventListener("drop", (event) => {
  if (!bringsFiles(event)) return;
  event.preventDefault();
  byId("drop").hidden = true;
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  upload(items.map((item) => (item.webkitGetAsEntry()?.isDirectory ? null : item.getAsFile())));
});

byId("file")?.addEventListener("change", ({ target }) => {
  if (target.files.length) upload([...target.files]);
  target.value = ""; // so that the same file can be chosen again, once mended
});

byId("language").addEventListener("click", ({ currentTarget: link }) => {
  const address = new URL(location);
  address.searchParams.set("lang", link.lang);
  link.href = address;
});
