export function registerMigrations(): void {
  return;
}
