import { render } from "preact";
import { engine } from "./engine";

const advice = await engine.ask("/api/v1/wordle/suggest", { limit: 0 });
render(<p>Play {advice.suggestions[0]?.word}</p>, document.body);
