// Back must not show a page as it was: whoever it was made for may have signed out since.
// On plain HTTP, WebKit keeps pages for Back in spite of `no-store`.
(() => {
  "use strict";

  // Not `reload()`, which would post a form again. With its `#part`, the address would only scroll.
  const fetchAnew = () => location.replace(location.pathname + location.search);
  // The server changes this cookie whenever a session ends on this device.
  const turn = () => document.cookie.match(/(?:^|; )turn=([^;]*)/)?.[1] ?? "";

  addEventListener("pagehide", (event) => {
    if (event.persisted) document.documentElement.hidden = true;
  });
  addEventListener("pageshow", (event) => {
    // Even into a page that it fetched again, a browser puts back what had been typed there.
    const wasAnothers = (history.state?.turn ?? turn()) !== turn();
    history.replaceState({ turn: turn() }, "");
    if (event.persisted || wasAnothers) {
      document.documentElement.hidden = true;
      // A card's page is the same for everyone who has its address, and would sign them in.
      if (wasAnothers && location.pathname.startsWith("/p/")) location.replace("/");
      else fetchAnew();
    }
  });
})();
