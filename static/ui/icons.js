/** Line icons, as paths on a 24 by 24 grid. */

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const FRAME = "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z";
const TRAY = "M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3";

/** @type {Record<string, string>} */
export const ICONS = {
  digit: `${FRAME}M10 10l2.5-2v8`,
  corner: `${FRAME}M8 7.5v2M16 7.5v2M8 14.5v2`,
  centre: `${FRAME}M9 11v2M12 11v2M15 11v2`,
  colour: `${FRAME}M5 19 19 5M11 20l9-9M16.5 20l3.5-3.5`,
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  redo: "M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H14",
  erase: "M9 5.5h10a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H9L3 12zM11.5 9.5l5 5m0-5-5 5",
  pencil: "M4 20l1-4.5L16 4.5a2.47 2.47 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5",
  hint: "M9.5 17c0-3-3.5-3.8-3.5-8a6 6 0 0 1 12 0c0 4.2-3.5 5-3.5 8zM10 20.5h4",
  check: "M4.5 12.5l5 5 10-11",
  share: "M12 14.5v-11M8 7l4-3.5L16 7M8 11H5.5v9.5h13V11H16",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  play: "M7.5 5v14l11-7z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  back: "M14.5 5.5 8 12l6.5 6.5",
  next: "M9.5 5.5 16 12l-6.5 6.5",
  first: "M17.5 6l-6 6 6 6M6.5 6v12",
  print: "M7 8.5V3.5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z",
  calendar: `${FRAME}M4 9.5h16M8.5 2.5v3M15.5 2.5v3M8.5 14h1`,
  book: "M12 6.5C10 4.8 6.5 4.5 3 5v13.5c3.5-.5 7-.2 9 1.5 2-1.7 5.5-2 9-1.5V5c-3.5-.5-7-.2-9 1.5zv13.5",
  import: "M3.5 12H15M11 8l4 4-4 4M9 4h9a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H9",
  download: `${TRAY}M12 4v11M7.5 10.5 12 15l4.5-4.5`,
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  link: "M9 15l6-6M10.5 7l2-2a4.6 4.6 0 0 1 6.5 6.5l-2 2M13.5 17l-2 2A4.6 4.6 0 0 1 5 12.5l2-2",
  edit: "M11 5H4v15h15v-7M9.5 14.5l.7-3.4 7.6-7.6 2.7 2.7-7.6 7.6z",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4 6.5h1M4 12h1M4 17.5h1",
  settings:
    "M4 7.5h8m5 0h3M4 16.5h3m5 0h8M14.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  keys: "M2.5 6h19v12h-19zM6.5 10h.5m3 0h.5m3 0h.5m3 0h.5M8 14.5h8",
  info: `${RING}M12 11v5.5M12 7.5v.3`,
  warning: "M12 3.5 21.5 20h-19zM12 10v4.5M12 17v.3",
  flag: "M5.5 21V4h13l-3 4.5 3 4.5h-13",
  restart: "M4.5 4v5h5M4.8 9A8 8 0 1 1 4.3 14",
  trash: "M4 6.5h16M9 6.5v-3h6v3M6 6.5l1 14h10l1-14M10 10.5v6M14 10.5v6",
  camera: "M3 7.5h4.5L9 5h6l1.5 2.5H21V19H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  picture: `${FRAME}M4 17l5-5 8 8M14.5 9h1`,
  corners: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  pill: "M8 7h8a5 5 0 0 1 0 10H8A5 5 0 0 1 8 7z",
  steps: "M3 19.5h6v-5h5v-5h5v-5h2",
};
