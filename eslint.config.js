import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "**/testdata/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Build elements with /static/dom.js, so that text stays text.",
        })),
      ],
    },
  },
];
