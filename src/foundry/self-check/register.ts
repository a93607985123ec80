export function registerSelfCheck(): void {
  return;
}
