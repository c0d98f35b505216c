"use strict";
(() => {
  const all = (selector) => document.querySelectorAll(selector);
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const parse = (html) => new DOMParser().parseFromString(html, "text/html");
  const DRAFTS = "campjudge.draft/";

  // Storage may be denied or full.
  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }

  function typeset(formula) {
    const tex = formula.textContent;
    try {
      katex.render(tex, formula, { displayMode: formula.classList.contains("display"), strict: false });
      // KaTeX sizes a few drawings by attribute, which the content security policy ignores.
      formula.querySelectorAll("svg[style]").forEach((svg) => (svg.style.cssText = svg.getAttribute("style")));
    } catch {
      formula.textContent = tex;
    }
  }

  // navigator.clipboard needs HTTPS, which a classroom does not have.
  function copy(button) {
    const shown = button.closest("figure").querySelector("pre");
    const fill = (event) => {
      event.clipboardData.setData("text/plain", shown.textContent);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    // Safari copies only while something is selected.
    getSelection().selectAllChildren(shown);
    button.classList.toggle("copied", document.execCommand("copy"));
    getSelection().removeAllRanges();
    document.removeEventListener("copy", fill);
    setTimeout(() => button.classList.remove("copied"), 1500);
  }

  // A camp's computers are shared, and whoever sits down next can read this browser's storage.
  function dropDraftsOnSignOut(form) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(DRAFTS) && newValue === null) {
        dropOwnDrafts(form.dataset.viewer);
      }
    });
    form.addEventListener("submit", (event) => {
      const keys = (stored(Object.keys) ?? []).filter((key) => key.startsWith(`${DRAFTS}${form.dataset.viewer}/`));
      const question =
        document.documentElement.lang === "en"
          ? "Sign out, and remove your drafts from this browser? What you submitted is kept."
          : "退出并从此浏览器删除你的草稿？已提交的代码会保留。";
      if (keys.length === 0 || confirm(question)) {
        keys.forEach((key) => localStorage.removeItem(key));
        dropOwnDrafts(form.dataset.viewer);
      } else {
        event.preventDefault();
      }
    });
  }

  // A tab has its own copy of each draft that it showed.
  function dropOwnDrafts(viewer) {
    stored(() => Object.keys(sessionStorage))
      ?.filter((key) => key.startsWith(`${DRAFTS}${viewer}/`))
      .forEach((key) => sessionStorage.removeItem(key));
  }

  // Posts a button's form, and shows the answer in the element that the button names.
  async function postInPlace(button) {
    const target = document.getElementById(button.dataset.into);
    const body = new FormData(button.form);
    button.disabled = true;
    target.replaceChildren();
    try {
      const response = await fetch(button.getAttribute("formaction") ?? button.form.action, { method: "POST", body });
      if (response.redirected) {
        location.assign(response.url);
        return;
      }
      const page = parse(await response.text());
      if (response.ok) {
        target.replaceChildren(...page.body.children);
      } else {
        const refusal = page.querySelector(".refusal");
        refusal.classList.add("warning");
        target.replaceChildren(refusal);
      }
    } catch {
      target.replaceChildren(document.getElementById("offline").content.cloneNode(true));
    } finally {
      button.disabled = false;
    }
  }

  // A browser may show no page at all for an upload that the server cuts short.
  function checkOutputs(picker) {
    const note = document.getElementById("outputs-limit");
    picker.addEventListener("change", () => {
      const bytes = [...picker.files].reduce((sum, file) => sum + file.size, 0);
      const over = bytes > Number(picker.dataset.limit) || picker.files.length > Number(picker.dataset.most);
      note.className = over ? "warning" : "quiet";
      picker.setCustomValidity(over ? note.innerText : "");
    });
  }

  async function follow(live) {
    const openTests = () => live.querySelector("details")?.setAttribute("open", "");
    openTests();
    // A hidden result may yet turn out to be a compile error, so it is asked for at ever longer intervals.
    for (let hiddenWait = 1000, asked = -Infinity; live.dataset.state !== "done"; ) {
      await pause(live.dataset.state === "hidden" ? (hiddenWait = Math.min(1.5 * hiddenWait, 60000)) : asked + 100 - performance.now());
      // The request is held open, and a few background tabs would take all of the browser's six connections.
      while (document.hidden) {
        await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
      }
      asked = performance.now();
      try {
        const response = await fetch(`${live.dataset.url}?seen=${live.dataset.seen}`);
        if (response.redirected) {
          location.assign(response.url);
          return;
        }
        const next = parse(await response.text()).getElementById("live");
        if (!next) {
          throw new Error(response.statusText);
        }
        live.replaceWith(next);
        live = next;
        openTests();
      } catch {
        await pause(2000);
      }
    }
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button.copy");
    if (button) {
      copy(button);
    }
  });
  document.addEventListener("submit", (event) => {
    if (event.submitter?.dataset.into && !event.defaultPrevented) {
      event.preventDefault();
      postInPlace(event.submitter);
    }
  });
  all(".sign-out").forEach(dropDraftsOnSignOut);
  all("#outputs input[type=file]").forEach(checkOutputs);
  all("#live").forEach(follow);
  all(".maths").forEach(typeset);
})();
