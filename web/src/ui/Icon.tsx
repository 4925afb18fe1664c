const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  check: "M5 13l5 5 9-12",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  again: "M19 12a7 7 0 11-2.5-5.4M19 3v5h-5",
  sound: "M4 10v4h3l5 4V6l-5 4zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  grid: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  phone: "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zM11 18h2",
  people: "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20a6 6 0 0112 0M16 5.2a3 3 0 010 5.6M18 15a6 6 0 013 5",
  bot: "M5 9h14v10H5zM12 9V5M11 4.5h2M9 13v1.5M15 13v1.5M2.5 13v2M21.5 13v2",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  clock: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.1",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  lamp: "M9 17c0-3-3-3.5-3-8a6 6 0 0112 0c0 4.5-3 5-3 8zM10 20.5h4",
  target: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M7.5 12a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M12 12v.1",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  box: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  search: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M9 15.2l2 2 4-4",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  speech: "M6 5h12a2 2 0 012 2v7a2 2 0 01-2 2h-7l-4 4v-4H6a2 2 0 01-2-2V7a2 2 0 012-2z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
