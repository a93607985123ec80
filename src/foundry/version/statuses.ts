/** v13 lists the statuses, and v14 keys them by id. */
export function statusConfig(id: string): CONFIG.StatusEffect | undefined {
  return Object.values(CONFIG.statusEffects).find((status) => status.id === id);
}

export function addStatus(status: CONFIG.StatusEffect): void {
  if (game.release.generation < 14) CONFIG.statusEffects.push(status);
  else Reflect.set(CONFIG.statusEffects, status.id, status);
}
