import "@fontsource-variable/nunito/wght.css";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/messages.css";
import "./styles/layout.css";
import "./styles/screen.css";
import "./styles/board.css";
import "./styles/hangman.css";
import "./styles/figures.css";
import { render } from "preact";
import { App } from "./app/App";
import { ignoreDoubleTaps } from "./app/doubleTaps";
import { updateWhileIdle } from "./app/updates";
import { VIEWS } from "./app/views";
import { isShare } from "./board/rows";
import { blankReview, screenshotForReview } from "./review/ReviewView";
import { reviewShare } from "./review/saving";
import { followAddress, place } from "./state/address";
import { followClock } from "./state/days";
import { followLooks } from "./state/looks";
import { followPastes } from "./ui/files";
import { closeSheet } from "./ui/Sheet";
import { readScreenshot } from "./wordle/Screenshot";

followLooks();
followClock();
followAddress(VIEWS);
addEventListener("hashchange", closeSheet);
followPastes({
  picture: (picture) => readScreenshot(picture, screenshotForReview(blankReview({}))),
  text: (text) => isShare(text) && reviewShare(text, {}),
});
ignoreDoubleTaps();
updateWhileIdle(() => place.value.view !== "help" || !!place.value.values.rows);
render(<App />, document.body);
