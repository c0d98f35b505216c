"use strict";
(() => {
  const root = document.documentElement;
  const speak = (language) => (root.lang = language.startsWith("zh") ? "zh-Hans" : "en");

  speak(root.lang || navigator.language);
  document.querySelector("button.language").onclick = () => speak(root.lang === "en" ? "zh" : "en");
  document.querySelector("#print").onclick = () => print();
  for (const formula of document.querySelectorAll(".maths")) {
    const displayMode = formula.classList.contains("display");
    katex.render(formula.textContent, formula, { displayMode, strict: false, throwOnError: false });
  }
})();
