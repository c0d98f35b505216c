// The roster's preview, and the address on password slips.
(() => {
  "use strict";

  const names = document.getElementById("names");
  if (names) {
    const count = () => {
      document.getElementById("name-count").textContent = names.value.split("\n").filter((line) => line.trim()).length;
    };
    names.addEventListener("input", count);
    addEventListener("pageshow", count);
    for (const choice of document.getElementsByName("reading")) {
      choice.addEventListener("change", () => {
        names.value = choice.value;
        document.getElementById("passed-over")?.toggleAttribute("hidden", !choice.defaultChecked);
        count();
      });
    }
  }

  const address = document.getElementById("slip-address");
  if (address) {
    const print = () => {
      for (const place of document.querySelectorAll(".slip-address")) {
        place.textContent = address.value.trim();
      }
    };
    address.addEventListener("input", print);
    addEventListener("pageshow", print);
  }
})();
