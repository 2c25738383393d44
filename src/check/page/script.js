addEventListener("input", ({target: slider}) => {
  slider.parentNode.style.setProperty("--split", slider.value + "%");
});

function markShownFailure() {
  for (const link of document.querySelectorAll("nav a"))
    link.setAttribute("aria-current", link.hash === (location.hash || "#failure-1"));
}
addEventListener("DOMContentLoaded", markShownFailure);
addEventListener("hashchange", markShownFailure);
