addEventListener("input", ({target: slider}) => {
  slider.parentNode.style.setProperty("--split", slider.value + "%");
});

function markShownFailure() {
  const shown = location.hash.startsWith("#failure-") ? location.hash : "#failure-1";
  for (const link of document.querySelectorAll("nav a"))
    link.setAttribute("aria-current", link.hash === shown);
}
addEventListener("DOMContentLoaded", markShownFailure);
addEventListener("hashchange", markShownFailure);
