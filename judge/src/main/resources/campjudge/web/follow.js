"use strict";
// Keeps an open page in step with the server. When /updates gives a new stamp, the page is fetched
// again, and each element with an id and data-follows is patched to match.
(() => {
  const SHOWN_MS = 2000;
  const HIDDEN_MS = 20000;
  const PATIENCE_MS = 15000;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const regions = all("[data-follows]");
  const topics = regions.map((region) => region.dataset.follows).join(" ");
  const unread = document.getElementById("unread");
  const title = document.title;
  let stamp = null;
  let serverAhead = null;
  let askAgain = false;
  let wake = () => {};

  // Nodes are changed in place, so that typed text, focus and open details stay.
  function patch(old, next) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.nodeValue !== next.nodeValue) {
        old.nodeValue = next.nodeValue;
      }
      return;
    }
    // A form keeps its token, by which the server knows a repeat.
    if (old.isEqualNode(next) || (old.matches("[name=csrf]") && next.matches("[name=csrf]") && sameLogin(old, next))) {
      return;
    }
    for (const name of new Set([...old.getAttributeNames(), ...next.getAttributeNames()])) {
      if (name === "open" || old.getAttribute(name) === next.getAttribute(name)) {
        continue;
      }
      if (next.hasAttribute(name)) {
        old.setAttribute(name, next.getAttribute(name));
      } else {
        old.removeAttribute(name);
      }
    }
    if (!old.matches("[data-countdown]")) {
      patchChildren(old, next);
    }
  }

  const sameLogin = (a, b) => a.value.split(".")[0] === b.value.split(".")[0];

  // A child is matched by its id or, if it has none, by its order among those of its kind.
  function patchChildren(old, next) {
    const kind = (node) => `${node.nodeName}#${node.getAttribute?.("id") ?? ""}`;
    const spare = new Map([...old.childNodes].map((node) => [kind(node), []]));
    [...old.childNodes].reverse().forEach((node) => spare.get(kind(node)).push(node));
    const children = [...next.childNodes].map((node) => {
      const match = spare.get(kind(node))?.pop();
      if (match) {
        patch(match, node);
      }
      return match ?? node;
    });
    [...spare.values()].flat().forEach((node) => node.remove());
    // Moving a node takes the focus from it, so the others move around the one that has it.
    const focused = children.find((node) => node.contains(document.activeElement));
    let place = old.firstChild;
    for (const node of children) {
      if (node === place || node === focused) {
        place = node.nextSibling;
      } else {
        old.insertBefore(node, place);
      }
    }
  }

  class Trouble extends Error {}

  async function load(address) {
    const response = await fetch(address, { redirect: "manual", signal: AbortSignal.timeout?.(PATIENCE_MS) });
    if (!response.ok) {
      throw new Trouble({ 0: "signed-out", 403: "signed-out", 404: "gone" }[response.status] ?? "offline");
    }
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  async function update() {
    const next = (await load(`/updates?follows=${encodeURIComponent(topics)}`)).getElementById("unread");
    // A classroom's clocks are often wrong, so only the time between two answers is the browser's.
    serverAhead = next.dataset.now - performance.now();
    patch(unread, next);
    const count = Number(next.dataset.count);
    document.getElementById("unread-count").textContent = count || "";
    document.title = count ? `(${count}) ${title}` : title;
    showCountdowns();
    // The first answer counts as new, since the page may be older than it.
    if (regions.length > 0 && next.dataset.stamp !== stamp) {
      stamp = null;
      const page = await load(regions.find((region) => region.dataset.from)?.dataset.from ?? location.href);
      for (const region of regions) {
        const sorted = region.querySelector("[aria-sort]");
        const order = sorted?.getAttribute("aria-sort");
        patch(region, page.getElementById(region.id) ?? region);
        // A header sorts one way at the first click, and the other way at the second.
        for (let clicks = 0; sorted?.isConnected && clicks < 2 && sorted.getAttribute("aria-sort") !== order; clicks++) {
          sorted.click();
        }
      }
      stamp = next.dataset.stamp;
      showCountdowns();
    }
  }

  function updateNow() {
    askAgain = true;
    wake();
  }

  async function follow() {
    for (let failures = 0; ; ) {
      askAgain = false;
      let trouble = null;
      try {
        await update();
        failures = 0;
      } catch (error) {
        // One lost request is not worth a warning.
        trouble = error instanceof Trouble ? error.message : ++failures > 1 ? "offline" : null;
      }
      all("[data-trouble]").forEach((note) => (note.hidden = note.dataset.trouble !== trouble));
      if (trouble === "gone") {
        regions.forEach((region) => (region.hidden = true));
      }
      if (!askAgain) {
        await new Promise((resume) => {
          wake = resume;
          setTimeout(resume, document.hidden ? HIDDEN_MS : SHOWN_MS);
        });
      }
    }
  }

  function showCountdowns() {
    const two = (number) => String(Math.floor(number)).padStart(2, "0");
    for (const clock of serverAhead === null ? [] : all("[data-countdown]")) {
      const seconds = Math.max(0, Math.ceil((clock.dataset.countdown - serverAhead - performance.now()) / 1000));
      const text = `${two(seconds / 3600)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
      if (clock.textContent !== text) {
        clock.textContent = text;
        if (seconds === 0) {
          updateNow();
        }
      }
    }
  }

  unread.addEventListener("submit", (event) => {
    event.preventDefault();
    const body = new URLSearchParams(new FormData(event.target));
    fetch(event.target.action, { method: "POST", body }).then(updateNow, updateNow);
  });
  document.addEventListener("visibilitychange", () => document.hidden || updateNow());
  setInterval(showCountdowns, 250);
  follow();
})();
