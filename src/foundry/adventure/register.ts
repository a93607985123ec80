export function registerAdventure(): void {
  return;
}
