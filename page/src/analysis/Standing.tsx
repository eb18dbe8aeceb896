// How one opener stands among all the accepted words.
import type { Reply } from "../engine";
import { Bar, Card, Details, Table } from "../ui/parts";
import { chance, counted, upper, whole } from "../ui/text";

export function Standing({ standing }: { standing: Reply<"/page/wordle/measures"> }) {
  const { word, games, measures, verdict } = standing;
  const mean = (digits: number) => (total: number) => (total / games).toFixed(digits);
  const share = (wins: number) => chance(wins / games, 1);
  // For each measure: its key, its name, its value as a player sees it, and its value under Details.
  const kinds: [string, string, ((value: number) => string) | null, (value: number) => string][] = [
    ["total", "Guesses a game", mean(2), mean(3)],
    ["hard_total", "In hard mode", mean(2), mean(3)],
    ["wins_in_2", "Won in two", share, share],
    ["wins_in_3", "Won in three", share, share],
    ["wins_in_4", "Won in four", share, share],
    ["largest", "Most words left", whole, whole],
    ["bits", "How much it tells", null, (bits) => `${bits.toFixed(2)} bits`],
  ];
  function figure(key: string, show: (value: number) => string): string {
    const { value, sure } = measures[key];
    if (value === null) return sure ? "can lose" : "not known";
    return sure ? show(value) : `about ${show(value)}`;
  }
  function bestKnown(key: string, show: (value: number) => string): string {
    const { best, best_value: value } = measures[key];
    return value === null ? "not known" : `${upper(best)} ${show(value)}`;
  }
  const exact = kinds.map(([key, name, , show]) => [name, figure(key, show), bestKnown(key, show)]);
  return (
    <Card title={upper(word)}>
      <p class="lead">{verdict}</p>
      {kinds.map(([key, name, show]) => {
        const { rank, of, beats, best } = measures[key];
        return (
          <div key={key} class="left">
            <p class="spread">
              <span>
                {name}
                {show && ": "}
                {show && <b>{figure(key, show)}</b>}
              </span>
              <span class="soft">{rank === null ? `best: ${upper(best)}` : `no. ${whole(rank)} of ${whole(of)}`}</span>
            </p>
            {rank !== null && <Bar share={1 - (rank - 1) / of} />}
            {key === "total" && <p class="soft">It beats {chance(beats)} of the openers that people play.</p>}
          </div>
        );
      })}
      <Details terms={["Bits", "Most left"]}>
        <Table name="Measures" columns={["Measure", upper(word), "Best known"]} rows={exact} />
        <p>On the {counted(games, "answer")}, with the best play for each measure afterwards.</p>
      </Details>
    </Card>
  );
}
