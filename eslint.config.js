import js from "@eslint/js";
import globals from "globals";

const ONLY_THE_HOST = "Only host.js knows how the app is hosted.";
const TEXT_STAYS_TEXT = "Build elements with dom.js, so that an editor's text stays text.";

export default [
  { ignores: [".venv/", ".browser_app_cache/", "dist/", "output/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-console": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: TEXT_STAYS_TEXT })),
      ],
    },
  },
  {
    files: ["cardgen/web/static/**/*.js"],
    ignores: ["cardgen/web/static/host.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["fetch", "location", "XMLHttpRequest"].map((name) => ({ name, message: ONLY_THE_HOST })),
      ],
    },
  },
  {
    // This script must run in any browser, to tell an old one that it is too old.
    files: ["cardgen/web/single_file/opening.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
];
