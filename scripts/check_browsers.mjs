// @ts-check
// Holds the page's scripts and styles to the oldest browsers that it supports, by MDN's data.
import data from "@mdn/browser-compat-data/forLegacyNode";
import ts from "typescript";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

const OLDEST = { safari_ios: 16.4, chrome: 111, firefox: 115 };
// Without these the page loses a nicety, or asks before it uses them.
const OPTIONAL = /accent-color|print-color-adjust|cursor|Navigator\.connection/;
const STATIC = "src/bestguess/web/static";

/** @type {Set<string>} */
const faults = new Set();

/** @param {string[]} path */
const feature = (path) =>
  path.reduce((found, key) => found?.[key], /** @type {Feature} */ (/** @type {unknown} */ (data)));

/** @param {string} file @param {string[]} path */
function check(file, ...path) {
  const compat = feature(path)?.__compat;
  if (!compat || OPTIONAL.test(path.join("."))) return;
  for (const [browser, oldest] of Object.entries(OLDEST)) {
    const since = [compat.support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat();
    const plain = since.filter((s) => !s.prefix && !s.flags && !s.alternative_name);
    if (!plain.some((s) => Number.parseFloat(String(s.version_added).replace("≤", "")) <= oldest))
      faults.add(`${file}: ${path.join(".")} is not in ${browser} ${oldest}`);
  }
}

/** @param {string} file */
function checkStyles(file) {
  const text = (ts.sys.readFile(file) ?? "").replace(/\/\*.*?\*\//gs, "");
  for (const [, name] of text.matchAll(/:([\w-]+)/g)) check(file, "css", "selectors", name);
  for (const [, name] of text.matchAll(/@([\w-]+)/g)) check(file, "css", "at-rules", name);
  for (const [, name] of text.matchAll(/([\w-]+)\(/g))
    for (const kind of [[], ["color"], ["gradient"]]) check(file, "css", "types", ...kind, name);
  for (const [, name, value] of text.matchAll(/([\w-]+): ([^;{}]+);/g)) {
    const [property, words] = [["css", "properties", name], value.split(" ")];
    const shorthands = Object.keys(feature(property) ?? {}).filter((key) => words[1] && key.startsWith("includes_"));
    check(file, ...property);
    for (const part of [...words, ...shorthands]) check(file, ...property, part);
  }
}

/** @param {string[]} files */
function checkScripts(files) {
  const program = ts.createProgram(files, { allowJs: true, target: ts.ScriptTarget.ESNext, types: [] });
  const checker = program.getTypeChecker();
  /** @param {ts.Node} node */
  const visit = (node) => {
    const { fileName } = node.getSourceFile();
    const declared = ts.isIdentifier(node) ? (checker.getSymbolAtLocation(node)?.declarations ?? []) : [];
    for (const { parent } of declared.filter((d) => program.isSourceFileDefaultLibrary(d.getSourceFile()))) {
      const owner = ts.isInterfaceDeclaration(parent) ? parent.name.text.replace(/^Readonly|Constructor$/g, "") : "";
      const mixedInto = ts.isPropertyAccessExpression(node.parent) && !feature(["api", owner]) ? ["Element"] : [];
      for (const owners of owner ? [owner, ...mixedInto].map((name) => [name]) : [[], ["Window"]])
        for (const family of [["api"], ["javascript", "builtins"]])
          check(fileName, ...family, ...owners, node.getText());
    }
    ts.forEachChild(node, visit);
  };
  for (const source of program.getSourceFiles()) if (files.includes(source.fileName)) visit(source);
}

ts.sys.readDirectory(STATIC, [".css"]).forEach(checkStyles);
checkScripts(ts.sys.readDirectory(STATIC, [".js"]));
for (const fault of faults) console.error(fault);
ts.sys.exit(faults.size ? 1 : 0);
