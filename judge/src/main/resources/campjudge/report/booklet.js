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

  // One thing too wide for the paper would be cut off, and make the browser shrink every page.
  const TEXT_WIDTH_PX = 640;
  addEventListener("beforeprint", () => {
    for (const wide of document.querySelectorAll(".katex .base, .statement table")) {
      wide.style.zoom = 1;
      wide.style.zoom = Math.min(1, TEXT_WIDTH_PX / wide.offsetWidth);
    }
  });
})();
