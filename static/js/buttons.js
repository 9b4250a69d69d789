// The buttons that need a script, and stay hidden without one: Print, Copy and Share.
document.documentElement.classList.add("js");
document.addEventListener("click", async (event) => {
  if (event.target.closest("[data-print]")) return print();
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  // Closing the share sheet is an answer. Where there is none, or it fails, the text is copied.
  if ("share" in button.dataset && navigator.share) {
    const failure = await navigator.share({ text: field.value }).catch((error) => error);
    if (!failure || ["AbortError", "InvalidStateError"].includes(failure.name)) return;
  }
  field.select();
  // A classroom is plain HTTP, where there is no navigator.clipboard.
  const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  // If that failed too, the text is left selected for the person to copy.
  if (copied) {
    button.textContent = button.dataset.done;
    button.focus();
  } else {
    field.focus();
  }
});
