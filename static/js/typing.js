// Turns a real keyboard into guesses: one for each letter, however many keys made it.
(() => {
  "use strict";

  const ONE_LETTER = /^\p{L}\p{M}*$/u;
  const field = () => document.getElementById("letter");
  const keyboard = () => document.getElementById("keyboard");
  const guess = (letter) => document.dispatchEvent(new CustomEvent("hangman:guess", { detail: letter }));
  // Browsers compose a dead key's letter only in a text field, so the guess field is borrowed.
  // This is where the focus goes back to.
  let lender = null;
  // The fold that had to be opened for that.
  let unfolded = null;

  function isShortcut(event) {
    if (event.getModifierState("AltGraph")) return false;
    if (event.metaKey) return true;
    // Windows may report AltGr as Ctrl+Alt, and a Mac makes letters with Option: never A to Z.
    if (event.altKey) return /^[a-z]$/i.test(event.key);
    return event.ctrlKey;
  }

  // Where keys were removed, another letter is no guess.
  function hasKey(letter) {
    if (!keyboard().classList.contains("few")) return true;
    const capital = letter === "ß" ? "ẞ" : letter.toLocaleUpperCase(document.getElementById("board").dataset.language);
    return [capital, capital.normalize("NFD")[0]].some((key) => document.getElementById(`key-${key}`));
  }

  function borrow() {
    lender ??= document.activeElement;
    unfolded ??= field().closest("details:not([open])");
    if (unfolded) unfolded.open = true;
    field().focus({ preventScroll: true });
  }

  function giveBack() {
    if (!lender) return;
    const to = lender;
    if (unfolded) unfolded.open = false;
    lender = unfolded = null;
    field()?.blur();
    to.focus({ preventScroll: true });
  }

  function takeComposed() {
    const typed = field().value.trim();
    const isLetter = ONE_LETTER.test(typed);
    if (isLetter || lender) field().value = "";
    giveBack();
    if (isLetter) guess(typed);
  }

  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!keyboard() || !event.key || event.isComposing || event.defaultPrevented) return;
    if (keyboard().closest("details:not([open])")) return;
    if (document.getElementById("play").dataset.typing !== "anywhere") return;
    const inField = event.target.matches?.("input:not([type=radio], [type=checkbox]), textarea, select");
    if (inField && !lender) return;
    if (field() && (event.key === "Dead" || event.key === "Process")) {
      borrow();
    } else if (ONE_LETTER.test(event.key) && !isShortcut(event)) {
      event.preventDefault();
      giveBack();
      if (!event.repeat && hasKey(event.key)) guess(event.key);
    } else if (event.key === "Escape") {
      giveBack();
    }
  });

  document.addEventListener("compositionend", (event) => {
    if (event.target === field()) takeComposed();
  });
  document.addEventListener("input", (event) => {
    if (lender && event.target === field() && !event.isComposing) takeComposed();
  });
  document.addEventListener("focusout", (event) => {
    if (event.target === field()) lender = unfolded = null;
  });

  // Solve opens its fields ready to type in. A phone shows its keyboard only within the tap.
  document.addEventListener("click", (event) => {
    const fold = event.target.closest("#solve:not([open]) > summary")?.parentElement;
    if (!fold || event.defaultPrevented) return;
    event.preventDefault();
    fold.open = true;
    fold.querySelector("form:not([hidden]) input[required]").focus();
  });
  document.addEventListener("keydown", (event) => {
    const fold = event.key === "Escape" && !event.isComposing && event.target.closest("#solve[open]");
    if (!fold) return;
    fold.open = false;
    fold.firstElementChild.focus();
  });
})();
