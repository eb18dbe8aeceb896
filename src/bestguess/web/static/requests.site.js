// @ts-check
// What `bestguess site` writes as requests.js: a small worker answers in the server's place.
export { estimate as post } from "./worker/client.js";

export const hasEngine = false;
export const inBrowser = true;
