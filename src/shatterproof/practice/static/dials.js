// The settings form. It tries the values first, and says beside a field what does not fit.

import { say } from "./page.js";

export const freshSeed = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(6)), (n) => "23456789abcdefghjkmnpqrstuvwxyz"[n % 31]).join("");

export function dialForm(form, site) {
  function showFaults(faults) {
    for (const note of form.querySelectorAll("[data-dial]")) {
      const { dial } = note.dataset;
      note.textContent = Object.hasOwn(faults, dial) ? faults[dial] : "";
      form.elements[`set.${dial}`]?.setAttribute("aria-invalid", Boolean(note.textContent));
    }
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const query = new URLSearchParams([["seed", freshSeed()], ...new FormData(form)]);
    for (const input of form.querySelectorAll("input[type=number]")) {
      // A browser hands on text that is no number as a blank, which would mean the default.
      if (input.validity.badInput) query.set(input.name, "?");
    }
    showFaults({ "": say("waiting") });
    const reply = await site.ask("read", query, {});
    if (reply.error) return showFaults(Object.keys(reply.faults ?? {}).length ? reply.faults : { "": reply.error });
    showFaults({});
    if (form.isConnected) location.assign(`${form.getAttribute("action")}?${query}`);
  });
}
