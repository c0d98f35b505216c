"use strict";
// Runs in the head, so that the page never shows in the wrong language first.
(() => {
  const root = document.documentElement;
  const KEY = "campjudge.language";

  // A browser may deny storage to a local file; the choice then lasts for this page only.
  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function speak(language) {
    root.lang = language.startsWith("zh") ? "zh-Hans" : "en";
  }

  function sortBy(header) {
    const table = header.closest("table");
    const flipped = { ascending: "descending", descending: "ascending" };
    const order = flipped[header.getAttribute("aria-sort")] ?? header.dataset.first ?? "ascending";
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", order);

    const names = new Intl.Collator("zh", { numeric: true });
    const compare = (a, b) =>
      "value" in a.dataset
        ? a.dataset.value - b.dataset.value
        : names.compare(a.textContent, b.textContent);
    const sign = order === "ascending" ? 1 : -1;
    const column = header.cellIndex;
    const body = table.tBodies[0];
    body.append(
      ...[...body.rows].sort(
        (a, b) => sign * compare(a.cells[column], b.cells[column]) || compare(a.cells[0], b.cells[0]),
      ),
    );
  }

  // A page that was written in Chinese opens so in any browser.
  speak(stored((storage) => storage.getItem(KEY)) ?? (root.lang === "en" ? navigator.language : root.lang));
  document.addEventListener("click", ({ target }) => {
    const header = target.closest(".scoreboard thead th");
    if (header) {
      sortBy(header);
    } else if (target.closest("button.language")) {
      speak(root.lang === "en" ? "zh" : "en");
      stored((storage) => storage.setItem(KEY, root.lang));
    }
  });
})();
