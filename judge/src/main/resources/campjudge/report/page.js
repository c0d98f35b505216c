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

  function search(field) {
    const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
    const rows = [...document.querySelectorAll(".scoreboard tbody tr")];
    for (const row of rows) {
      row.hidden = !plain(row.querySelector(".name").textContent).includes(plain(field.value));
    }
    field.nextElementSibling.hidden = rows.some((row) => !row.hidden);
  }

  const boards = () => [...document.querySelectorAll(".scroll > .scoreboard")];

  // A heading can stick to the window only if no box around it scrolls sideways.
  function markFit() {
    root.classList.toggle("boards-fit", boards().every((table) => table.offsetWidth <= table.parentNode.clientWidth));
  }

  // Paper cannot scroll, so a wide board is printed in parts that each repeat these columns.
  const REPEATED = 3;
  const PAPER_WIDTH_PX = 690;

  /** The first column of each part, and the end of the last: the fewest even parts that fit. */
  function cuts(widths) {
    const sum = (from, to) => widths.slice(from, to).reduce((a, b) => a + b, 0);
    const room = PAPER_WIDTH_PX - sum(0, REPEATED);
    const columns = widths.length - REPEATED;
    for (let parts = 1; ; parts++) {
      const at = Array.from({ length: parts + 1 }, (_, i) => REPEATED + Math.ceil((i * columns) / parts));
      if (parts >= columns || at.slice(1).every((end, i) => sum(at[i], end) <= room)) {
        return at;
      }
    }
  }

  function copyForPaper(table) {
    const paper = document.createElement("div");
    paper.className = "paper measuring";
    const whole = paper.appendChild(table.cloneNode(true));
    whole.querySelectorAll("tr").forEach((row) => (row.hidden = false));
    // Chromium leaves buttons out of the headings that it repeats on later pages.
    whole.querySelectorAll("th button").forEach((button) => button.replaceWith(...button.childNodes));
    table.parentNode.after(paper);
    const at = cuts([...whole.rows[0].cells].map((cell) => cell.offsetWidth));
    const parts = at.slice(1).map((end, i) => {
      const part = whole.cloneNode(true);
      for (const row of part.rows) {
        [...row.cells].filter((_, x) => x >= REPEATED && (x < at[i] || x >= end)).forEach((cell) => cell.remove());
      }
      return part;
    });
    paper.replaceChildren(...parts);
    paper.className = "paper";
  }

  const dropCopies = () => document.querySelectorAll(".paper").forEach((copy) => copy.remove());

  addEventListener("beforeprint", () => {
    dropCopies();
    boards().forEach(copyForPaper);
    root.style.setProperty("--title", `"${CSS.escape(document.title)}"`);
  });
  addEventListener("afterprint", dropCopies);
  addEventListener("DOMContentLoaded", () => {
    const sizes = new ResizeObserver(() => requestAnimationFrame(markFit));
    [document.body, ...boards()].forEach((box) => sizes.observe(box));
    markFit();
  });
  document.addEventListener("input", ({ target }) => target.matches(".search input") && search(target));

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
