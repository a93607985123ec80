/** What puts a new token on the level in view. Only v14 has levels. */
export function viewedLevel(): object {
  // The generation says whether the member exists; the v13 types cannot.
  const level = game.release.generation >= 14 && (canvas as { level?: { id: string } | null }).level;
  return level ? { level: level.id } : {};
}
