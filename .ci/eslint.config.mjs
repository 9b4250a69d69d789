// Holds the site's scripts to what Safari 15.0 runs. Only `.ci/run` needs Node.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import globals from "globals";

// The browser-support rule does not see these.
const TOO_NEW = [
  ...["submitter", "requestSubmit", "showModal", "showPopover", "inert", "checkVisibility"].map((property) => ({ property })),
  ...["timeout", "any"].map((property) => ({ object: "AbortSignal", property })),
].map((restriction) => ({ ...restriction, message: "Safari 15.0 lacks it." }));

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  esx.configs["flat/restrict-to-es2021"],
  {
    languageOptions: { sourceType: "script", globals: { ...globals.browser, htmx: "readonly" } },
    settings: { browsers: ["safari 15", "ios_saf 15.0"], lintAllEsApis: true },
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": ["error", { aggressive: true }],
      "no-restricted-properties": ["error", ...TOO_NEW],
    },
  },
];
