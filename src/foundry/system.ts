export const SYSTEM = "soda6";

/** The version of everything that the system stores. Raise it, and migrate, when a stored shape changes. */
export const FORMAT = 1;

export function templatePath(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

export function artPath(name: string): string {
  return `systems/${SYSTEM}/art/${name}.svg`;
}
