// Sends moves one at a time, in the order that they were made, and never one by accident.
(() => {
  "use strict";

  const DOUBLE_TAP_MS = 700;
  const DOUBLE_COMMAND_MS = 300;
  const play = document.getElementById("play");
  const failure = document.getElementById("failure");
  const board = () => document.getElementById("board");
  const queue = [];
  const lastMade = new Map();
  let sending = false;

  // Signing in changes the token, so it is read anew for each request.
  document.addEventListener("htmx:configRequest", (event) => {
    const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/);
    if (token) event.detail.headers["X-CSRFToken"] = token[1];
  });

  // Nobody types between the halves of a double tap.
  document.addEventListener("input", () => lastMade.clear());

  // A key stays down from its tap until the server has answered.
  function showWaitingKeys() {
    const letters = queue.flatMap(({ values }) => values?.letter ?? []);
    const waiting = letters.map((letter) => letter.replace("ß", "ẞ").toLocaleUpperCase(board()?.dataset.language));
    for (const key of document.querySelectorAll("#keyboard button")) key.classList.toggle("down", waiting.includes(key.value));
  }

  function enqueue(url, values) {
    const typed = values.letter ?? values.answer ?? "";
    const name = `${url} ${typed.toLocaleUpperCase(board()?.dataset.language)}`;
    const now = performance.now();
    // A host may well press Undo three times running, and only a real double tap is a slip.
    const isCommand = "mark" in values;
    const again = now - (lastMade.get(name) ?? -Infinity) < (isCommand ? DOUBLE_COMMAND_MS : DOUBLE_TAP_MS);
    if (!again || !isCommand) lastMade.set(name, now);
    // `seen` is fixed now, so that the server knows a retry from a repeat.
    if (!again) queue.push({ url, values: { ...values, seen: board()?.dataset.seen ?? "" } });
    if (!again && values.letter) document.dispatchEvent(new CustomEvent("hangman:moment", { detail: { name: "tap" } }));
    showWaitingKeys();
    send();
  }

  async function send() {
    if (sending) return;
    sending = true;
    while (queue.length && (await request(queue[0]))) {
      queue.shift();
      showWaitingKeys();
    }
    failure.hidden = !queue.length;
    sending = false;
  }

  async function request({ method = "POST", url, values = {} }) {
    // A move would end a room's countdown for everyone, so it waits for the start.
    while (method === "POST" && !("mark" in values) && document.querySelector("#countdown:not(.over)")) {
      await new Promise((resume) => setTimeout(resume, 30));
    }
    let answer = 0;
    let waitSeconds = 0;
    const note = ({ detail: { xhr } }) => {
      answer = xhr.status;
      if (answer === 503) waitSeconds = Number(xhr.getResponseHeader("Retry-After"));
    };
    // A message beside a field goes only with a whole new board.
    if (method === "POST" && document.getElementById("typed-error")) values.whole = "1";
    const hadFocus = play.contains(document.activeElement);
    const status = board()?.dataset.status;
    play.addEventListener("htmx:afterRequest", note);
    await htmx
      .ajax(method, url, { source: play, target: play.firstElementChild, swap: "morph", values })
      .catch(() => {});
    play.removeEventListener("htmx:afterRequest", note);
    // A busy server says when to try again. Not all at once, or it would be as busy then.
    if (waitSeconds) {
      setTimeout(send, waitSeconds * 1000 * (1 + Math.random()));
      return false;
    }
    // A look that failed is no loss: whoever asked for it asks again.
    // Nor can a move be mended whose board the room has dropped meanwhile.
    if (answer !== 200) return method === "GET" || (answer === 404 && !!document.getElementById("stage"));

    // A wrong answer must not stay in its field, where the next letter would be added to it.
    const field = document.getElementById("answer");
    if (field && values.answer && field.value.startsWith(values.answer)) {
      const wasPlayed = board().dataset.seen !== values.seen && !field.hasAttribute("aria-invalid");
      if (wasPlayed) field.value = field.value.slice(values.answer.length);
      else if (document.activeElement === field && field.value === values.answer) field.select();
    }
    const refused = play.querySelector("input[aria-invalid]");
    if (refused && !refused.value && values.control === refused.id) {
      refused.value = refused.defaultValue;
      // Selected, so that the next letter replaces it.
      if (document.activeElement === refused) refused.select();
    }
    if (status === "in_progress" && board()?.dataset.status !== status) {
      // Letters typed past the end are no moves.
      queue.splice(1, Infinity, ...queue.slice(1).filter((waiting) => !waiting.url.endsWith("/guess/")));
      // Someone else's move takes the focus only if what had it is gone.
      if (method === "POST" || document.activeElement === document.body) {
        (document.getElementById("spelling") ?? document.getElementById("verdict"))?.focus();
      }
    }
    if (hadFocus && document.activeElement === document.body) {
      // A host who races has the board above the desk, and comes to the board first.
      const racing = play.querySelector("#board.in_progress ~ #desk") ? ["#topic"] : [];
      const heirs = [...racing, "#do-pause button", "#desk button", "#verdict", "#topic"];
      heirs.map((selector) => play.querySelector(selector)).find(Boolean)?.focus();
    }
    return true;
  }

  // Safari before 15.4 does not tell a form which button sent it. Enter clicks a button too.
  let pressed = null;
  document.addEventListener("click", (event) => (pressed = event.target.closest("button")), true);

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!form.hasAttribute("data-move")) return;
    event.preventDefault();
    const values = Object.fromEntries(new FormData(form));
    if (pressed?.form === form && pressed.name) values[pressed.name] = pressed.value;
    delete values.csrfmiddlewaretoken;
    if (form.id === "letter-form") form.elements.letter.value = "";
    enqueue(form.getAttribute("action"), values);
  });

  document.addEventListener("hangman:guess", ({ detail }) => {
    enqueue(board().dataset.guessUrl, { letter: detail });
  });
  // A look at the board waits its turn, so that it cannot overtake a move and show an older board.
  document.addEventListener("hangman:refresh", ({ detail }) => {
    if (!queue.slice(1).some((waiting) => waiting.method)) queue.push({ method: "GET", url: detail });
    send();
  });
  document.getElementById("retry").addEventListener("click", send);
  addEventListener("online", send);
  addEventListener("hangman:reconnected", send);
})();
