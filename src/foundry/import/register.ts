export function registerImport(): void {
  return;
}
