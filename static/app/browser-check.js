// Says why the page cannot start, if it cannot. This is a plain script in old syntax, so that any browser can read it.

// biome-ignore lint/complexity/useArrowFunction: an old browser must be able to parse this.
(function () {
  var TOO_OLD =
    "This browser is too old for Ninefold. Update it, or use Chrome 123, Firefox 120, Safari 17.5 or later.";
  var SANDBOXED =
    "This puzzle cannot load in a sandboxed frame. The page's owner can add allow-same-origin to the frame's sandbox, or have Ninefold served with Access-Control-Allow-Origin: *.";

  /** @param {string} text */
  function fail(text) {
    var notice = document.createElement("p");
    notice.setAttribute("role", "alert");
    notice.className = "note warn";
    notice.textContent = text;
    document.body.insertBefore(notice, document.body.firstChild);
    document.documentElement.setAttribute("data-engine", "failed");
  }

  // A frame of no origin gets modules only from a host that lets every origin read them.
  function blameSandbox() {
    fail(SANDBOXED);
  }

  // The newest feature that the page uses. Every browser that has it also has all that Pyodide needs.
  if (typeof CSS === "undefined" || !CSS.supports("color", "light-dark(black, white)")) fail(TOO_OLD);
  else if (self.origin === "null" && top !== self)
    document.querySelectorAll("script[type=module]")[0].addEventListener("error", blameSandbox);
})();
