"use strict";
// Colours a submission's source. The text stays as the server sent it, one <code> for each line.
(() => {
  // A longer source is a table of answers, and its colours would stall the page.
  const MAX_CHARACTERS = 200000;

  for (const listing of document.querySelectorAll("[data-language] pre.source")) {
    const mode = MODES[listing.closest("[data-language]").dataset.language];
    const text = listing.textContent;
    if (!mode || text.length > MAX_CHARACTERS) {
      continue;
    }
    const lines = [...listing.children];
    lines.forEach((line) => line.replaceChildren());
    let at = 0;
    CodeMirror.runMode(text, mode, (token, style) => {
      if (style) {
        const className = style.replace(/\S+/g, "cm-$&");
        lines[at].append(Object.assign(document.createElement("span"), { className, textContent: token }));
      } else {
        lines[token === "\n" ? at++ : at].append(token);
      }
    });
    listing.classList.add("cm-s-default");
  }
})();
