"use strict";
(() => {
  const MODES = {
    java: "text/x-java",
    c: "text/x-csrc",
    cpp: "text/x-c++src",
    python: "python",
    pypy: "python",
    pascal: "pascal",
    rust: "rust",
    go: "go",
  };
  const LANGUAGE_KEY = "campjudge.programming-language";
  const form = document.getElementById("editor");
  const { language, source, input, file } = form.elements;
  const picker = document.getElementById("other-drafts");
  const limit = Number(source.dataset.limit);
  const warn = (id, shown) => (document.getElementById(id).hidden = !shown);

  // Storage may be denied or full; the editor works without it.
  function attempt(action) {
    try {
      return action();
    } catch {
      return null;
    }
  }

  // A problem may have several drafts in localStorage, so that no tab overwrites what another shows.
  // A tab also keeps its own in sessionStorage, since it hears nothing while it is on another page.
  const drafts = {
    first: `campjudge.draft/${form.dataset.draft}`,
    key: null,
    json: null,

    // The newest first.
    all() {
      return (attempt(() => Object.entries(localStorage)) ?? [])
        .filter(([key]) => key === this.first || key.startsWith(`${this.first}/`))
        .map(([key, json]) => ({ key, json, draft: attempt(() => JSON.parse(json)) }))
        .filter(({ draft }) => draft?.source?.trim() || draft?.input)
        .sort((a, b) => (b.draft.saved ?? 0) - (a.draft.saved ?? 0));
    },

    // Goes on with a draft that is stored.
    adopt({ key, json }) {
      Object.assign(this, { key, json });
      attempt(() => sessionStorage.setItem(this.first, JSON.stringify({ key, json })));
    },

    // Leaves the stored draft as it is, and goes on under a new key.
    branch() {
      this.key = `${this.first}/${Math.random().toString(36).slice(2)}`;
    },

    isOverwritten() {
      const now = attempt(() => localStorage.getItem(this.key));
      return now !== null && now !== this.json;
    },

    write(json) {
      if (this.isOverwritten()) {
        this.branch();
      }
      warn("not-saved", attempt(() => localStorage.setItem(this.key, json)) === null);
      this.adopt({ key: this.key, json });
    },
  };

  // The chosen file, as it was when it was read. Its bytes are a string, so that JSON can hold them.
  let chosen = null;
  const bytesOf = ({ bytes }) => Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const showsFile = () => chosen !== null && editor.getValue() === textOf(bytesOf(chosen));

  // The editor's lines end in \n.
  function textOf(bytes) {
    const marked = { "255,254": "utf-16le", "254,255": "utf-16be", "239,187": "utf-8" }[bytes.slice(0, 2).join()];
    const text =
      attempt(() => new TextDecoder(marked ?? "utf-8", { fatal: !marked }).decode(bytes)) ??
      new TextDecoder("gb18030").decode(bytes);
    return text.replace(/\r\n?/g, "\n").replace(/\x1a$/, "");
  }

  const extensionsOf = (option) => option.dataset.extensions.split(" ");

  // An exact match first, since .C is C++. Notepad adds .txt.
  function optionFor(name) {
    const extension = name.replace(/\.txt$/i, "").split(".").pop();
    return [extension, extension.toLowerCase()]
      .map((spelling) => [...language.options].find((option) => extensionsOf(option).includes(spelling)))
      .find(Boolean);
  }

  // The server tells a file's language by its name.
  function fileName() {
    const option = language.selectedOptions[0];
    return optionFor(chosen.name) === option ? chosen.name : `Main.${extensionsOf(option)[0]}`;
  }

  const editor = CodeMirror.fromTextArea(source, {
    lineNumbers: true,
    indentUnit: 4,
    matchBrackets: true,
    screenReaderLabel: "Source",
    extraKeys: {
      Tab: (cm) => cm.execCommand(cm.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      Esc: () => form.querySelector("#submit").focus(),
    },
  });

  function show(draft) {
    chosen = draft.file ?? null;
    language.value = draft.language;
    language.selectedIndex = Math.max(0, language.selectedIndex);
    if (input) {
      input.value = draft.input ?? document.querySelector(".sample:has(.copy) pre")?.textContent ?? "";
    }
    editor.swapDoc(CodeMirror.Doc(draft.source ?? "", MODES[language.value]));
    showState();
  }

  function showState() {
    document.getElementById("file-name").textContent = showsFile() ? chosen.name : "";
    const others = drafts.all().filter(({ draft }) => draft.source?.trim() && draft.source !== editor.getValue());
    picker.closest(".row").hidden = others.length === 0;
    picker.replaceChildren(
      new Option("…", ""),
      ...others.map(({ key, draft }) => {
        const time = draft.saved ? new Date(draft.saved).toLocaleString("sv") : "";
        return new Option(`${time} ${draft.file?.name ?? draft.source.trim().slice(0, 30)}`, key);
      }),
    );
  }

  function save() {
    drafts.write(
      JSON.stringify({
        language: language.value,
        source: editor.getValue(),
        input: input?.value,
        file: showsFile() ? chosen : null,
        saved: Date.now(),
      }),
    );
    showState();
  }

  function keepOwnDraft() {
    if (drafts.json !== null && drafts.isOverwritten()) {
      drafts.write(drafts.json);
    }
    showState();
  }

  async function open(picked) {
    const option = optionFor(picked.name);
    const tooLarge = picked.size > limit;
    const buffer = tooLarge ? null : await picked.arrayBuffer().catch(() => null);
    const bytes = buffer && new Uint8Array(buffer);
    const fit = bytes?.length > 0 && (option || /\.txt$/i.test(picked.name));
    warn("too-large", tooLarge);
    warn("not-a-source", !tooLarge && !fit);
    if (fit) {
      if (editor.getValue().trim() && !showsFile()) {
        save();
        drafts.branch();
      }
      show({
        // Opening a .py file keeps PyPy, if that was chosen.
        language: option?.value === "python" && language.value === "pypy" ? "pypy" : (option?.value ?? language.value),
        source: textOf(bytes),
        input: input?.value,
        file: { name: picked.name, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") },
      });
      save();
    }
  }

  const refused = form.dataset.refused === "true";
  if (refused) {
    // A reload must not post the form again, over later edits.
    history.replaceState(null, "", form.action.replace(/\/submit$/, ""));
  }
  const own = attempt(() => JSON.parse(sessionStorage.getItem(drafts.first)));
  const start = own ?? (refused && source.value ? null : drafts.all()[0]);
  if (start) {
    drafts.adopt(start);
    show(JSON.parse(start.json));
  } else {
    drafts.key = drafts.first;
    show(
      refused
        ? { language: language.value, source: source.value, input: input?.value }
        : { language: attempt(() => localStorage.getItem(LANGUAGE_KEY)) },
    );
  }

  addEventListener("storage", keepOwnDraft);
  addEventListener("pageshow", keepOwnDraft);
  editor.on("changes", save);
  input?.addEventListener("input", save);
  language.addEventListener("change", () => {
    editor.setOption("mode", MODES[language.value]);
    attempt(() => localStorage.setItem(LANGUAGE_KEY, language.value));
    save();
  });
  picker.addEventListener("change", () => {
    const other = drafts.all().find(({ key }) => key === picker.value);
    if (other) {
      drafts.adopt(other);
      show(other.draft);
    }
  });
  file.addEventListener("change", () => {
    const [picked] = file.files;
    // Emptied, so that choosing the same file again reads it again.
    file.value = "";
    if (picked) {
      open(picked);
    }
  });
  form.addEventListener("formdata", ({ formData }) => {
    formData.delete("file");
    formData.set("source", showsFile() ? "" : editor.getValue());
    if (showsFile()) {
      formData.set("file", new File([bytesOf(chosen)], fileName()));
    }
  });
  form.addEventListener("submit", (event) => {
    const tooLarge = !showsFile() && new Blob([editor.getValue()]).size > limit;
    warn("too-large", tooLarge);
    if (tooLarge) {
      event.preventDefault();
    }
  });
})();
