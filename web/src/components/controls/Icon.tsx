const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  pause: "M8.5 5v14M15.5 5v14",
  download: "M12 3v12l-4-4m4 4l4-4M5 16v4h14v-4",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  settings:
    "M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0M6 17a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  sheet:
    "M6 3h12a1 1 0 011 1v16a1 1 0 01-1 1H6a1 1 0 01-1-1V4a1 1 0 011-1zM5 8h14M12 3v18M8 12h1m6 0h1m-8 4h1m6 0h1",
  speech:
    "M5 4h14a2 2 0 012 2v8a2 2 0 01-2 2h-7l-5 4v-4H5a2 2 0 01-2-2V6a2 2 0 012-2zM8 10h.01M12 10h.01M16 10h.01",
  sound: "M3 9.5h3.5L12 5v14l-5.5-4.5H3zM15.5 9a4.2 4.2 0 010 6M18.3 6a8.3 8.3 0 010 12",
  muted: "M3 9.5h3.5L12 5v14l-5.5-4.5H3zM16 9.5l5 5M21 9.5l-5 5",
  sort: "M4 8h15l-4-4M20 16H5l4 4",
  people: "M6 8a3 3 0 106 0 3 3 0 10-6 0M3 20c0-8 12-8 12 0M16 5.2a3 3 0 010 5.6M18 14.5c2 .8 3 2.7 3 5.5",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4h2M9 12.5v1M15 12.5v1M10 17h4",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7c1 2 5 2 6 0zM19 7l-3 7c1 2 5 2 6 0z",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3L8 7m4-4l4 4M5 12v8h14v-8",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0",
  phone: "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zM11 17.5h2",
  deck: "M5 7h10v14H5zM9 3h10v14",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  sun: "M8 12a4 4 0 108 0 4 4 0 10-8 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  steps: "M3 20v-5h6v-5h6V5h6v15z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  bell: "M4 17h16l-2-3v-4a6 6 0 00-12 0v4zM10 20.5h4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  away: "M3 3l18 18M3 9.5a14 14 0 012.5-1.7M11 6a14 14 0 0110 3.5M7 13.5a8 8 0 013-1.7M12 18h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
