// Reports score and completion to a SCORM 1.2 platform, which also keeps the progress.
// The score is the mean of the best result ever on each exercise, so practising on never lowers it.

import { element, say } from "./page.js";
import { keepProgressIn } from "./progress.js";

const percent = (share) => (share === 1 ? 100 : Math.min(99, Math.round(100 * share)));

function findApi() {
  for (const start of [window, window.top.opener]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API?.LMSInitialize) return frame.API;
      } catch {
        // A frame from another origin may stand between us and the platform.
      }
    }
  }
  return null;
}

function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export function connectToPlatform(exercises) {
  const api = findApi();
  const succeeded = (answer) => String(answer) === "true";
  // Error 101: the session is open already, as after a reload of this frame.
  const isOpen = api && (succeeded(api.LMSInitialize("")) || String(api.LMSGetLastError()) === "101");
  const started = Date.now();
  const highest = new Map();
  let latest = {};
  let isTaken = isOpen;

  for (const entry of isOpen ? String(api.LMSGetValue("cmi.suspend_data")).split(",") : []) {
    const [name, ...numbers] = entry.split(":");
    const [top, best, credit] = numbers.map((number) => number / 100);
    if (!exercises.includes(name) || !(top >= 0 && top <= 1)) continue;
    highest.set(name, top);
    latest[name] = { best, credit };
  }
  const score = () => percent([...highest.values()].reduce((sum, top) => sum + top, 0) / exercises.length);

  function report() {
    if (!isOpen) return;
    const entries = Object.entries(latest).map(([name, { best, credit }]) =>
      [name, ...[highest.get(name), best, credit].map(percent)].join(":"),
    );
    const marks = { "cmi.core.score.min": 0, "cmi.core.score.max": 100, "cmi.core.score.raw": score() };
    const values = {
      "cmi.suspend_data": entries.join(","),
      "cmi.core.lesson_status": highest.size === exercises.length ? "completed" : "incomplete",
      "cmi.core.exit": "suspend",
      "cmi.core.session_time": timespan(Date.now() - started),
      ...(highest.size ? marks : {}),
    };
    const answers = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, String(value)));
    isTaken = [...answers, api.LMSCommit("")].every(succeeded);
  }

  function showStanding() {
    const note = document.getElementById("standing");
    if (note) note.textContent = isTaken ? say("reported", { score: score() }) : say("not-reported");
  }

  keepProgressIn({
    load: () => latest,
    save(results) {
      latest = results;
      for (const [name, { best }] of Object.entries(results)) highest.set(name, Math.max(best, highest.get(name) ?? 0));
      report();
      showStanding();
    },
  });
  // Opening the package must not overwrite a result from a platform that keeps no suspend_data.
  if (isOpen && api.LMSGetValue("cmi.core.lesson_status") === "not attempted") report();
  addEventListener("pagehide", () => {
    if (!isOpen) return;
    api.LMSSetValue("cmi.core.exit", "suspend");
    api.LMSSetValue("cmi.core.session_time", timespan(Date.now() - started));
    api.LMSFinish("");
  });

  return {
    /** Removes what would not be true here, and the settings, which could make a score cheap. */
    adapt(body) {
      for (const gone of body.querySelectorAll(".small-print, details.dials, #no-marks")) gone.remove();
      body.querySelector("#share")?.parentElement.remove();
      body.querySelector("main").append(Object.assign(element("p", "muted small-print"), { id: "standing" }));
      showStanding();
    },
  };
}
