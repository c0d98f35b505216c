// The Coach page's problems. A row is saved by itself, so that ticks in the others stay.
(() => {
  const rows = document.getElementById("problem-rows");
  const upload = document.getElementById("upload");
  if (!rows) return;

  const parse = (html) => new DOMParser().parseFromString(html, "text/html");
  const rowsOf = (page) => [...page.querySelectorAll("#problem-rows > li")];
  const clearWarning = (place) => place.querySelector(":scope > .refused")?.remove();

  // Shows the server's refusal or, without one, that it did not answer.
  function warn(place, page) {
    const refusal = page?.querySelector(".refusal");
    const warning = document.getElementById("offline").content.firstElementChild.cloneNode(true);
    if (refusal) warning.replaceChildren(...refusal.childNodes);
    warning.classList.add("refused");
    warning.setAttribute("role", "alert");
    place.append(warning);
  }

  const isChanged = (box) => box.checked !== box.defaultChecked;
  const boxes = (place) => [...place.querySelectorAll("input[type=checkbox]")];
  function markUnsaved(form) {
    form.dataset.state = boxes(form).some(isChanged) ? "unsaved" : "";
  }
  rows.addEventListener("change", (event) => markUnsaved(event.target.form));
  // Going Back restores ticks that were never saved.
  addEventListener("pageshow", () => rows.querySelectorAll("form").forEach(markUnsaved));

  // The second half of a double click on Hide would land on Open.
  rows.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
  });

  rows.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = event.target;
    const row = form.closest("li");
    const sent = new Map(boxes(form).map((box) => [box, box.checked]));
    clearWarning(row);
    let page;
    try {
      const body = new URLSearchParams(new FormData(form));
      const reply = await fetch(form.action, { method: "POST", body });
      page = parse(await reply.text());
      if (!reply.ok) return warn(row, page);
    } catch {
      return warn(row);
    }
    const fresh = rowsOf(page).find((each) => each.dataset.problem === row.dataset.problem);
    if (!fresh) return location.reload();
    const saved = [...fresh.querySelectorAll("form")].find(
      (each) => each.getAttribute("action") === form.getAttribute("action"));
    if (saved) saved.dataset.state = "saved";
    for (const box of boxes(row)) {
      const twin = boxes(fresh).find((each) => each.name === box.name && each.value === box.value);
      if (twin && box.checked !== (sent.get(box) ?? box.defaultChecked)) {
        twin.checked = box.checked;
        markUnsaved(twin.form);
      }
    }
    row.replaceWith(fresh);
    (saved ?? fresh).querySelector("button")?.focus();
  });

  // Both checks spare a long upload. The server makes them too.
  const { zip, name, replace } = upload.elements;
  const button = upload.querySelector("button");
  const progress = upload.querySelector("progress");
  const reading = document.getElementById("reading");
  function check() {
    const file = zip.files[0];
    const wanted = (name.value.trim() || file?.name || "").replace(/\.(zip|kpp)$/i, "").toLowerCase();
    const taken = rowsOf(document).some((row) => row.dataset.problem.toLowerCase() === wanted);
    const tooLarge = file?.size > Number(upload.dataset.limit);
    replace.checked = false;
    replace.required = taken;
    document.getElementById("replace").hidden = !taken;
    document.getElementById("too-large").hidden = !tooLarge;
    button.disabled = tooLarge;
  }
  zip.addEventListener("change", check);
  name.addEventListener("input", check);
  addEventListener("pageshow", check);

  // Only XMLHttpRequest tells how much has been sent.
  upload.addEventListener("submit", (event) => {
    event.preventDefault();
    clearWarning(upload);
    const request = new XMLHttpRequest();
    request.upload.onprogress = (sent) => (progress.value = sent.loaded / sent.total);
    request.upload.onload = () => (reading.hidden = false);
    request.onloadend = () => {
      button.disabled = false;
      progress.hidden = reading.hidden = true;
      if (request.status === 200) return location.assign(request.responseURL);
      if (request.status === 409) document.getElementById("replace").hidden = false;
      warn(upload, parse(request.responseText));
    };
    request.open("POST", upload.action);
    request.send(new FormData(upload));
    button.disabled = true;
    progress.hidden = false;
  });
})();
