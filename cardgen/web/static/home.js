// The home page: each deck's state as it comes, and the composer.

import { morph } from "./morph.js";
import { byId, create, keepLooking, newer } from "./talk.js";

keepLooking(async () => {
  for (const link of document.querySelectorAll(".deck")) {
    const page = await newer(new URL("?brief", link.href), link.dataset.version);
    if (page) morph(link, page.querySelector(".deck"));
  }
}, 1000);

byId("compose").addEventListener("submit", (event) => {
  event.preventDefault();
  create(event.target.action, new URLSearchParams(new FormData(event.target)));
});
