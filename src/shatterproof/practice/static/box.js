// A text box that grows with its text, numbers its rows, and offers a formula's signs.

/** Returns what to call after the text was set by a script. */
export function textBox(root, box) {
  const numbers = root.querySelector(".row-numbers");

  function fit() {
    if (numbers) {
      let row = 0;
      // Only a line with an entry is a row, and rows in brackets may share a line.
      const labels = box.value.split("\n").map((line) => {
        if (!/[^\s[\](),;]/.test(line)) return "";
        const first = row + 1;
        row += Math.max(1, line.match(/[\])]\s*[,;]?\s*[[(]/g)?.length + 1 || 1);
        return row > first ? `${first}…` : first;
      });
      numbers.textContent = labels.join("\n");
    }
    if (box.tagName !== "TEXTAREA") return;
    // Without a floor, the page would jump while the box is measured.
    root.style.minHeight = `${root.offsetHeight}px`;
    box.style.height = "";
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
    root.style.minHeight = "";
  }

  box.addEventListener("input", fit);
  box.addEventListener("keydown", (event) => {
    const isSubmit = event.ctrlKey || event.metaKey || ("oneLine" in box.dataset && !event.shiftKey);
    if (event.key !== "Enter" || event.isComposing || !isSubmit) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
  for (const sign of root.querySelectorAll(".signs button")) {
    // The box keeps the focus, and so the phone its keyboard.
    sign.addEventListener("mousedown", (event) => event.preventDefault());
    sign.addEventListener("click", () => {
      box.focus();
      box.setRangeText(sign.textContent, box.selectionStart, box.selectionEnd, "end");
      box.dispatchEvent(new Event("input"));
    });
  }
  return fit;
}
