// A choice among a few options, for one entry or for each of several.

export const UNPICKED = "?";

export function pick(root, write) {
  const groups = [...root.querySelectorAll(".pick")];
  root.querySelector(".picks").addEventListener("change", () => {
    write(groups.map((group) => group.querySelector(":checked")?.value ?? UNPICKED).join(", "));
  });
  return {
    show(entries) {
      groups.forEach((group, index) => {
        for (const radio of group.querySelectorAll("input")) {
          radio.checked = radio.value === entries?.[index];
        }
      });
    },
  };
}
