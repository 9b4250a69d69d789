// Updates a list's preview while its grid is being corrected. The server does all the reading.
(() => {
  "use strict";

  const PAUSE_MS = 400;
  // Every update sends the whole list again, so a larger one waits for the button.
  const MOST_CHARACTERS = 700_000;
  const preview = document.getElementById("preview");
  const form = preview.closest("form");
  const setLive = (isLive) => document.documentElement.classList.toggle("list-live", isLive);
  const size = (name) => form.elements[name]?.value.length ?? 0;
  let timer;
  let changes = 0;

  async function update(control) {
    const asOf = changes;
    const body = new FormData(form);
    // It only looks, so it needs no receipt. And a line is gone to by its own button.
    for (const name of ["once", "line", "file", "remove_file"]) body.delete(name);
    const page = await fetch(form.action, { method: "POST", body }).then((reply) => reply.text(), () => "");
    // What was changed meanwhile has an update of its own coming.
    if (asOf !== changes) return;
    const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("preview");
    // Without one, the button comes back, and leads to a page that says what is wrong.
    setLive(Boolean(fresh));
    if (fresh) show(fresh, control);
  }

  function show(fresh, control) {
    const top = control.getBoundingClientRect().top;
    htmx.swap(preview, fresh.outerHTML, { swapStyle: "morph" }, { contextElement: preview });
    // A control that has been touched no longer follows its attributes.
    for (const option of preview.querySelectorAll("option")) option.selected = option.defaultSelected;
    for (const box of preview.querySelectorAll("[type=checkbox]")) box.checked = box.defaultChecked;
    // What stands above may have grown or shrunk, and the control must stay under the finger.
    if (control.isConnected) scrollBy(0, control.getBoundingClientRect().top - top);
  }

  if (size("entries") + size("parcel") > MOST_CHARACTERS) return;
  setLive(true);
  form.addEventListener("input", ({ target }) => {
    if (target.name === "line" || !preview.contains(target)) return;
    changes++;
    clearTimeout(timer);
    timer = setTimeout(update, target.matches("textarea") ? PAUSE_MS : 0, target);
  });
})();
