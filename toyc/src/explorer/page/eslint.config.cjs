const { configs } = require("@eslint/js");

module.exports = [
  {
    files: ["**/*.js"],
    rules: {
      ...configs.recommended.rules,
      // tsc checks this, and knows the browser's names.
      "no-undef": "off",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // The user's text must never be read as markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
];
