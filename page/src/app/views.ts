// The views, by their names in the address. The first is where the app opens.
import type { ComponentType } from "preact";
import { ExplorerView, resumeExplorer } from "../analysis/ExplorerView";
import { OpenersView } from "../analysis/OpenersView";
import { HangmanView } from "../hangman/HangmanView";
import { JournalView } from "../journal/JournalView";
import { ClassView } from "../play/ClassView";
import { hasHangman, PlayView, resumePlay } from "../play/PlayView";
import { PracticeView } from "../play/PracticeView";
import { ReviewView, resumeReview } from "../review/ReviewView";
import type { Destination } from "../state/address";
import { HelpView, resumeHelp } from "../wordle/HelpView";
import { MoreView, NoHangman } from "./MoreView";

interface View extends Destination {
  Component: ComponentType;
  /** The tab under which it is found, if it has none of its own. */
  tab?: string;
}

const afresh = () => ({});

export const VIEWS: Record<string, View> = {
  help: { Component: HelpView, resume: resumeHelp },
  review: { Component: ReviewView, resume: resumeReview },
  journal: { Component: JournalView, resume: ({ daily }) => ({ daily }) },
  play: { Component: PlayView, resume: resumePlay },
  class: { Component: ClassView, tab: "play" },
  practice: { Component: PracticeView, tab: "play", resume: afresh },
  hangman: { Component: hasHangman() ? HangmanView : NoHangman },
  more: { Component: MoreView },
  openers: { Component: OpenersView, tab: "more" },
  explorer: { Component: ExplorerView, tab: "more", resume: resumeExplorer },
};
