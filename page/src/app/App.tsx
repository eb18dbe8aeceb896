// The frame around every view.
import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { engine } from "../engine";
import { hasHangman } from "../play/PlayView";
import { href, place } from "../state/address";
import { wide } from "../state/looks";
import { Problem } from "../ui/Form";
import { Icon, type IconName } from "../ui/Icon";
import { Button } from "../ui/parts";
import { Meter, unanswered } from "../ui/reply";
import { Sheets } from "../ui/Sheet";
import { Toast } from "../ui/Toast";
import { VIEWS } from "./views";

const TABS: [view: string, name: string, icon: IconName][] = [
  ["help", "Today", "today"],
  ["review", "Review", "review"],
  ["journal", "Journal", "journal"],
  ["play", "Play", "play"],
  ["hangman", "Hangman", "hangman"],
  ["more", "More", "more"],
];

const isBusy = computed(() => unanswered.value > 0);

export function App() {
  const { view } = place.value;
  const { Component, tab = view } = VIEWS[view];
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
    const first = main.current?.querySelector<HTMLElement>("[autofocus]") ?? main.current?.querySelector("h1");
    first?.focus({ preventScroll: true });
  }, [view]);

  // A phone has no room for Hangman's tab, and finds it under More.
  const tabs = TABS.filter(([name]) => name !== "hangman" || (wide.value && hasHangman()));
  const current = tabs.some(([name]) => name === tab) ? tab : "more";
  return (
    <>
      <header>
        <p class="brand">
          <img src="./icon.svg" alt="" width="28" height="28" /> bestguess
        </p>
        <nav aria-label="Views">
          {tabs.map(([name, text, icon]) => (
            <a key={name} href={href(name)} aria-current={name === current ? "page" : undefined}>
              <Icon name={icon} />
              {text}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} aria-busy={isBusy}>
        <EngineStatus />
        <Component key={view} />
        <Toast />
      </main>
      <Sheets />
    </>
  );
}

function EngineStatus() {
  const status = engine.status.value;
  switch (status.state) {
    case "loading":
      return (
        <div class="loading">
          <Meter progress={status.progress} />
        </div>
      );
    case "needs-consent":
      return (
        <div class="banner">
          <p>Your browser is saving data. The engine is a download of {Math.ceil(status.megabytes)} MB, once.</p>
          <Button kind="primary" onClick={engine.start}>
            Download
          </Button>
        </div>
      );
    case "failed":
      return (
        <div class="banner">
          <Problem text={status.message} />
          <Button kind="primary" onClick={engine.start}>
            Try again
          </Button>
        </div>
      );
    case "ready":
      return null;
  }
}
