// The entry point of a page that a server made, and that asks the server.

import { startPage } from "./main.js";
import { say } from "./page.js";

const exercise = location.pathname.split("/").pop();

startPage({
  query: new URLSearchParams(location.search),
  ask: (action, query, answers) =>
    fetch(`api/${exercise}/${action}?${query}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(answers),
    })
      .then((response) => response.json())
      .catch(() => ({ error: say("offline") })),
});
