// The settings that choose a word list, and what they mean to the server.
import { numbers, select } from "./forms.js";

const LISTS = { nyt: "NYT, any accepted word", "nyt-2309": "NYT, the 2,309 answers", original: "Original, 2,315 answers" };
const LANGUAGES = { "": "English", de: "German", es: "Spanish", fr: "French", pt: "Portuguese", ru: "Russian", tr: "Turkish" };

export const languageField = () => select("Language", "lang", Object.entries(LANGUAGES));

export function listFields(usual) {
  const lists = Object.entries(LISTS).map(([name, text]) => [name === usual ? "" : name, text]);
  const list = select("Word list (English, 5 letters)", "words", lists);
  list.style.flexBasis = "100%";
  return [list, languageField(), select("Letters", "length", numbers(2, 15, 5))];
}

export function listOptions({ words, lang, length, hard }, usual) {
  const list = lang || length ? { lang, length: Number(length || 5) } : { words: words || usual };
  return { ...list, hard: Boolean(hard) };
}

// Choosing a bundled list leaves any other language or length.
export const listReset = (name) => (name === "words" ? { lang: "", length: "" } : {});
