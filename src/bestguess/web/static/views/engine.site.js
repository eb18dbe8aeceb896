// @ts-check
// What `bestguess site` writes as engine.js: none of those views.
export {};
