const PATHS = {
  today: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14 17l2 2 4-5",
  review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M8 10.5l2 2 3.5-4",
  journal: "M5 20v-7M12 20V4M19 20V9",
  play: "M7 4.5v15l12-7.5z",
  hangman: "M12 3c-7 0-7 10 0 13 7-3 7-13 0-13M12 16c-2 2 2 3 0 5",
  more: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  add: "M12 5v14M5 12h14",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  close: "M6 6l12 12M18 6 6 18",
  down: "M7 10l5 5 5-5",
  left: "M14 6l-6 6 6 6",
  right: "M10 6l6 6-6 6",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  import: "M12 4v11M7 10l5 5 5-5M5 20h14",
  share: "M12 15V4M7 9l5-5 5 5M5 15v5h14v-5",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
