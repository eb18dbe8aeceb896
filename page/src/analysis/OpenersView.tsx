// Openers: how good a favourite is, its partners, sets that cover the letters, and a score for one's own set.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Body, engine } from "../engine";
import { jot, place } from "../state/address";
import type { Values } from "../state/storage";
import { Check, Form, numbers, type Option, required, Select, Submit, Text } from "../ui/Form";
import { Heading } from "../ui/Heading";
import { Card, Tabs } from "../ui/parts";
import { useReply, Waiting } from "../ui/reply";
import { wordsIn } from "../ui/text";
import { ListFields } from "../wordle/fields";
import { optionsOf } from "../wordle/setup";
import { OpenerSets } from "./OpenerSets";
import { Standing } from "./Standing";

type Question = Body<"/api/v1/wordle/openers">;

const USUAL_LIST = "nyt-2309";
const OBJECTIVES: Option[] = [
  ["", "Common words and letters"],
  ["identify", "Tell the most answers apart"],
  ["frequency", "The commonest words"],
  ["feasible", "Any set with those letters"],
];

interface Mode {
  name: string;
  action: string;
  /** The field that must be filled in, and what to say if it is not. */
  needs?: [field: string, message: string];
  fields: (values: Values) => ComponentChildren;
  /** What to ask of the search for sets. Rating a word needs no search. */
  question?: (values: Values) => Question;
}

const NEEDS_FIRST: Mode["needs"] = ["first", "Type the word that you like to start with"];

const MODES: Record<string, Mode> = {
  rate: {
    name: "Rate it",
    action: "Rate",
    needs: NEEDS_FIRST,
    fields: ({ first }) => (
      <Text label="How good is my opener?" name="first" value={first} placeholder="stare" autofocus />
    ),
  },
  partners: {
    name: "Partners",
    action: "Find partners",
    needs: NEEDS_FIRST,
    fields: ({ first, partners }) => (
      <div class="inline">
        <Text label="My first word" name="first" value={first} placeholder="stare" />
        <Select label="Words to follow it" name="partners" value={partners} options={numbers(1, 3, 1)} />
      </div>
    ),
    question: ({ first = "", partners }) => ({ require: [first], count: Number(partners || 1) + 1 }),
  },
  find: {
    name: "Find a set",
    action: "Find",
    fields: (values) => <Wishes values={values} />,
    question: (values) => ({
      objective: values.objective as Question["objective"],
      count: Number(values.count || 4),
      top: Number(values.top || 1),
      require: wordsIn(values.require),
      ban: wordsIn(values.ban),
      require_letters: values.require_letters,
      ban_letters: values.ban_letters,
      min_zipf: values.familiar ? 3 : null,
      always_win: !!values.always_win,
    }),
  },
  score: {
    name: "Score mine",
    action: "Score",
    needs: ["sets", "Type a set first, such as: handy swift glove crump"],
    fields: ({ sets }) => (
      <Text
        label="Your words, one set a line"
        name="sets"
        value={sets}
        lines={3}
        placeholder="handy swift glove crump"
      />
    ),
    question: ({ sets = "" }) => ({ evaluate: sets.split("\n").filter((line) => line.trim()) }),
  },
};

function Wishes({ values }: { values: Values }) {
  return (
    <>
      <p class="soft">Finds words to open with that hold each of the commonest letters once.</p>
      <Select label="Aim" name="objective" value={values.objective} options={OBJECTIVES} />
      <div class="inline">
        <Select label="Words in a set" name="count" value={values.count} options={numbers(1, 5, 4)} />
        <Select label="Sets" name="top" value={values.top} options={numbers(1, 5, 1)} />
      </div>
      <details>
        <summary>Wishes</summary>
        <div class="pairs">
          <Text label="Words to require" name="require" value={values.require} />
          <Text label="Words to ban" name="ban" value={values.ban} />
          <Text label="Letters to require" name="require_letters" value={values.require_letters} />
          <Text label="Letters to ban" name="ban_letters" value={values.ban_letters} />
          <Check label="Familiar words only" name="familiar" value={values.familiar} />
          <Check label="Must always win" name="always_win" value={values.always_win} />
        </div>
      </details>
    </>
  );
}

/** In the address, `mode` is the question that was asked, and `tab` is one that is still being filled in. */
export function OpenersView() {
  const { values } = place.value;
  const hasSets = engine.offers("/api/v1/wordle/openers");
  const name = [values.mode, values.tab].find((key) => hasSets && Object.hasOwn(MODES, key ?? "")) ?? "rate";
  const { action, needs, fields, question } = MODES[name];
  const asking = !!values.mode && (!needs || !!values[needs[0]]);
  const standing = useReply("/page/wordle/measures", asking && !question ? { word: values.first ?? "" } : null);
  const sets = useReply(
    "/api/v1/wordle/openers",
    asking && question ? { ...question(values), ...optionsOf(values, USUAL_LIST), crib: true } : null,
  );
  const asked = question ? sets : standing;
  const refusal = asked.refusal && !asked.refusal.passing ? asked.refusal.message : undefined;

  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (asked.reply || asked.progress) result.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [asked.reply, !asked.progress]);
  function submit(typed: Values) {
    if (needs) required(typed, ...needs);
    jot({ ...typed, mode: name });
  }
  return (
    <div class="page">
      <Heading title="Openers" />
      <div class="cards halves">
        <Card>
          {hasSets && (
            <Tabs
              options={Object.entries(MODES).map(([key, mode]) => [key, mode.name])}
              value={name}
              onPick={(tab) => jot({ tab, mode: "" })}
            />
          )}
          <Form key={name} blame={needs?.[0]} refusal={refusal} onSubmit={submit}>
            {fields(values)}
            {question && (
              <details>
                <summary>Word list, language and letters</summary>
                <div class="stack">
                  <ListFields values={values} usual={USUAL_LIST} />
                </div>
              </details>
            )}
            <Submit>{action}</Submit>
          </Form>
          {!hasSets && (
            <p class="soft">
              Sets of openers need a solver that no browser runs. For those, install bestguess on a computer.
            </p>
          )}
        </Card>
        <div class="stack" ref={result}>
          {!refusal && <Waiting asked={asked} />}
          {standing.reply && <Standing standing={standing.reply} />}
          {sets.reply && <OpenerSets result={sets.reply} wantsPartners={name === "partners"} />}
        </div>
      </div>
    </div>
  );
}
