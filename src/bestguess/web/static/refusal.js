// @ts-check

/** Why there is no reply. One that is `passing` is worth another try. */
export class Refusal extends Error {
  /** @param {string} message @param {boolean} passing */
  constructor(message, passing, code = "") {
    super(message);
    this.passing = passing;
    this.code = code;
  }
}

/** @param {unknown} error */
export const refusal = (error) => (error instanceof Refusal ? error : new Refusal(String(error), true));
