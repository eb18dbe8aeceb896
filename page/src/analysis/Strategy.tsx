// A strategy as a tree to walk: each set of colours leads to the next word.
import { useEffect, useRef } from "preact/hooks";
import { MiniBoard } from "../board/Tile";
import type { Reply } from "../engine";
import { jot } from "../state/address";
import type { Values } from "../state/storage";
import { Form, Mistake, required, Submit, Text } from "../ui/Form";
import { Button, Card, Details, Growing } from "../ui/parts";
import { chance, counted, lower, upper, whole } from "../ui/text";

type Outlook = Reply<"/page/wordle/outlook">;
type Tree = NonNullable<Outlook["tree"]>;

const answersIn = (tree: Tree | null): number =>
  tree ? Object.values(tree.branches).reduce((sum, next) => sum + answersIn(next), 0) : 1;

/** The colours that lead to an answer, if any do. */
function pathTo(tree: Tree, answer: string): string[] | undefined {
  for (const [feedback, next] of Object.entries(tree.branches)) {
    if (!next && tree.guess === answer) return [];
    const rest = next && pathTo(next, answer);
    if (rest) return [feedback, ...rest];
  }
}

/** The rows along a path, as far as the tree has it, and the node at its end. */
function walk(tree: Tree, path: string[]) {
  const rows: { word: string; feedback: string }[] = [];
  let node = tree;
  for (const feedback of path) {
    const next = Object.hasOwn(node.branches, feedback) && node.branches[feedback];
    if (!next) break;
    rows.push({ word: node.guess, feedback });
    node = next;
  }
  return { rows, node };
}

const goTo = (path: string[]) => jot({ path: path.join(" ") });

export function Strategy({ outlook, path: wanted }: { outlook: Outlook; path: string[] }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed has gone, so the focus and the view move to where it led.
  useEffect(() => {
    if (wanted.length > 0) heading.current?.focus();
  }, [wanted.join()]);
  const { tree, guess, remaining, games } = outlook;
  if (!tree) return <Card title="No strategy">This guess cannot win in the turns that are left.</Card>;
  const { rows, node } = walk(tree, wanted);
  const path = rows.map(({ feedback }) => feedback);
  const branches = Object.entries(node.branches).sort((one, other) => answersIn(other[1]) - answersIn(one[1]));

  const branch = ([feedback, next]: (typeof branches)[number]) => (
    <button type="button" key={feedback} class="pick" disabled={!next} onClick={() => goTo([...path, feedback])}>
      <MiniBoard rows={[{ word: node.guess, feedback }]} />
      <b>{next ? upper(next.guess) : "Won"}</b>
      {next && <span class="soft">{counted(answersIn(next), "word")}</span>}
    </button>
  );
  const follow = (typed: Values) => {
    const steps = pathTo(tree, lower(required(typed, "answer", "Type an answer to follow")));
    if (!steps) throw new Mistake("answer", "That word is not among this strategy's answers");
    goTo(steps);
  };
  return (
    <Card title={`${upper(guess.word)} takes ${guess.expected_guesses.toFixed(2)} guesses from here`}>
      <p>
        Following the advice takes {outlook.worst} at worst.{" "}
        {guess.loss_probability > 0 &&
          `The risk of losing is ${chance(guess.loss_probability, 1)}, and only the games that are won are shown.`}
      </p>
      {rows.map((row, at) => (
        <div class="spread" key={at}>
          <MiniBoard rows={[row]} />
          <Button kind="plain" onClick={() => goTo(path.slice(0, at))}>
            Back to {upper(row.word)}
          </Button>
        </div>
      ))}
      <h3 ref={heading} tabIndex={-1}>
        Play {upper(node.guess)}, on the way to {counted(answersIn(node), "answer")}
      </h3>
      <div class="stack unprinted">
        <Growing key={path.join()} items={branches} first={8}>
          {(shown) => shown.map(branch)}
        </Growing>
        <Form onSubmit={follow}>
          <div class="inline">
            <Text label="Follow an answer" name="answer" />
            <Submit>Follow</Submit>
          </div>
        </Form>
        <Button onClick={() => print()}>Print as a sheet</Button>
        <Details terms={["Guesses", "Proven"]}>
          <p>
            {guess.expected_guesses.toFixed(3)} guesses, {guess.proven ? "proven" : "the best found"}, over{" "}
            {counted(remaining, "answer")}. The advice takes {whole(outlook.total)} guesses in all for{" "}
            {counted(games, games < remaining ? "likely answer" : "answer")}. List: {outlook.word_list}. Vocabulary:{" "}
            {outlook.vocabulary}.
          </p>
        </Details>
      </div>
      <div class="printed">{branches.map(branch)}</div>
    </Card>
  );
}
