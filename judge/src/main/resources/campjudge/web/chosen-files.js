"use strict";
// A browser will not send a file that changed after it was chosen, and fails as if the server were down.
(() => {
  const readable = (file) => file.slice(0, 1).arrayBuffer().then(() => true, () => false);
  let checked = false;

  function refuse(picker, file) {
    const note = Object.assign(document.createElement("p"), { className: "warning changed-file", role: "alert" });
    note.textContent =
      document.documentElement.lang === "en"
        ? `${file.name} was changed or moved after you chose it, so nothing was sent. Choose again.`
        : `${file.name} 在选择后被修改或移动，因此未提交。请重新选择。`;
    picker.value = "";
    (picker.closest(".row") ?? picker).after(note);
  }

  async function check(event) {
    const { target: form, submitter } = event;
    const pickers = [...form.querySelectorAll("input[type=file]")].filter((picker) => picker.files.length > 0);
    if (checked || pickers.length === 0) {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    form.querySelector(".changed-file")?.remove();
    for (const picker of pickers) {
      for (const file of picker.files) {
        if (!(await readable(file))) {
          return refuse(picker, file);
        }
      }
    }
    checked = true;
    form.requestSubmit(submitter);
    checked = false;
  }

  addEventListener("submit", check, { capture: true });
})();
