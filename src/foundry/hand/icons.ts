/** Font Awesome names, all from the free set. Foundry supplies the font. */
const ICONS: Record<string, string> = {
  attack: "hand-fist",
  "all-out": "fire",
  "affect-all": "burst",
  lasting: "droplet",
  hinder: "link",
  "prevent-harm": "shield-halved",
  heal: "heart-pulse",
  "quick-heal": "bandage",
  haste: "bolt",
  move: "person-running",
  check: "dice",
  "clear-lasting": "broom",
  "start-combat": "flag",
  "end-round": "hourglass-end",
  "end-combat": "flag-checkered",
  "dismiss-combat": "dove",
};

export function iconOf(action: string): string {
  return `fa-solid fa-${ICONS[action] ?? "star"}`;
}
