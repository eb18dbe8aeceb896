// The spread of a player's scores, and their skill over time.
import { longDay } from "../state/days";
import { Bar, Card, Details, Figures } from "../ui/parts";
import { chance, counted, range, score, whole } from "../ui/text";
import type { Journal } from "./JournalView";

/** A mean score against par, in words. */
export function toPar(gap: number | null): string {
  if (gap === null) return "not known";
  return Math.abs(gap) < 0.005 ? "level" : `${Math.abs(gap).toFixed(2)} ${gap < 0 ? "under" : "over"}`;
}

export function Spread({ stats }: { stats: Journal["stats"] }) {
  const counts = [...range(6, 1).map((guesses) => stats.distribution[guesses] ?? 0), stats.games - stats.wins];
  const most = Math.max(...counts);
  const versus = stats.versus_engine;
  const figures = {
    played: whole(stats.games),
    won: chance(stats.wins / stats.games),
    streak: stats.streak,
    "best streak": stats.longest_streak,
  };
  return (
    <Card title="Scores">
      <Figures figures={figures} />
      <ol class="scores" aria-label="Games by number of guesses">
        {counts.map((count, at) => (
          <li key={at} class={count === most ? "most" : ""}>
            <b>{at < 6 ? at + 1 : "Lost"}</b> <Bar share={count / most} /> {whole(count)}
          </li>
        ))}
      </ol>
      <p>
        {stats.mean !== null && `A win takes ${stats.mean.toFixed(2)} guesses. `}
        Against par: <b>{toPar(stats.against_par)}</b>.{" "}
        {versus &&
          `Over ${counted(versus.games, "game")} with words, the mean is ${versus.player.toFixed(2)}, and the engine's is ${versus.engine.toFixed(2)}.`}
      </p>
      <Details terms={["Par", "Streak", "Skill", "Luck", "Habit"]} />
    </Card>
  );
}

const [WIDTH, HEIGHT, MARGIN] = [320, 130, 38];
const MOST_GAMES = 120;
const SMOOTHED_OVER = 7;

export function SkillLine({ games }: { games: Journal["games"] }) {
  const graded = games.flatMap(({ skill, date }) => (skill === null || !date ? [] : [{ skill, date }]));
  const shown = graded.slice(0, MOST_GAMES).reverse();
  if (shown.length < 2) return null;
  const skills = shown.map(({ skill }) => skill);
  const means = skills.map((_, at) => {
    const recent = skills.slice(Math.max(at + 1 - SMOOTHED_OVER, 0), at + 1);
    return recent.reduce((sum, skill) => sum + skill) / recent.length;
  });
  const floor = Math.min(Math.floor(Math.min(...skills) * 5) / 5, 0.8);
  const x = (at: number) => MARGIN + (at / (shown.length - 1)) * (WIDTH - MARGIN - 6);
  const y = (skill: number) => 8 + ((1 - skill) / (1 - floor)) * (HEIGHT - 16);
  const summary = `Lately ${score(means[means.length - 1])}. Each dot is a game, and the line is the mean of the last seven.`;
  return (
    <Card title="Skill over time">
      <svg class="skill-line" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={summary}>
        {[1, (1 + floor) / 2, floor].map((level) => (
          <g key={level}>
            <line x1={MARGIN} x2={WIDTH} y1={y(level)} y2={y(level)} />
            <text x={MARGIN - 6} y={y(level) + 4}>
              {score(level)}
            </text>
          </g>
        ))}
        {skills.map((skill, at) => (
          <circle key={at} cx={x(at)} cy={y(skill)} r={2.5} />
        ))}
        <polyline points={means.map((mean, at) => `${x(at)},${y(mean)}`).join(" ")} />
      </svg>
      <p class="spread soft">
        <span>{longDay(shown[0].date)}</span>
        <span>{longDay(shown[shown.length - 1].date)}</span>
      </p>
      <p>{summary}</p>
    </Card>
  );
}
