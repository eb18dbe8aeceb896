import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface HeadingProps {
  title: string;
  /** The end of the title, which the narrowest screens leave out. */
  tail?: string;
  /** What else there is to know of the game, such as whose it is. Empty entries are skipped. */
  facts?: (string | false | undefined)[];
  /** Makes the title a button that changes what it says. */
  onChoose?: () => void;
  children?: ComponentChildren;
}

/** The top of a view, with its tools. */
export function Heading({ title, tail, facts = [], onChoose, children }: HeadingProps) {
  useEffect(() => {
    document.title = `${title} · bestguess`;
  }, [title]);
  const known = facts.filter(Boolean).join(" · ");
  const text = (
    <>
      <span class="title">
        <span>
          {title}
          <span class="tail">{tail}</span>
        </span>
        {onChoose && <Icon name="down" />}
      </span>
      {known && <span class="facts">{known}</span>}
    </>
  );
  return (
    <div class="heading">
      <h1 tabIndex={-1}>
        {onChoose ? (
          <button type="button" aria-haspopup="dialog" onClick={onChoose}>
            {text}
          </button>
        ) : (
          text
        )}
      </h1>
      {children}
    </div>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function Tool({ icon, label, disabled, onClick }: ToolProps) {
  return (
    <button type="button" class="tool" disabled={disabled} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
