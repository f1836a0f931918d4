import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["apps/**", "tests/**", "bench/**"], languageOptions: { globals: globals.node } },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    rules: {
      // Text must never be parsed as markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
];
