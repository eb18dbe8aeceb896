// The fields that say which game is meant, for the forms of every Wordle view.
import { useState } from "preact/hooks";
import { engine } from "../engine";
import { addDays, today } from "../state/days";
import type { Values } from "../state/storage";
import { Check, Choice, numbers, type Option, required, Select, Text } from "../ui/Form";
import { languageName } from "../ui/text";
import { hasDays, LISTS } from "./setup";

const LANGUAGES = ["nl", "fr", "de", "it", "pt", "ru", "es", "tr"];

export function LanguageField({ lang }: { lang?: string }) {
  const codes = new Set([...(engine.languages ?? LANGUAGES), ...(lang ? [lang] : [])]);
  const options = [...codes].map((code): Option => [code, languageName(code)]);
  return <Select label="Language" name="lang" value={lang} options={[["", "English"], ...options]} />;
}

/** `usual` is the list of a game that names none. */
export function ListFields({ values, usual = "nyt" }: { values: Values; usual?: string }) {
  const lists = Object.entries(LISTS).map(([name, text]): Option => [name === usual ? "" : name, text]);
  const lengths = numbers(2, 15, 5).map(([value, text]): Option => [value, value ? text : "5 (equations: 8)"]);
  return (
    <>
      <Select label="Word list" name="words" value={values.words === usual ? "" : values.words} options={lists} />
      <div class="inline">
        <LanguageField lang={values.lang} />
        <Select label="Letters" name="length" value={values.length} options={lengths} />
      </div>
    </>
  );
}

export const HardField = ({ values }: { values: Values }) => (
  <Check label="Hard mode" name="hard" value={values.hard} />
);

/** A few options, the last of which opens a field for anything else. */
function ChoiceOrOther(props: { name: string; label: string; value: string; options: Option[]; other: Option }) {
  const { name, label, value, options } = props;
  const [otherText, otherLabel] = props.other;
  const listed = options.some(([option]) => option === value);
  const [typing, setTyping] = useState(!listed);
  const onInput = ({ target }: Event) => {
    if (target instanceof HTMLInputElement && target.type === "radio") setTyping(target.value === "other");
  };
  return (
    <div class="stack" onInput={onInput}>
      <Choice
        label={label}
        name={`${name}-choice`}
        value={listed ? value : "other"}
        options={[...options, ["other", otherText]]}
      />
      {typing && <Text label={otherLabel} name={name} value={listed ? "" : value} />}
    </div>
  );
}

/** Asks for a game's day and its owner. Nothing else decides where it is saved. */
export function DayAndOwner({ values }: { values: Values }) {
  const days: Option[] = [
    [today.value, "Today"],
    [addDays(today.value, -1), "Yesterday"],
    ["", "No day"],
  ];
  const otherDay: Option = ["Earlier", "Its number or date, such as 1234 or 2024-11-04"];
  const otherOwner: Option = ["Someone else's", "Their name"];
  return (
    <>
      {hasDays(values) && (
        <ChoiceOrOther
          name="puzzle"
          label="Which day's puzzle?"
          value={values.puzzle ?? ""}
          options={days}
          other={otherDay}
        />
      )}
      <ChoiceOrOther
        name="player"
        label="Whose game?"
        value={values.player ?? ""}
        options={[["", "Mine"]]}
        other={otherOwner}
      />
    </>
  );
}

/** The values of a form that has `DayAndOwner`, with `puzzle` and `player` in place of its controls. */
export function withDayAndOwner(typed: Values): Values {
  const { "puzzle-choice": day = "", "player-choice": owner, ...rest } = typed;
  const puzzle = day === "other" ? required(typed, "puzzle", "Give the puzzle's number or its date") : day;
  const player = owner === "other" ? required(typed, "player", "Give their name") : "";
  return { ...rest, puzzle: puzzle.replace(/^#|,/g, ""), player };
}
