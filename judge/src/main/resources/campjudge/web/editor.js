"use strict";
(() => {
  const LANGUAGE_KEY = "campjudge.programming-language";
  const form = document.getElementById("editor");
  const { language, source, input, file } = form.elements;
  const picker = document.getElementById("other-drafts");
  const encoding = document.getElementById("encoding");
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

  let chosen = null;
  const showsFile = () => chosen !== null && editor.getValue() === chosen.text;

  // The input box shows a sample while one is chosen, and the student's own input is kept here.
  let ownInput = "";
  const inputs = [...form.querySelectorAll("[name=sample]")];
  const sample = () => inputs.find((radio) => radio.checked)?.value;

  function showInput(name) {
    const index = inputs.findIndex((radio) => radio.value === name);
    if (input) {
      inputs.at(index).checked = true;
      input.value = sample() ? document.querySelectorAll(".sample")[index].querySelector("pre").textContent : ownInput;
    }
  }

  function unindentOrDelete(cm) {
    const { line, ch } = cm.getCursor();
    const text = cm.getLine(line);
    return !cm.somethingSelected() && ch > 0 && ch === text.search(/\S|$/) ? cm.indentLine(line, "subtract") : CodeMirror.Pass;
  }

  // Pascal's mode names no comment.
  const toggleComment = (cm) => cm.toggleComment({ indent: true, lineComment: cm.getMode().lineComment ?? "//" });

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
    autoCloseBrackets: true,
    screenReaderLabel: "Source",
    extraKeys: {
      Tab: (cm) => cm.execCommand(cm.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      Backspace: unindentOrDelete,
      "Ctrl-/": toggleComment,
      "Cmd-/": toggleComment,
      Esc: () => form.querySelector("#submit").focus(),
    },
  });

  new ResizeObserver(() => editor.refresh()).observe(editor.getWrapperElement());

  // What the form's fields should hold, since a browser may reset or refill them on going Back.
  let current = null;

  function showFields(draft) {
    current = draft;
    language.value = draft.language;
    language.selectedIndex = Math.max(0, language.selectedIndex);
    ownInput = draft.input ?? "";
    showInput(draft.sample ?? (ownInput ? "" : inputs[0]?.value));
  }

  function show(draft) {
    chosen = draft.file ? new SourceFile(draft.file) : null;
    showFields(draft);
    editor.swapDoc(CodeMirror.Doc(draft.source ?? "", MODES[language.value]));
    showState();
  }

  function showState() {
    const shown = showsFile() ? chosen : null;
    document.getElementById("file-name").textContent = shown?.name ?? "";
    document.getElementById("compiler").textContent = language.selectedOptions[0].dataset.compiler ?? "";
    encoding.closest("label").hidden = !shown?.needsEncoding;
    encoding.value = shown?.encoding;
    const others = drafts.all().filter(({ draft }) => draft.source?.trim() && draft.source !== editor.getValue());
    picker.closest(".row").hidden = others.length === 0;
    picker.replaceChildren(
      new Option("…", ""),
      ...others.map(({ key, draft }) => {
        const time = draft.saved ? new Date(draft.saved).toLocaleString("sv", { timeZone: document.documentElement.dataset.zone, timeZoneName: "short" }) : "";
        return new Option(`${time} ${draft.file?.name ?? draft.source.trim().slice(0, 30)}`, key);
      }),
    );
  }

  function save() {
    current = {
      language: language.value,
      source: editor.getValue(),
      input: ownInput,
      sample: sample(),
      file: showsFile() ? chosen : null,
      saved: Date.now(),
    };
    drafts.write(JSON.stringify(current));
    showState();
  }

  function setDraftAside() {
    if (editor.getValue().trim()) {
      save();
      drafts.branch();
    }
  }

  function showFile(opened, inLanguage) {
    show({ ...current, language: inLanguage, source: opened.text, file: opened });
    save();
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
      if (!showsFile()) {
        setDraftAside();
      }
      showFile(
        new SourceFile({ name: picked.name, bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") }),
        // Opening a .py file keeps PyPy, if that was chosen.
        option?.value === "python" && language.value === "pypy" ? "pypy" : (option?.value ?? language.value),
      );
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

  const reopened = document.getElementById("reopened")?.dataset;
  if (reopened) {
    // A reload must not open it again, over later edits.
    history.replaceState(null, "", location.pathname);
    const submitted = new SourceFile({ name: reopened.name, bytes: atob(reopened.bytes) });
    if (editor.getValue() !== submitted.text) {
      setDraftAside();
    }
    showFile(submitted, optionFor(submitted.name)?.value ?? language.value);
  }

  addEventListener("storage", keepOwnDraft);
  addEventListener("pageshow", () => {
    showFields(current);
    keepOwnDraft();
  });
  editor.on("changes", save);
  input?.addEventListener("input", () => {
    ownInput = input.value;
    inputs.at(-1).checked = true;
    save();
  });
  inputs.forEach((radio) =>
    radio.addEventListener("change", () => {
      showInput(radio.value);
      save();
    }),
  );
  encoding.addEventListener("change", () => showFile(new SourceFile({ ...chosen, encoding: encoding.value }), language.value));
  const result = document.getElementById("run-result");
  if (result) {
    new MutationObserver(() => result.hasChildNodes() && result.scrollIntoView({ block: "nearest" })).observe(result, { childList: true });
  }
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
      formData.set("file", new File([chosen.content], fileName()));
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
