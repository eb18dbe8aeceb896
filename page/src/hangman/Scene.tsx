// A cat hangs from a balloon for each life. A miss pops one, and the cat sinks towards the pond.
import { range } from "../ui/text";

const COLOURS = ["#e4572e", "#efbd45", "#2e9e73", "#5b74d6", "#c65aa8", "#f08a3c", "#37a9c9"];
const HAND = { x: 0, y: 96 };
const DROP = 46;

/** The balloons make a bunch as a sunflower's seeds do, so that any number of them looks right. */
function balloonAt(number: number, count: number) {
  const size = count > 10 ? 11 : 15;
  const [angle, distance] = [number * 2.4, size * 1.1 * Math.sqrt(number + 0.3)];
  return { x: Math.cos(angle) * distance * 1.35, y: 48 + Math.sin(angle) * distance * 0.62, size };
}

export function Scene({ lives, left, won }: { lives: number; left: number; won: boolean }) {
  const lost = left === 0 && !won;
  const height = won ? 0 : (1 - left / lives) * DROP + (lost ? 22 : 0);
  let mouth = "M-4 124q4 4 8 0";
  if (won) mouth = "M-5 123q5 8 10 0z";
  else if (left / lives <= 0.34) mouth = "M-4 127q4-4 8 0";
  return (
    <div class="scene">
      <svg viewBox="-110 0 220 224" role="img" aria-label={`${left} of ${lives} balloons left`}>
        <circle class="sun" cx="105" cy="36" r="18" />
        {[
          [-150, 62],
          [70, 92],
          [210, 50],
          [-290, 95],
        ].map(([x, y]) => (
          <path key={x} class="cloud" d={`M${x} ${y}h56a10 10 0 0 0-8-17 15 15 0 0 0-28-4 11 11 0 0 0-20 21z`} />
        ))}
        <path class="hill" d="M-900 224v-50q330-40 600 6 100-52 230 10 120 14 200-18t170-4q300 30 600 0v56z" />
        <g class="flight" style={{ translate: `0 ${height}px` }}>
          <g class={lost ? "" : "drift"}>
            {range(lives)
              .reverse()
              .map((number) => {
                const { x, y, size } = balloonAt(number, lives);
                return (
                  <g key={number} class={number < left ? "balloon" : "balloon popped"}>
                    <path class="string" d={`M${x} ${y + size}L${HAND.x} ${HAND.y}`} />
                    <ellipse cx={x} cy={y} rx={size} ry={size * 1.18} fill={COLOURS[number % COLOURS.length]} />
                    <ellipse class="shine" cx={x - size / 2.6} cy={y - size / 2.2} rx={size / 5} ry={size / 3.4} />
                  </g>
                );
              })}
            <path class="limb" d="M-10 136Q-26 112-2 97M10 136Q26 112 2 97M-6 152v10M6 152v10M10 150q16 2 12-12" />
            <ellipse class="fur" cy="142" rx="13" ry="15" />
            <ellipse class="bib" cy="145" rx="7" ry="9" />
            <path class="fur" d="M-15 116l1-16 11 7h6l11-7 1 16a15 14 0 1 1-30 0z" />
            <path class="eyes" d="M-6 117v1M6 117v1" />
            <path class="face" d={`${mouth}M-11 122h-8M11 122h8`} />
          </g>
        </g>
        <path class="pond" d={`M-900 600V202${"q15-6 30 0t30 0".repeat(30)}V600z`} />
        {lost && <path class="splash" d="M-24 196l-9-13M-31 201l-14-5M24 196l9-13M31 201l14-5" />}
      </svg>
    </div>
  );
}
