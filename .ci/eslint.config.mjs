// Holds the site's scripts and styles, and htmx, to what Safari 15.0 runs. Only `.ci/run` needs Node.
import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

// The browser-support rule does not see these.
const TOO_NEW = [
  ...["submitter", "requestSubmit", "showModal", "showPopover", "inert", "checkVisibility"].map((property) => ({ property })),
  ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property })),
].map((restriction) => ({ ...restriction, message: "Safari 15.0 lacks it." }));

// Not in every browser of 2021. But Safari 15.0 has them, or the page does without them.
const CHECKED_CSS = {
  allowProperties: [
    ...["color-scheme", "outline", "rotate", "scale", "transform-box", "translate"],
    ...["accent-color", "appearance", "container-type", "field-sizing", "resize", "text-wrap", "user-select"],
    "print-color-adjust",
  ],
  allowPropertyValues: {
    "break-after": ["avoid"],
    "font-family": ["ui-monospace"],
    "text-align": ["match-parent"],
    "word-break": ["break-word"],
  },
  allowSelectors: ["focus-visible", "has"],
};

export default [
  { ...js.configs.recommended, files: ["static/js/*.js"] },
  { ...compat.configs["flat/recommended"], files: ["**/*.js"] },
  { ...esx.configs["flat/restrict-to-es2021"], files: ["**/*.js"] },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: 2021, ...CHECKED_CSS }] },
  },
  {
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, htmx: "readonly" } },
    settings: { browsers: ["safari 15", "ios_saf 15.0"], lintAllEsApis: true },
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": ["error", { aggressive: true }],
      "no-restricted-properties": ["error", ...TOO_NEW],
    },
  },
];
