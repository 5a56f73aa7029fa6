// Tells a browser that is too old so. This is a plain script in old syntax, so that any browser can read it.

// biome-ignore lint/complexity/useArrowFunction: an old browser must be able to parse this.
(function () {
  // The newest feature that the page uses. Every browser that has it also has all that Pyodide needs.
  var capable = typeof CSS !== "undefined" && CSS.supports("color", "light-dark(black, white)");
  var notice = document.createElement("p");
  if (capable) return;
  notice.setAttribute("role", "alert");
  notice.className = "note warn";
  notice.textContent =
    "This browser is too old for Ninefold. Update it, or use Chrome 123, Firefox 120, Safari 17.5 or later.";
  document.body.insertBefore(notice, document.body.firstChild);
  document.documentElement.setAttribute("data-engine", "failed");
})();
