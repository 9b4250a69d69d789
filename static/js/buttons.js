// The buttons that need a script, and stay hidden without one: Print and Copy.
document.documentElement.classList.add("js");
document.addEventListener("click", async (event) => {
  if (event.target.closest("[data-print]")) return print();
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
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
  }
});
