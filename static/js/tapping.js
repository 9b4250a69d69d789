// Lets a young reader spell by tapping letters, in place of the tablet's whole keyboard.
(() => {
  "use strict";

  const field = () => document.getElementById("spelling");
  const shift = () => document.getElementById("shift");
  const isShifted = () => shift()?.getAttribute("aria-pressed") === "true";
  const keepKeyboardDown = () => field()?.setAttribute("inputmode", "none");
  const capitalOf = (letter) => (letter === "ß" ? "ẞ" : letter.toLocaleUpperCase(field().lang));

  function setShift(isOn) {
    shift()?.setAttribute("aria-pressed", String(isOn));
    for (const key of document.querySelectorAll("[data-letter][lang]")) {
      key.textContent = isOn ? capitalOf(key.dataset.letter) : key.dataset.letter;
    }
  }

  document.documentElement.classList.add("can-tap");
  keepKeyboardDown();
  document.addEventListener("focusin", keepKeyboardDown);
  document.addEventListener("click", (event) => {
    const key = event.target.closest("#tap-keys button");
    // `taps.js` refuses the second half of a double tap on what stood here before.
    if (!key || event.defaultPrevented) return;
    // After a tap, Enter must check the word, and not press that key again.
    if (event.detail) field().focus({ preventScroll: true });
    if (key === shift()) return setShift(!isShifted());
    const { letter } = key.dataset;
    if (letter) field().value += isShifted() ? capitalOf(letter) : letter;
    else field().value = field().value.replace(/\P{M}\p{M}*$/u, "");
    setShift(false);
    // A screen reader would not say by itself what the field now holds.
    const announcer = document.getElementById("announcer");
    if (announcer) announcer.textContent = [...field().value].join(", ");
  });
})();
