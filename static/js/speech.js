// Says a word and its clue in a voice of the device's own. Other voices send the text to a server.
// It is not deferred: the word that stands in for a voice must not flash up while voices load.
(() => {
  "use strict";

  const WAIT_MS = 1500;
  const LOOK_EVERY_MS = 100;
  const RATE = 0.85;
  // Apple lists its joke voices first.
  const JOKE = /speech\.synthesis\.voice|eloquence/;
  const speech = window.speechSynthesis;
  if (!speech) return;

  const classes = document.documentElement.classList;
  const aloud = () => document.getElementById("aloud");
  let voice = null;
  let turn = null;
  let wasHeard = false;
  // Chrome drops the events of an utterance that nothing holds.
  let utterances = [];

  function findVoice() {
    // Android writes en_GB, and iw for Hebrew.
    const tagOf = (one) => one.lang.toLowerCase().replace("_", "-").replace(/^iw/, "he");
    const own = navigator.languages.map((tag) => tag.toLowerCase());
    const rank = (one) => 4 * !JOKE.test(one.voiceURI) + 2 * own.includes(tagOf(one)) + Boolean(one.default);
    const fits = (one) => one.localService === true && tagOf(one).split("-")[0] === aloud()?.dataset.language;
    return speech.getVoices().filter(fits).sort((a, b) => rank(b) - rank(a))[0] ?? null;
  }

  function say(buttons) {
    speech.cancel();
    utterances = buttons.map((button) => {
      const utterance = new SpeechSynthesisUtterance(button.dataset.say);
      Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
      utterance.onstart = () => (wasHeard = true);
      utterance.onerror = ({ error }) => {
        // A voice that does not work is as good as none.
        if (!["not-allowed", "canceled", "interrupted"].includes(error)) classes.remove("listening");
      };
      return utterance;
    });
    utterances.forEach((utterance) => speech.speak(utterance));
  }

  const sayAll = () => say([...aloud().querySelectorAll("[data-say]")]);

  function sayIfNew() {
    if (!voice || !aloud() || aloud().dataset.turn === turn) return;
    turn = aloud().dataset.turn;
    sayAll();
  }

  function takeVoice() {
    voice ??= findVoice();
    if (voice) classes.add("listening", "has-voice");
    sayIfNew();
  }

  // A device that had no voice for the last word must not keep a child waiting at every word.
  const memoryKey = () => `no-voice-${aloud()?.dataset.language}`;
  function remember(hasNoVoice) {
    try {
      sessionStorage.setItem(memoryKey(), String(hasNoVoice));
    } catch {
      // Without storage, each page waits.
    }
  }
  function hadNoVoice() {
    try {
      return sessionStorage.getItem(memoryKey()) === "true";
    } catch {
      return false;
    }
  }

  classes.add("listening");
  document.addEventListener("DOMContentLoaded", () => {
    // Voices load late, and Safari 15 does not say when.
    let waited = 0;
    const timer = setInterval(() => {
      takeVoice();
      waited += LOOK_EVERY_MS;
      if (!voice && waited < WAIT_MS) return;
      clearInterval(timer);
      remember(!voice);
      if (!voice) classes.remove("listening");
    }, LOOK_EVERY_MS);
    speech.onvoiceschanged = takeVoice;
    takeVoice();
    if (!voice && hadNoVoice()) classes.remove("listening");
  });
  document.addEventListener("htmx:afterRequest", sayIfNew);

  // Safari on an iPad says nothing before the first tap or key on a page.
  let wasTouched = false;
  function onGesture(event) {
    const button = event.type === "click" && event.target.closest("[data-say]");
    if (!voice || !aloud()) return;
    if (button) {
      say([button]);
      if (event.detail) document.getElementById("spelling")?.focus({ preventScroll: true });
    } else if (!wasHeard && !wasTouched) {
      sayAll();
    }
    wasTouched = true;
  }
  document.addEventListener("click", onGesture);
  document.addEventListener("keydown", onGesture);
  addEventListener("pagehide", () => speech.cancel());
})();
