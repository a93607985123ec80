/** The fields that give a new scene its picture. In v14 a level holds it, and new tokens stand on that level. */
export function sceneBackground(src: string, name: string): object {
  if (game.release.generation < 14) return { background: { src } };
  const _id = "defaultLevel0000";
  return { levels: [{ _id, name, background: { src } }], initialLevel: _id };
}
