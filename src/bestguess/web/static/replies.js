// @ts-check
// What the server returns, as far as the page reads it.

/**
 * @typedef {{word: string, probability: number}} Candidate
 * @typedef {{word: string, feedback: string}} Row
 * @typedef {{code: string, text: string}} Notice
 * @typedef {{word_list: string, notices: Notice[], rude?: string[], estimated?: boolean}} Result
 * @typedef {{word: string, bits: number, expected_guesses: number, answer_probability: number,
 *   loss_probability: number, largest_group: number, proven: boolean}} Suggestion
 * @typedef {{rows: Row[], remaining: number, candidates: Candidate[], solved: boolean,
 *   conflicts: number[], other_lists: Record<string, number>}} Board
 * @typedef {{row: number, feedback: string, board: number, remaining: number, likeliest: string}} Repair
 * @typedef {Result & {vocabulary: string, turns_left: number, solved: boolean, remaining: number,
 *   likely: number, suggestions: Suggestion[], reason: string | null, repairs: Repair[], boards: Board[]}} Advice
 * @typedef {{legal: boolean, possible: boolean, ignores: string | null, skill: number | null, remark: string}} Check
 * @typedef {{guess: string, feedback: string, remaining: number, likely: number, expected_remaining: number,
 *   best: string, guesses_lost: number, skill: number, luck: number, legal: boolean, remark: string,
 *   luck_remark: string | null, bits_expected: number, bits_gained: number, bits_left: number, proven: boolean}} Turn
 * @typedef {Result & {mode: string, puzzle: number | null, answer: string, won: boolean, turns: Turn[],
 *   skill: number | null, luck: number | null, engine_game: string[], engine_feedback: string[], summary: string,
 *   par_remark: string | null, squares: {feedback: string, remark: string}[]}} Review
 * @typedef {{word: string, games: number, measures: Record<string, {value: number | null, sure: boolean,
 *   best: string, best_value: number, beats: number}>}} Standing
 * @typedef {{rows: Row[], mode: string, habit: string, prompt: string}} Drill
 * @typedef {{word: string, passed: boolean, guesses_lost: number, best: string, reason: string, likely: string[],
 *   notices: Notice[]}} Attempt
 * @typedef {{answers: string[], feedback: string[], play: string, sure: boolean}} CribLine
 * @typedef {{feedback: string, count: number, probability: number, bits: number}} Pattern
 * @typedef {Result & {word: string, remaining: number, bits: number, expected_remaining: number,
 *   patterns: Pattern[]}} Explanation
 * @typedef {{guess: string, branches: Record<string, Tree | null>}} Tree
 * @typedef {Result & {vocabulary: string, remaining: number, guess: Suggestion, games: number, total: number,
 *   worst: number, tree: Tree | null}} Outlook
 * @typedef {{words: string[], proven: boolean, always_wins: boolean | null, identified: number, groups: number,
 *   largest_group: number, letters_covered: string, letters_missed: string, coverage: number,
 *   mean_guesses: number | null, hardest: string[], crib: CribLine[], singles: CribLine[]}} OpenerSet
 * @typedef {Result & {corpus: string, corpus_words: number, filtered: number, status: string, objective: string,
 *   sets: OpenerSet[], partners: OpenerSet | null, free_play: number | null}} Openers
 * @typedef {{rows: Row[], max_guesses: number, alphabet: string, won: boolean, answer: string | null}} WordleMatch
 * @typedef {Result & {pattern: string, missed: string, lives_left: number, solved: boolean, source: string,
 *   remaining: number, candidates: Candidate[], unlisted_probability: number, guess: string | null,
 *   suggestions: {letter: string, hit_probability: number, win_probability: number, expected_misses: number}[],
 *   hit_probabilities: Record<string, number>}} LetterAdvice
 * @typedef {Result & {words: number, text_order: string, presence: Record<string, number>, no_vowel: string[],
 *   by_length: Record<string, {words: number, presence: Record<string, number>, first_hit: string,
 *   first_hit_chances: number[]}>}} Tables
 * @typedef {{pattern: string, missed: string, calls: string[], lives_left: number, won: boolean,
 *   words_to_come: number, answer: string | null, notices: Notice[]}} HangmanMatch
 * @typedef {{skill: number, luck: number, turns: {letter: string, hit: boolean, hit_probability: number,
 *   best: string, skill: number, luck: number}[]}} HangmanReview
 * @typedef {{name: string, games: number, wins: number, mean: number | null, skill: number | null,
 *   luck: number | null, against_par: number}} Tally
 * @typedef {Tally & {player: string, distribution: Record<string, number>, streak: number, longest_streak: number,
 *   ungraded: number, months: Tally[], openers: Tally[], players: Tally[], slips: Record<string, number>,
 *   habits: {habit: string, name: string, cost: number}[],
 *   costliest: {id: number, guess: string, best: string, guesses_lost: number, habit: string}[],
 *   versus_engine: {games: number, player: number, engine: number} | null}} Stats
 * @typedef {{id: number, puzzle: number | null, date: string | null, won: boolean, mode: string,
 *   feedback: string[], guesses: string[], answer: string | null, lang: string | null}} Entry
 * @typedef {{stats: Stats, slips: Record<string, string>, enough: number, notices: Notice[], games: Entry[], names: string[]}} Journal
 * @typedef {{added: number, skipped: number, notices: Notice[], players: Record<string, number>}} Added
 * @typedef {{rows: {guess: string, feedback: string}[], doubts: {row: number, column: number}[]}} Reading
 *
 * @typedef {{
 *   "/api/v1/wordle/suggest": Advice, "/api/v1/wordle/review": Review, "/api/v1/wordle/explain": Explanation,
 *   "/page/wordle/outlook": Outlook, "/api/v1/wordle/openers": Openers,
 *   "/api/v1/hangman/suggest": LetterAdvice, "/api/v1/hangman/tables": Tables,
 *   "/api/v1/wordle/hint": {hints: string[]}, "/api/v1/wordle/check": Check, "/page/wordle/play": WordleMatch,
 *   "/page/hangman/play": HangmanMatch, "/page/hangman/hint": string, "/page/hangman/review": HangmanReview,
 *   "/page/hangman/categories": string[], "/page/journal/read": Journal, "/page/journal/add": Added,
 *   "/page/journal/import": Added, "/page/journal/remove": number, "/page/journal/export": string,
 *   "/page/journal/claim": Added, "/page/journal/update": Added, "/page/journal/undo": number,
 *   "/page/wordle/read": Reading, "/page/journal/practise": Drill, "/page/journal/try": Attempt,
 *   "/page/wordle/measures": Standing,
 * }} Routes
 */
export {};
