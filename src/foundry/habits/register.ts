export function registerHabits(): void {
  return;
}
