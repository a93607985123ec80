export function registerApi(): void {
  return;
}
