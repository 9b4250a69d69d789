// The second half of a double tap must not press whatever has come up under the finger, be it
// on this page or on the one that the first half opened.
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 700;
  const DOUBLE_TAP_PX = 10;
  const topOf = (control) => control.getBoundingClientRect().top;
  let last = null;
  try {
    last = JSON.parse(sessionStorage.getItem("tap"));
  } catch {
    // Without storage, only this page is guarded.
  }

  function isSecondHalf(tap) {
    if (!last || last.control === tap.control || Math.abs(tap.at - last.at) > DOUBLE_TAP_MS) return false;
    if (Math.hypot(tap.x - last.x, tap.y - last.y) > DOUBLE_TAP_PX) return false;
    return !last.control?.isConnected || Math.abs(topOf(last.control) - last.top) > DOUBLE_TAP_PX;
  }

  document.addEventListener(
    "click",
    (event) => {
      const control = event.target.closest("button, a, summary");
      if (!event.detail || !control) return;
      const tap = { x: event.clientX, y: event.clientY, at: Date.now(), top: topOf(control), control };
      if (isSecondHalf(tap)) event.preventDefault();
      else last = tap;
    },
    true,
  );
  // Nobody types between the halves of a double tap.
  for (const typing of ["input", "keydown"]) document.addEventListener(typing, () => (last = null), true);
  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem("tap", JSON.stringify(last && { ...last, control: null }));
    } catch {
      // As above.
    }
  });
})();
