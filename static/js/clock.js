// Shows the server's clocks. It decides nothing: at zero it only asks for the board again.
(() => {
  "use strict";

  const WARNING_MS = 5000;
  const ASK_AGAIN_MS = 3000;
  const ends = new WeakMap();

  function tick() {
    for (const clock of document.querySelectorAll("[role=timer][data-ms]")) {
      // A swap brings a new reading from the server, and with it the mark is gone.
      if (!clock.hasAttribute("data-running")) {
        clock.setAttribute("data-running", "");
        ends.set(clock, { at: Date.now() + Number(clock.dataset.ms) });
      }
      const end = ends.get(clock);
      const left = Math.max(0, end.at - Date.now());
      const minutes = Math.ceil(left / 60000);
      const hours = `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
      const [face, reading] = [clock.querySelector("span"), "hours" in clock.dataset ? hours : `${Math.ceil(left / 1000)}`];
      if (face.textContent !== reading) face.textContent = reading;
      clock.querySelector("progress")?.setAttribute("value", left);
      if (clock.dataset.warning && end.warn && left <= WARNING_MS) announce(clock.dataset.warning);
      end.warn = left > WARNING_MS;
      // Nobody is looking at a hidden tab, so its next period must not start.
      if (!left && Date.now() > (end.askAt ?? 0) && !document.hidden && clock.dataset.then) {
        end.askAt = Date.now() + ASK_AGAIN_MS;
        document.dispatchEvent(new CustomEvent("hangman:refresh", { detail: clock.dataset.then }));
      }
    }
  }

  function announce(text) {
    document.getElementById("announcer").replaceChildren(document.createTextNode(text));
  }

  document.addEventListener("htmx:afterSwap", tick);
  setInterval(tick, 200);
})();
