// Each icon is one path, stroked on a grid of 24 by 24.

const RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const PAGE = "M6 3h8l5 5v12a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M14 3v5h5";
const FRAME = "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2";
const TRAY = "M4 16v3a1 1 0 0 0 1 1h14a1 1 0 0 0 1-1v-3";
const LENS = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5l5 5";

const PATHS = {
  add: "M12 5v14M5 12h14",
  back: "M19 12H5M11 6l-6 6l6 6",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  book: "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2c2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
  box: "M12 3l8 4v10l-8 4l-8-4V7zM4 7l8 4l8-4M12 11v10",
  calendar: "M5 5h14a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1M4 10h16M8 3v4M16 3v4",
  cards: "M11 4h7a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M6 6.5L3 7.5l3 13l3-.7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M10 9h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1M5 15H4V4h11v1",
  down: "M6 9l6 6l6-6",
  download: `${TRAY}M12 4v11M7.5 11l4.5 4.5l4.5-4.5`,
  edit: "M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5",
  enlarge: `${LENS}M10.5 8v5M8 10.5h5`,
  error: `${RING}M12 7.5v5.5M12 16.5v.1`,
  file: PAGE,
  folder: "M3 6a1 1 0 0 1 1-1h5l2 3h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1z",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  grip: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  image: `${FRAME}M3 17l5-5l4 4l3-3l6 5M15.5 8.5v.1`,
  info: `${RING}M12 11v5.5M12 7.5v.1`,
  left: "M15 6l-6 6l6 6",
  letters: "M3 18L8 6l5 12M5 14h6M21 11v7M21 14.5a3 3.5 0 1 0-6 0a3 3.5 0 1 0 6 0",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  more: "M4.5 12a.8.8 0 1 0 0-.1M11.2 12a.8.8 0 1 0 0-.1M17.9 12a.8.8 0 1 0 0-.1",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  redo: "M15 5l5 5l-5 5M20 10H9a5 5 0 0 0 0 10h3",
  right: "M9 6l6 6l-6 6",
  search: LENS,
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  sparkle: "M11 4c1 5 3 7 8 8c-5 1-7 3-8 8c-1-5-3-7-8-8c5-1 7-3 8-8M19 3v4M17 5h4",
  success: `${RING}M8 12.5l3 3l5-6`,
  swap: "M4 8h15M15 4l4 4l-4 4M20 16H5M9 12l-4 4l4 4",
  table: `${FRAME}M3 10h18M3 15h18M10 4v16`,
  undo: "M9 5l-5 5l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  up: "M6 15l6-6l6 6",
  upload: `${TRAY}M12 15V4M7.5 8.5L12 4l4.5 4.5`,
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * Draw an icon. Screen readers skip it, so it needs words beside it.
 * @param {IconName} name
 */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const drawing = document.createElementNS(namespace, "svg");
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return drawing;
}
