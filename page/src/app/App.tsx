// The frame around every view.
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { engine } from "../engine";
import { hasHangman } from "../play/PlayView";
import { href, place, restart } from "../state/address";
import { wide } from "../state/looks";
import { Problem } from "../ui/Form";
import { Heading } from "../ui/Heading";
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
        <Guarded key={view}>
          <Component />
        </Guarded>
        <Toast />
      </main>
      <Sheets />
    </>
  );
}

/** An address that a view cannot draw would be remembered, and so would leave it blank for good. */
function Guarded({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((fault) => reportError(fault));
  if (!error) return <>{children}</>;
  function startAfresh() {
    restart({});
    reset();
  }
  return (
    <div class="page narrow">
      <Heading title="Something went wrong" />
      <p>This view could not be drawn. Your journal is not affected.</p>
      <Button kind="primary" onClick={startAfresh}>
        Start it afresh
      </Button>
    </div>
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
